"""All that the window and the terminal share. `table.Table` is the way in."""
