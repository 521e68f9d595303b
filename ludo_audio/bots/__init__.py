"""Computer players: a state with its legal moves in, one move out."""

from ludo_audio.bots.arena import play_match
from ludo_audio.bots.levels import LEVELS, RIVALS, Bot, make_bot

__all__ = ["LEVELS", "RIVALS", "Bot", "make_bot", "play_match"]
