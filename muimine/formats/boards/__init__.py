"""Boards and positions, as files and as game codes."""
