"""What happened. Each roll and each move gives exactly one event; `again` means that the same seat rolls next."""

from dataclasses import dataclass

from ludo_audio.rules.state import Move


@dataclass(frozen=True, slots=True)
class Rolled:
    """At least one token can move; the new state lists the moves."""

    seat: int
    roll: int


@dataclass(frozen=True, slots=True)
class NoMove:
    seat: int
    roll: int
    again: bool


@dataclass(frozen=True, slots=True)
class Penalty:
    """One six too many. `restored` holds (seat, token, progress) for each token that a rollback put back."""

    seat: int
    sixes: int
    restored: tuple[tuple[int, int, int], ...]


@dataclass(frozen=True, slots=True)
class Moved:
    seat: int
    roll: int
    move: Move
    again: bool
    won: bool


Event = Rolled | NoMove | Penalty | Moved
