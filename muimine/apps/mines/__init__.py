"""Minesweeper: its windows, its menus and its text game."""
