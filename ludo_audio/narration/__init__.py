"""Events and questions in, cues out. No input or output happens here."""
