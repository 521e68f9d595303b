"""Ludo for blind players. The public interface is `ludo_audio.rules` and `ludo_audio.bots`; all else is internal."""

__version__ = "1.0.0"
