"""What a club needs around the rules: people in seats, a calendar, and messages."""
