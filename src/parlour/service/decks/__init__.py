"""Stored decks: their owners, their files, and dealing from them."""
