"""A game as it is stored: its rules, its seats, and its rolls and choices. Replaying those gives the position."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ludo_audio import rules
from ludo_audio.rules import Event, Rules, State
from ludo_audio.rules.options import COLOURS


@dataclass(frozen=True, slots=True)
class Seat:
    """A person with a name, or a bot with a level."""

    corner: int
    name: str = ""
    bot: str | None = None


class Play(NamedTuple):
    """One roll and the token that it moved. None: nothing could move or, in the last play, the choice is open."""

    roll: int
    token: int | None = None


@dataclass(frozen=True, slots=True)
class Game:
    id: str  # shared by all saves of one game, so that it counts once
    rules: Rules
    preset: str  # decides the colours
    seats: tuple[Seat, ...]
    plays: tuple[Play, ...] = ()
    dice: tuple[int, ...] = ()  # the first rolls, if they were set
    seed: int | None = None
    counts: bool = True  # in the statistics
    assisted: bool = False  # a hint or a warning was given
    seconds: float = 0.0  # playing time

    def colour(self, seat: int) -> str:
        return COLOURS[self.preset][self.seats[seat].corner]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    def start(self) -> State:
        return rules.new_game(self.rules, [seat.corner for seat in self.seats])


class Step(NamedTuple):
    """A roll or a move, with the position on each side of it."""

    before: State
    event: Event
    after: State


def replay(game: Game) -> Iterator[Step]:
    """Every step of the game. Raises `IllegalMove` at the first play that the rules do not allow."""
    state = game.start()
    for die, token in game.plays:
        rolled, event = rules.roll(state, die)
        yield Step(state, event, rolled)
        state = rolled
        if token is not None:
            state, moved = rules.move(rolled, token)
            yield Step(rolled, moved, state)
