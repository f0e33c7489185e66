"""Cursor Maze: lead the pointer out of a maze without touching anything.

`run` holds the rules, `game` turns input into them, and `paint` draws the result.
"""
