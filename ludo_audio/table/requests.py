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


Request = Roll | Choose | TakeHelp | GiveUp
