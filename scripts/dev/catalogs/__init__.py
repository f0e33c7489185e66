"""Keeping locale/ in step with the source; see update_catalogs.py."""
