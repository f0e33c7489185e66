"""The game's own windows, built from the toolkit."""
