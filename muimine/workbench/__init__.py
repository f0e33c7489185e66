"""Hosts applications on the screen, and gives them what they share. It knows no game."""
