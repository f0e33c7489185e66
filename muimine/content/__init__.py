"""What the game loads from disk: scripts, skins, levels and translations."""
