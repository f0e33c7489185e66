"""The only code that touches pyglet: events come in, and pixels and sound go out."""
