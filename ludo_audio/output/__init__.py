"""Messages, speech, sound, and the one queue that plays cues."""
