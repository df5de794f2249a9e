"""What a server does around its rooms, from start to stop."""
