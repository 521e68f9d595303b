"""A table whose people are at other computers: its guests, and the stream written as messages."""
