"""What can be asked of a table, and who may ask it. Seats count from 0 in turn order, and a person is an id."""

from collections.abc import Sequence
from typing import NamedTuple

from ludo_audio.game.record import Seat
from ludo_audio.rules import Rules, State
from ludo_audio.rules.moves import distinct


class Roll(NamedTuple):
    seat: int
    revision: int  # of the game as the asker knows it
    automatic: str = "never"  # when to move at once: a value of the option Automatic moves


def automatic_token(rolled: State, automatic: str) -> int | None:
    """The token that a `Roll` moves at once, if any."""
    options = distinct(rolled.moves) if automatic == "no_choice" else rolled.moves
    return rolled.moves[0].token if automatic in ("no_choice", "single") and len(options) == 1 else None


class Choose(NamedTuple):
    seat: int
    revision: int
    token: int


class TakeHelp(NamedTuple):
    seat: int  # that has had a hint or a warning


class GiveUp(NamedTuple):
    seat: int


class Speak(NamedTuple):
    text: str = ""
    phrase: str = ""  # in place of a text: each listener hears it in their own language


class TakeBack(NamedTuple):
    seat: int  # whose last choice it is. Its roll stays


class HandOver(NamedTuple):
    seat: int
    name: str = ""  # of the person who takes it; none for a bot


class PlayOn:
    """After a win, for the next place."""


class Plan(NamedTuple):
    """For the next game."""

    rules: Rules
    preset: str
    dice: Sequence[int] = ()
    seed: int | None = None


class Start:
    """The first game, or with the same people the next."""


class Arrange(NamedTuple):
    seats: Sequence[Seat]
    coaching: bool


class AnswerKnock(NamedTuple):
    person: str
    admit: bool


class Remove(NamedTuple):
    person: str


class LetBotPlay(NamedTuple):
    person: str
    plays: bool


class RenewInvitation:
    """The old one stops working."""


class HostOn:
    """A guest leaves a host who is gone, to go on with the game as its host."""


Request = (
    (Roll | Choose | TakeHelp | GiveUp | Speak | HostOn)
    | (TakeBack | HandOver | PlayOn | Plan | Start)
    | (Arrange | AnswerKnock | Remove | LetBotPlay | RenewInvitation)
)

# A role is the requests that a person may make.
Role = frozenset[type[Request]]
GUEST: Role = frozenset({Roll, Choose, TakeHelp, GiveUp, Speak})
HOST: Role = GUEST | {PlayOn, Plan, Start, Arrange, AnswerKnock, Remove, LetBotPlay, RenewInvitation}
AT_HOME: Role = frozenset({Roll, Choose, TakeHelp, GiveUp, TakeBack, HandOver, PlayOn, Plan, Start})
# Taking back would show the dice to come, and whoever took the bot's seat could throw the game.
STRICT: Role = frozenset({Roll, Choose, TakeHelp, GiveUp})
