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
WIN = r" wins?\b"
_ROLL = r"\b\w+ rolls? \d"
_RECAP = r"No news|\w captures |'s token \d finishes"


def rolls_in(text: str) -> list[str]:
    return re.findall(_ROLL, text)


def is_recap(text: str) -> bool:
    return not rolls_in(text) and bool(re.search(_RECAP, text))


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
