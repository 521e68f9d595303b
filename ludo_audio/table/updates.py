"""All that happens at a table. It is told in order, once it is stored, and never with the dice to come."""

from collections.abc import Mapping
from typing import NamedTuple

from ludo_audio.game.gathering import Gathering, Person
from ludo_audio.game.record import Game, Step
from ludo_audio.text.words import Say


class Gathered(NamedTuple):
    gathering: Gathering


class Began(NamedTuple):
    game: Game
    resumed: bool = False


class Played(NamedTuple):
    steps: tuple[Step, ...]
    revision: int  # that they lead to


class Changed(NamedTuple):
    """In another way than by a step."""

    game: Game


class TakenBack(Changed): ...


class HandedOver(Changed): ...


class PlayedOn(Changed): ...


class Spoke(NamedTuple):
    person: Person
    text: str
    phrase: str


class GaveUp(NamedTuple):
    person: Person


class Removed(NamedTuple):
    person: Person


class Notice(NamedTuple):
    """Of a connection, or of a stranger at the door. Only this computer is told."""

    words: Say


class Checked(NamedTuple):
    """What this guest has found of a game's dice. It is said once so many of its steps have been."""

    game: str
    steps: int
    words: Say


class Absent(NamedTuple):
    """The steps of this game that this person has yet to hear, up to so many, were made while they were away."""

    game: str
    steps: int
    unasked: Mapping[int, bool]  # those of their seat that they did not ask for: True if a bot made it


class Reconnected(NamedTuple):
    missed: int  # steps, which have just been told as played


class Ended(NamedTuple):
    """This person is no longer at the table."""

    reason: Say
    failed: bool = False  # the game cannot be stored, so the rest of it is not worth hearing


Update = (
    Gathered | Began | Played | Changed | Spoke | GaveUp | Removed | Notice | Checked | Absent | Reconnected | Ended
)
