"""Fonts of the Amiga, of X11 and of today, all as one-bit glyphs."""
