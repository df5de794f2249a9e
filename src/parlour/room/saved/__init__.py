"""Rooms and finished games as they are stored."""
