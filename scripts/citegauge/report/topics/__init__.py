"""One module a topic. Each function words one section of a suite from its marts."""
