"""Turning text as it is stored into the row of shapes that a reader sees. No font is needed."""
