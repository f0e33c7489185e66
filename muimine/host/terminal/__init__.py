"""Showing a text game in a real terminal, through curses."""
