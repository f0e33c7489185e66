"""Minesweeper in characters, for a terminal or the Shell."""
