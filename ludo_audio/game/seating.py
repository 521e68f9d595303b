"""Who sits where, and the start of a new game."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ludo_audio.game.record import Game, Seat
from ludo_audio.rules import PRESETS, Rules, State
from ludo_audio.rules.options import RULE_VALUES
from ludo_audio.rules.sides import side
from ludo_audio.rules.state import USUAL_CORNERS
from ludo_audio.text.names import name_key
from ludo_audio.text.spelling import Value
from ludo_audio.text.words import Refusal, say


def rules_from(preset: str, values: Mapping[str, Value]) -> Rules:
    """The preset's rules, changed by those of `values` that are rules."""
    changes: dict[str, Any] = {name: value for name, value in values.items() if name in RULE_VALUES}
    return replace(PRESETS[preset], **changes)


def first_table(name: str) -> tuple[Seat, ...]:
    person, bot = USUAL_CORNERS[2]
    return Seat(person, name), Seat(bot, bot="simple")


def in_turn(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    return tuple(sorted(seats, key=lambda seat: seat.corner))


def check_names(seats: Sequence[Seat]) -> None:
    """Two players of one name could not be told apart, by ear or in the statistics."""
    names = [name_key(seat.name) for seat in seats if seat.name]
    for seat in seats:
        if seat.name and names.count(name_key(seat.name)) > 1:
            raise Refusal("name-taken", name=seat.name)
        if seat.rival and sum(other.bot == seat.bot for other in seats) > 1:
            raise Refusal("rival-seated-twice", rival=say(f"rival-{seat.rival}"))


def check_playable(rules: Rules) -> None:
    if not rules.playable:
        raise Refusal("rules-unplayable")


def check_players(rules: Rules, count: int) -> None:
    if not rules.allows_players(count):
        raise Refusal("teams-need-four", count=count)


def begin(rules: Rules, preset: str, seats: Sequence[Seat], dice: Sequence[int] = (), seed: int | None = None) -> Game:
    check_playable(rules)
    check_players(rules, len(seats))
    check_names(seats)
    fair = not dice and seed is None
    return Game(os.urandom(16).hex(), rules, preset, in_turn(seats), dice=tuple(dice), seed=seed, counts=fair)


def wins_after(game: Game, state: State) -> tuple[int, ...]:
    """The running score, with this game in it if it is won."""
    winner = game.winner(state)
    winners = () if winner is None else side(game.rules, winner)
    return tuple(won + (seat in winners) for seat, won in enumerate(game.wins or (0,) * len(game.seats)))


def following(game: Game, last: Game, state: State) -> Game:
    """`game` as the one after `last`, which ended in `state`: the score runs on, and the next seat begins."""
    return replace(game, first=(last.first + 1) % len(game.seats), wins=wins_after(last, state))
