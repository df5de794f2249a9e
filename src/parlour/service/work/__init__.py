"""Slow work, kept off the event loop and shared out fairly."""
