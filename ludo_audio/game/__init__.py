"""The record of a game, who sits where, its form as plain data, and the coach."""
