"""Our own fonts for skins, each drawn as text."""
