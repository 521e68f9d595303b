"""The screens of a game: playing it, asking about it, learning it and reviewing it."""
