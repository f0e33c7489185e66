"""Editing and listing the levels."""
