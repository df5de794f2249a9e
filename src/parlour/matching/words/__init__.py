"""What can be told from English words alone."""
