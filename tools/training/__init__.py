"""Ludo and the bots compiled with Numba, for training and measuring. The tests hold them to the real ones."""
