"""What shared screens may show of the words that people type."""
