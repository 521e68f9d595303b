"""Who is at a table over a network, and what they can say to each other."""

from dataclasses import dataclass

from ludo_audio.game.record import Seat
from ludo_audio.rules import Rules

LONGEST_CHAT = 200
READY_PHRASES = ("hello", "good-luck", "well-played", "ouch", "one-moment", "thanks", "again", "bye")
NUDGE = "nudge"


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str
    watching: bool = False
    away: bool = False
    stand_in: bool = False  # a bot plays for them
    gave_up: bool = False


@dataclass(frozen=True, slots=True)
class Gathering:
    me: str  # the id of the person who is told this
    host: Person
    seats: tuple[Seat, ...]  # as the host has arranged them
    rules: Rules
    preset: str
    coaching: bool = False  # hints, odds and warnings are allowed
    fair: bool = True  # the dice are neither set nor seeded
    playing: bool = False  # a game has begun, and is not over
    people: tuple[Person, ...] = ()  # those in a remote seat, in turn order, and then the spectators

    def has_a_say(self, person: str) -> bool:
        """Whether they play or host, and do not just watch."""
        watching = {one.id: one.watching for one in self.people}  # a guest's list has them only if they watch
        return person == self.host.id or not watching.get(person, person != self.me)

    @property
    def open_seats(self) -> int:
        return sum(seat.remote and not seat.name for seat in self.seats)
