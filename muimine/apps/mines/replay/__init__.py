"""Watching and saving replays."""
