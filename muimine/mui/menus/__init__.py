"""The menus in the screen bar."""
