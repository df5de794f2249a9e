"""What screens are shown."""
