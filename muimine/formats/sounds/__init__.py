"""Sounds: the Amiga's 8SVX, and WAV."""
