"""Who has been let in to a hosted table, and which seat is whose."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ludo_audio.game import seating
from ludo_audio.game.gathering import Person
from ludo_audio.game.record import Seat
from ludo_audio.network.connection import Connection, Ticket
from ludo_audio.network.limits import Allowance
from ludo_audio.table.remote.wire import MOST_WATCHERS
from ludo_audio.table.way_back import AsHost
from ludo_audio.text.names import name_key, table_name
from ludo_audio.text.words import Refusal


@dataclass(eq=False)
class Guest:
    name: str
    ticket: Ticket | None  # none while a seat waits for somebody who has yet to find this host
    watches: bool = False  # wants no seat
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    corner: int | None = None  # of their seat
    connection: Connection | None = None
    lost: Connection | None = None  # the line that has just dropped
    present: bool = False  # as the others have been told
    stand_in: bool = False  # a bot plays for them until they are back
    gone: bool = False  # they gave up or were removed, and their seat keeps only their name
    gave_up: bool = False  # is why they are gone
    faults: set[str] = field(default_factory=set)  # why they were dropped, so that the host hears each reason once
    chat_allowance: Allowance | None = None  # from their first remark on
    table: str = ""  # the number that they call, if the invitation has had another since
    checks: bool = False  # their release knows sealed dice
    told_old: bool = False  # the host has heard that it does not

    @property
    def person(self) -> Person:
        seated = self.corner is not None
        away, stand_in = not (self.present or self.gone), self.stand_in or self.gone
        return Person(self.id, self.name, not seated, away, stand_in, self.gave_up)


class GuestList:
    def __init__(self, host: str, seats: Sequence[Seat]) -> None:
        self.host, self._seats = host, tuple(seats)
        self.guests = [Guest(seat.name, None, corner=seat.corner) for seat in seats if seat.remote and seat.name]

    @property
    def seats(self) -> tuple[Seat, ...]:
        names = {guest.corner: guest.name for guest in self.guests}
        return tuple(replace(seat, name=names.get(seat.corner, "")) if seat.remote else seat for seat in self._seats)

    @property
    def people(self) -> tuple[Person, ...]:
        seated = sorted((guest for guest in self.guests if guest.corner is not None), key=lambda g: g.corner or 0)
        return tuple(guest.person for guest in (*seated, *self._watchers(present=True)))

    def seat_of(self, guest: Guest) -> int | None:
        return None if guest.corner is None else sum(seat.corner < guest.corner for seat in self._seats)

    def with_id(self, person: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.id == person), None)

    def on(self, connection: Connection) -> Guest | None:
        return next((guest for guest in self.guests if guest.connection is connection), None)

    def named(self, name: str) -> Guest | None:
        return next((guest for guest in self.guests if _same(guest.name, name) and not guest.gone), None)

    def name_is_taken(self, guest: Guest) -> bool:
        other = self.named(guest.name)
        if other and other is not guest and (other.connection or (guest.watches and other.corner is not None)):
            return True
        here = [self.host, *(seat.name for seat in self._seats if not seat.remote)]
        return any(name and _same(name, guest.name) for name in here)

    def let_in(self, guest: Guest, *, seats_on_offer: bool) -> bool:
        """False if there is no room. They take the place of an absent guest of the same name."""
        old = self.named(guest.name)
        guest.id = old.id if old else guest.id  # so that someone who is muted stays so
        if old and old.corner is not None:
            guest.name, guest.corner = old.name, old.corner
        elif seats_on_offer and not guest.watches:
            if (free := next((seat for seat in self.seats if seat.remote and not seat.name), None)) is None:
                return False
            guest.corner = free.corner
        elif sum(other is not old for other in self._watchers(present=True)) >= MOST_WATCHERS:
            return False
        # Spectators who have left keep their tickets, but only the latest of them, or the list would grow for ever.
        forgotten = [old, *self._watchers(present=False)[:-MOST_WATCHERS]]
        self.guests = [*(other for other in self.guests if other not in forgotten), guest]
        guest.stand_in = False
        return True

    def arrange(self, seats: Sequence[Seat]) -> None:
        # A guest keeps their row. They may have come or gone since the host's rows were read.
        rows = {guest: n for guest in self.guests for n, seat in enumerate(self._seats) if seat.corner == guest.corner}
        named = {guest: n for guest in rows for n, seat in enumerate(seats) if seat.remote and seat.name == guest.name}
        if len(named) == len(rows):  # the host knows of them all, and may have closed a row before theirs
            rows = named
        for guest, row in rows.items():
            if row >= len(seats) or not seats[row].remote:
                raise Refusal("seat-is-taken", name=guest.name)
        here = [seat for seat in seats if not seat.remote]
        seating.check_names([*here, *(Seat(0, person.name) for person in self.people)])
        for guest, row in rows.items():
            guest.corner = seats[row].corner
        self._seats, self.host = tuple(seats), next((seat.name for seat in here if seat.name), self.host)

    def sit_at(self, seats: Sequence[Seat]) -> None:
        """For a new game, in which those who are gone have no seat."""
        self._seats, self.guests = tuple(seats), [guest for guest in self.guests if not guest.gone]

    def restore(self, stored: AsHost) -> None:
        for guest in self.guests:
            guest.stand_in, guest.gone = guest.name in stored.stand_ins, guest.name in stored.gone
        for known in stored.guests:
            if (found := self.named(known.name)) is None:
                self.guests.append(found := Guest(known.name, None, known.watches))
            found.ticket, found.table, found.checks = known.ticket, known.table, known.checks

    def _watchers(self, *, present: bool) -> list[Guest]:
        return [guest for guest in self.guests if guest.corner is None and guest.present == present]


def _same(one: str, other: str) -> bool:
    """Whether two names are one to a guest, who gets them without punctuation."""
    return name_key(table_name(one)) == name_key(table_name(other))
