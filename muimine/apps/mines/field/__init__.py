"""The minefield, the counters and the face, as gadgets."""
