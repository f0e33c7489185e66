"""Translating a text in place: F8 over it opens a window that edits the translator's own .po."""
