"""Pictures of the screen, made with no display: of a skin, and of every window in a language."""
