"""The queue of cues, and the speech and sound that play them."""
