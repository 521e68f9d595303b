"""What is asked of the host. Each request names the seat that asks."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Roll:
    seat: int
    revision: int  # of the game as the asker knows it
    automatic: str = "never"  # when to move at once: a value of the option Automatic moves


@dataclass(frozen=True, slots=True)
class Choose:
    seat: int
    revision: int
    token: int


@dataclass(frozen=True, slots=True)
class TakeHelp:
    """A hint or a warning has been given."""

    seat: int


@dataclass(frozen=True, slots=True)
class GiveUp:
    seat: int


@dataclass(frozen=True, slots=True)
class TakeBack:
    """The last choice. Its roll stays."""

    seat: int


@dataclass(frozen=True, slots=True)
class HandOver:
    """To a person, or with no name to a bot."""

    seat: int
    name: str = ""


@dataclass(frozen=True, slots=True)
class PlayOn:
    """After a win, for the next place."""

    seat: int


Request = Roll | Choose | TakeHelp | GiveUp | TakeBack | HandOver | PlayOn
