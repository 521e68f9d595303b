"""Ludo as values. Nothing here speaks, waits or draws a random number: the die is an argument."""

from ludo_audio.rules.board import FINISHED, YARD, square
from ludo_audio.rules.events import Event, Moved, NoMove, Penalty, Rolled
from ludo_audio.rules.options import PRESETS, Rules
from ludo_audio.rules.state import Capture, Move, State, new_game
from ludo_audio.rules.threats import Threat, threats
from ludo_audio.rules.turn import IllegalMove, move, roll

__all__ = [
    "FINISHED",
    "PRESETS",
    "YARD",
    "Capture",
    "Event",
    "IllegalMove",
    "Move",
    "Moved",
    "NoMove",
    "Penalty",
    "Rolled",
    "Rules",
    "State",
    "Threat",
    "move",
    "new_game",
    "roll",
    "square",
    "threats",
]
