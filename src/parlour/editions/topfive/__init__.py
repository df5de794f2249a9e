"""Top 5 in its box."""
