"""The menus outside a game."""
