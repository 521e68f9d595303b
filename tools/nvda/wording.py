"""All that the checks know of the game's English. Each constant is a regular expression."""

import re

from ludo_audio.game.record import Game, replay
from ludo_audio.rules import Rolled
from ludo_audio.rules.options import COLOURS

FITTING_OFFER = r"press F\."
FITTED = "now fits"
READY = "Roll die|Your turn to roll"  # the second if a busy machine found NVDA late
FIRST_ROLL = r"You roll 6\. Token 1 enters"
ROLL_AGAIN = "Roll again"
YOUR_TURN = "Your turn"
SPEECH_LOST = "Speech has stopped"
SPEECH_BACK = "Speech is back"
WIN = r"(?<!to) wins?\b"
_ROLL = r"\b\w+ rolls? \d"
_RECAP = r"No news|(Red|Blue|Green|Yellow)( captures |'s token \d finishes)"
_OWN_RECAP = r"(\d+) earlier rolls?, in short"
_CAPTURE = r"captures? [\w']+ tokens? \d"


def rolls_in(text: str) -> list[str]:
    return re.findall(_ROLL, text)


def told_in(text: str) -> list[str | int]:
    """The rolls in a text. A recap is a number: how many of your own rolls it sums up."""
    if own := re.match(_OWN_RECAP, text):
        return [int(own[1])]
    return [*rolls_in(text)] or ([0] if re.match(_RECAP, text) else [])


def captures_in(text: str) -> int:
    """Those that were made, not those that a choice offers."""
    return len(re.findall(_CAPTURE, text))


def is_yours(roll: str) -> bool:
    return roll.startswith("You")


def rolls_of(game: Game) -> list[str]:
    """Every roll of one person's game against bots, as `rolls_in` finds it."""
    rolls = []
    for event in (step.event for step in replay(game) if not isinstance(step.event, Rolled)):
        seat = game.seats[event.seat]
        who = f"{COLOURS['standard'][seat.corner].title()} rolls" if seat.bot else "You roll"
        rolls.append(f"{who} {getattr(event, 'roll', 6)}")  # a penalty has no roll: it is always for a six
    return rolls
