"""What is done with cases once they exist: review, export to a system under test, and probes for a judge."""
