"""Between games."""
