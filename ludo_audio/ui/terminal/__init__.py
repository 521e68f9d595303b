"""The front ends: they turn a terminal or a pipe into keys, and show what is said."""
