"""A game as it is stored: its rules, its seats, and its rolls and choices. Replaying those gives the position."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache
from typing import NamedTuple

from ludo_audio import rules
from ludo_audio.bots import RIVALS
from ludo_audio.game.seal import Seal
from ludo_audio.rules import Event, Moved, Penalty, Rolled, Rules, State
from ludo_audio.rules.board import Tokens
from ludo_audio.rules.places import play_on


@dataclass(frozen=True, slots=True)
class Seat:
    """A person with a name, or a bot with a level or a rival's id."""

    corner: int
    name: str = ""
    bot: str | None = None
    remote: bool = False  # the person is at another computer; with no name, the seat is open

    @property
    def rival(self) -> str | None:
        return self.bot if self.bot in RIVALS else None


class Play(NamedTuple):
    """One roll and the token that it moved. None: nothing could move or, in the last play, the choice is open."""

    roll: int
    token: int | None = None


# There are only 30. A new one for each roll would give a full club's garbage collector millions to look through.
_play = cache(Play)


class Handover(NamedTuple):
    """A seat that changed hands after so many rolls. `name` is the person who left it; a bot has none."""

    seat: int
    name: str
    rolls: int


class Daily(NamedTuple):
    """What makes a game that of a day. Its dice follow from the day and the seed."""

    day: date
    seed: int
    first_try: bool  # any other is practice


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
    assisted: frozenset[int] = frozenset()  # the seats that had a hint or a warning, or took a choice back
    seconds: float = 0.0  # playing time
    given_up: bool = False
    first: int = 0  # the seat that begins
    wins: tuple[int, ...] = ()  # each seat's, in the earlier games of this sitting
    match: bool = False  # a game of a match on the ladder, whose score so far is `wins`
    placed: tuple[int, ...] = ()  # the winner, and then the runner-up, if the others played on after them
    handovers: tuple[Handover, ...] = ()
    stand_in_plays: tuple[int, ...] = ()  # by index, those in which a bot chose for a person who was away
    next_dice: tuple[int, ...] = ()  # thrown before a choice was taken back, so they come again
    daily: Daily | None = field(default=None, kw_only=True)
    revision: int = field(default=0, compare=False)  # rises with each change of the plays, even one that shortens them
    opening: Tokens | None = None  # the first position of the tutorial or of practice; a stored game has none
    seals: tuple[Seal, ...] = ()  # at a table over a network, the proof of its dice

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def yours(self) -> list[int]:
        """The people at this keyboard."""
        return [number for number in self.people if not self.seats[number].remote]

    @property
    def rolls(self) -> list[int]:
        return [play.roll for play in self.plays]

    def at_home(self) -> "Game":
        """A copy that is played at one keyboard."""
        return replace(self, seats=tuple(replace(seat, remote=False) for seat in self.seats))

    def start(self) -> State:
        return rules.new_game(self.rules, [seat.corner for seat in self.seats], tokens=self.opening, turn=self.first)

    def after(self, step: "Step") -> "Game":
        event, plays, next_dice = step.event, self.plays, self.next_dice
        if isinstance(event, Moved):
            plays = (*plays[:-1], _play(event.roll, event.move.token))
        else:
            plays, next_dice = (*plays, _play(step.die)), next_dice[1:]
        return replace(self, plays=plays, next_dice=next_dice, revision=self.revision + 1)

    def settled(self, state: State) -> State:
        """The position from which play goes on: after a win, the others may have played on."""
        return play_on(state) if state.winner in self.placed else state

    def winner(self, state: State) -> int | None:
        """Who came first, if `state` is where the plays lead."""
        return self.placed[0] if self.placed else state.winner

    def without_dice(self) -> "Game":
        """What a listener may know."""
        return replace(self, dice=(), seed=None, next_dice=(), daily=None)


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
    def is_roll(self) -> bool:
        return not isinstance(self.event, Moved)

    @property
    def die(self) -> int:
        return 6 if isinstance(self.event, Penalty) else self.event.roll


def settled_rolls(steps: Sequence[Step]) -> list[tuple[int, Step]]:
    """The last step of each roll, with its number from 1."""
    return [(n, step) for n, step in enumerate(steps, 1) if n == len(steps) or not isinstance(step.event, Rolled)]


def replay(game: Game) -> Iterator[Step]:
    """Every step of the game. Raises `IllegalMove` at the first play that the rules do not allow."""
    state = game.start()
    for die, token in game.plays:
        yield (step := Step.roll(state, die))
        if token is not None:
            step = Step.move(step.after, token)
            yield (step := step._replace(after=game.settled(step.after)))
        state = step.after
