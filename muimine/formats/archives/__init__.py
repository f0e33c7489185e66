"""Zip and LHA archives."""
