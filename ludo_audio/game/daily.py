"""The game of a day: its dice, and the way to win it. Nothing here may ever give another result for a date."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date
from functools import lru_cache, reduce
from itertools import count
from typing import NamedTuple

from ludo_audio.bots import Bot
from ludo_audio.bots.careful import careful_without_floats
from ludo_audio.bots.simple import simple
from ludo_audio.game import seating
from ludo_audio.game.codec import position
from ludo_audio.game.record import Daily, Game, Seat, Step, replay
from ludo_audio.rules import PRESETS, Moved, State
from ludo_audio.text.words import Refusal

ME = 0  # the person's seat


class WinningLine(NamedTuple):
    game: Game  # a person's own as far as it followed the line, and then the line to its end
    shared: int  # the steps that the two have in common
    mine: Moved | None  # the move that left the line; None if the person only stopped


def today() -> date:
    return date.today()


def game_of(daily: Daily, name: str) -> Game:
    """Its dice are chosen, so it counts in no statistics."""
    game = seating.begin(PRESETS["quick"], "quick", (Seat(0, name), Seat(2, bot="careful")))
    return replace(game, daily=daily, counts=False)


def die(daily: Daily, seat: int, number: int) -> int:
    """The seat's roll after `number` of its own, whatever else has happened."""
    text = f"ludo-audio daily {daily.day.isoformat()} {daily.seed} {seat} {number}"
    return int.from_bytes(hashlib.sha256(text.encode("ascii")).digest(), "big") % 6 + 1


def rolls_by_seat(steps: Iterable[Step]) -> Counter[int]:
    return Counter(step.event.seat for step in steps if step.is_roll)


@lru_cache(maxsize=16)
def seed_of(day: date) -> int:
    """The first with which `simple` loses from the person's seat, and `careful` wins."""

    def wins(bot: Bot, seed: int) -> bool:
        *_, last = _play_on(daily := Daily(day, seed, False), game_of(daily, "").start(), Counter(), bot)
        return last.after.winner == ME

    return next(seed for seed in count() if not wins(simple, seed) and wins(careful_without_floats, seed))


def winning_line(game: Game) -> WinningLine:
    """Tokens that stand together are alike, so the line goes on with the numbers that the person gave them."""
    assert game.daily
    shared, mine = list[Step](), None
    for step in replay(game):
        event = step.event
        if isinstance(event, Moved) and event.move.origin != careful_without_floats(step.before).origin:
            mine = event
            break
        shared.append(step)
    state = shared[-1].after if shared else game.start()
    rest = _play_on(game.daily, state, rolls_by_seat(shared), careful_without_floats)
    line = reduce(Game.after, [*shared, *rest], replace(game, plays=(), given_up=False).without_dice())
    return WinningLine(line, len(shared), mine)


def check_may_study(game: Game) -> None:
    """Away from its table, a first try would get hints that nobody notes."""
    if game.daily and game.daily.first_try and not game.given_up and position(game).winner is None:
        raise Refusal("daily-finish-first")


def _play_on(daily: Daily, state: State, rolls: Counter[int], me: Bot) -> Iterator[Step]:
    while state.winner is None:
        if state.moves:
            step = Step.move(state, (me if state.turn == ME else careful_without_floats)(state).token)
        else:
            step = Step.roll(state, die(daily, state.turn, rolls[state.turn]))
            rolls[state.turn] += 1
        yield step
        state = step.after
