"""Choosing a skin."""
