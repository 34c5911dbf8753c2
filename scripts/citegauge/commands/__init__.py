"""One module a verb. Each imports its heavy libraries when it runs, so that --help stays instant."""
