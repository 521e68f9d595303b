"""A game in progress: one host, and the listeners that it serves."""
