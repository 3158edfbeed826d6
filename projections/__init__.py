"""What is computed from a log: views, feeds, reports and verdicts."""
