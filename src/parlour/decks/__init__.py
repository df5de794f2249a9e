"""Cards as files. A `Layout` is all that is known here of a game."""
