"""During a game: moves, the clock, and the host's controls."""
