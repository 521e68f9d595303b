"""Who has been let in to a hosted table, and which seat is whose. A seat is a guest's because it bears their name."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from ludo_audio.game import seating
from ludo_audio.game.record import Seat
from ludo_audio.network import wire
from ludo_audio.network.connection import Connection, Ticket
from ludo_audio.network.limits import Allowance
from ludo_audio.text.names import name_key, table_name
from ludo_audio.text.words import Refusal


@dataclass(eq=False)
class Guest:
    name: str
    ticket: Ticket
    watches: bool  # wants no seat
    connection: Connection | None = None
    lost: Connection | None = None  # the line that has just dropped
    present: bool = False  # as the others have been told
    faults: set[str] = field(default_factory=set)  # why they were dropped, so that the host hears each reason once
    chat_allowance: Allowance = field(default_factory=lambda: Allowance(burst=12, per_second=1))


class GuestList:
    def __init__(self, host: str, seats: Sequence[Seat]) -> None:
        self.host, self.seats = host, tuple(seats)
        self.guests: list[Guest] = []
        self.stand_ins: set[str] = set()  # a bot plays for these until they are back
        self.gone: set[str] = set()  # have given up their seats, or were removed

    @property
    def in_turn(self) -> tuple[Seat, ...]:
        return tuple(sorted(self.seats, key=lambda seat: seat.corner))

    @property
    def seated(self) -> list[str]:
        return [seat.name for seat in self.in_turn if seat.remote and seat.name]

    @property
    def unseated(self) -> list[Guest]:
        return [guest for guest in self.guests if self.seat_of(guest) is None]

    def seat_of(self, guest: Guest) -> int | None:
        if guest.name in self.gone:
            return None
        return next((n for n, seat in enumerate(self.in_turn) if seat.remote and seat.name == guest.name), None)

    def on(self, connection: Connection) -> Guest | None:
        return next((guest for guest in self.guests if guest.connection is connection), None)

    def named(self, name: str) -> Guest | None:
        return next((guest for guest in self.guests if _same(guest.name, name)), None)

    def name_is_taken(self, guest: Guest) -> bool:
        other = self.named(guest.name)
        reserved = [self.host, *(seat.name for seat in self.seats if guest.watches or not seat.remote)]
        in_use = other is not None and other is not guest and other.connection is not None
        return in_use or any(name and _same(name, guest.name) for name in reserved if name not in self.gone)

    def let_in(self, guest: Guest, *, seats_on_offer: bool) -> bool:
        """False if there is no room. They take the place of an absent guest of the same name."""
        guest.name = next((name for name in self.seated if _same(name, guest.name)), guest.name)
        others = [other for other in self.guests if not _same(other.name, guest.name)]
        if self.seat_of(guest) is None:
            if seats_on_offer and not guest.watches:
                if (free := next((seat for seat in self.seats if seat.remote and not seat.name), None)) is None:
                    return False
                self._rename(free, guest.name)
            elif sum(other.present for other in self.unseated if other in others) >= wire.MOST_WATCHERS:
                return False
        # Spectators who have left keep their tickets, but only the latest of them, or the list would grow for ever.
        forgotten = [other for other in self.unseated if not other.present][: -wire.MOST_WATCHERS]
        self.guests = [*(other for other in others if other not in forgotten), guest]
        self.stand_ins.discard(guest.name)
        return True

    def free_seat(self, name: str) -> None:
        for seat in self.seats:
            if seat.remote and seat.name == name:
                self._rename(seat, "")

    def arrange(self, seats: Sequence[Seat]) -> None:
        # Guests may have come or gone since the host's rows were read.
        names = {number: seat.name for number, seat in enumerate(self.seats) if seat.remote}
        seats = [replace(seat, name=names.get(n, "")) if seat.remote else seat for n, seat in enumerate(seats)]
        for name in self.seated:
            if not any(seat.remote and seat.name == name for seat in seats):
                raise Refusal("seat-is-taken", name=name)
        seating.check_names([*seats, *(Seat(0, guest.name) for guest in self.unseated if guest.present)])
        self.seats = tuple(seats)
        self.host = next((seat.name for seat in seats if seat.name and not seat.remote), self.host)

    def fields(self) -> dict[str, Any]:
        """To be stored."""
        guests = [{"name": guest.name, "watches": guest.watches, **asdict(guest.ticket)} for guest in self.guests]
        return {"guests": guests, "stand_ins": sorted(self.stand_ins), "gone": sorted(self.gone)}

    def restore(self, fields: dict[str, Any]) -> None:
        self.stand_ins, self.gone = (set(map(str, wire.field(fields, name, list))) for name in ("stand_ins", "gone"))
        self.guests = [
            Guest(wire.field(guest, "name", str), wire.ticket_from(guest), wire.field(guest, "watches", bool))
            for guest in wire.field(fields, "guests", list)
        ]

    def _rename(self, seat: Seat, name: str) -> None:
        self.seats = tuple(replace(other, name=name) if other is seat else other for other in self.seats)


def _same(one: str, other: str) -> bool:
    """Whether two names are one to a guest, who gets them without punctuation."""
    return name_key(table_name(one)) == name_key(table_name(other))
