"""Friends in its box."""
