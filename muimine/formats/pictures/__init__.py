"""Pictures: the Amiga's own, and those that Pillow reads."""
