"""A game as it is stored: its rules, its seats, and its rolls and choices. Replaying those gives the position."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ludo_audio import rules
from ludo_audio.rules import Event, Moved, Penalty, Rules, State
from ludo_audio.rules.board import Tokens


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
    given_up: bool = False
    revision: int = field(default=0, compare=False)  # rises with each change of the plays, even one that shortens them
    opening: Tokens | None = None  # a lesson's first position; such a game is never stored

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    def start(self) -> State:
        return rules.new_game(self.rules, [seat.corner for seat in self.seats], tokens=self.opening)

    def after(self, step: "Step") -> "Game":
        event, plays = step.event, self.plays
        if isinstance(event, Moved):
            plays = (*plays[:-1], Play(event.roll, event.move.token))
        else:
            plays = (*plays, Play(step.die))
        return replace(self, plays=plays, revision=self.revision + 1)

    def without_dice(self) -> "Game":
        """What a listener may know."""
        return replace(self, dice=(), seed=None)


class Step(NamedTuple):
    """A roll or a move, with the position on each side of it."""

    before: State
    event: Event
    after: State

    @classmethod
    def roll(cls, state: State, die: int) -> "Step":
        after, event = rules.roll(state, die)
        return cls(state, event, after)

    @classmethod
    def move(cls, state: State, token: int) -> "Step":
        after, event = rules.move(state, token)
        return cls(state, event, after)

    @property
    def die(self) -> int:
        return 6 if isinstance(self.event, Penalty) else self.event.roll


def replay(game: Game) -> Iterator[Step]:
    """Every step of the game. Raises `IllegalMove` at the first play that the rules do not allow."""
    state = game.start()
    for die, token in game.plays:
        yield (step := Step.roll(state, die))
        if token is not None:
            yield (step := Step.move(step.after, token))
        state = step.after
