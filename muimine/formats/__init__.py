"""Bytes to values and back. Nothing here opens a file; bad input raises `Problem`."""
