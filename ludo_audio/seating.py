"""Who sits where, and the start of a new game."""

import os
from collections.abc import Sequence

from ludo_audio.game import Game, Seat
from ludo_audio.rules import Rules
from ludo_audio.rules.state import USUAL_CORNERS
from ludo_audio.words import Refusal


def first_table(name: str) -> tuple[Seat, ...]:
    person, bot = USUAL_CORNERS[2]
    return Seat(person, name), Seat(bot, bot="simple")


def check_names(seats: Sequence[Seat]) -> None:
    """Two people of one name could not be told apart, by ear or in the statistics."""
    names = [seat.name.casefold() for seat in seats if seat.bot is None]
    for seat in seats:
        if seat.bot is None and names.count(seat.name.casefold()) > 1:
            raise Refusal("name-taken", name=seat.name)


def check_playable(rules: Rules) -> None:
    if not rules.playable:
        raise Refusal("rules-unplayable")


def begin(rules: Rules, preset: str, seats: Sequence[Seat], dice: Sequence[int] = (), seed: int | None = None) -> Game:
    check_playable(rules)
    check_names(seats)
    in_turn = tuple(sorted(seats, key=lambda seat: seat.corner))
    fair = not dice and seed is None
    return Game(os.urandom(16).hex(), rules, preset, in_turn, dice=tuple(dice), seed=seed, counts=fair)
