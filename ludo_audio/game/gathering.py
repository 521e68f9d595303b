"""Who is at a table over a network, and what they say to each other."""

from dataclasses import dataclass

from ludo_audio.game.record import Seat
from ludo_audio.rules import Rules

LONGEST_CHAT = 200
READY_PHRASES = ("hello", "good-luck", "well-played", "ouch", "one-moment", "thanks", "again", "bye")
NUDGE, GAVE_UP, REMOVED = "nudge", "gave-up", "removed"


@dataclass(frozen=True, slots=True)
class Gathering:
    """People go by their names, which are unique at a table."""

    host: str
    seats: tuple[Seat, ...]
    rules: Rules
    preset: str
    coaching: bool = False  # hints, odds and warnings are allowed
    fair: bool = True  # the dice are neither set nor seeded
    playing: bool = False  # a game has begun, and is not over
    watchers: tuple[str, ...] = ()
    away: tuple[str, ...] = ()
    stand_ins: tuple[str, ...] = ()  # a bot plays for these

    @property
    def players(self) -> list[str]:
        return [seat.name for seat in self.seats if seat.name]

    @property
    def open_seats(self) -> int:
        return sum(seat.remote and not seat.name for seat in self.seats)


@dataclass(frozen=True, slots=True)
class Remark:
    """Typed text, or a phrase that each listener hears in their own language."""

    name: str
    text: str = ""
    phrase: str = ""
