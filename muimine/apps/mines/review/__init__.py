"""Reviewing a game: its guesses, its mistakes, and trying a position again."""
