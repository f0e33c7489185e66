"""A module per shipped skin, each with a `draw()` that returns it."""
