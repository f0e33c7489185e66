"""Drawing the game with Pillow. `stage.paint` is the way in."""
