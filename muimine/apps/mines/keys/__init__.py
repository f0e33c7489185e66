"""Minesweeper's keys: their defaults, their names, and the window that changes them."""
