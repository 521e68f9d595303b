"""Commands, menus and the front ends."""
