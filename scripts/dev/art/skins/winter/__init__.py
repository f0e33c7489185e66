"""Winter: snow over dark ice, watched by a snowman. It is the example of all that a skin can do."""
