"""The rulebook, a phase at a time."""
