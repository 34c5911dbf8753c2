"""`citegauge demo`: every feature, on synthetic data whose truth is known."""
