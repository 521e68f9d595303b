"""Computer players: a state with its legal moves in, one move out."""

from ludo_audio.bots.arena import play_match
from ludo_audio.bots.levels import LEVELS, Bot, make_bot

__all__ = ["LEVELS", "Bot", "make_bot", "play_match"]
