"""Recordings of whole games."""
