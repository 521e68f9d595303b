"""The record of a game, who sits where, and its form as plain data."""
