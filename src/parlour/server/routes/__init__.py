"""What HTTP serves, a file for each group of paths."""
