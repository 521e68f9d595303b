"""Play with a phone: a table whose guests come by a page that this computer serves."""

from collections.abc import Sequence
from dataclasses import replace

from ludo_audio.game import seating
from ludo_audio.game.record import Seat
from ludo_audio.narration.cues import Cue
from ludo_audio.narration.view import company
from ludo_audio.network.invitation import Invitation
from ludo_audio.rules.state import USUAL_CORNERS
from ludo_audio.table.requests import Plan
from ludo_audio.table.way_back import AsHost
from ludo_audio.text.words import Refusal, Words, say
from ludo_audio.ui.friends.hosting import HostsLobby
from ludo_audio.ui.friends.people import People
from ludo_audio.ui.friends.phone_door import PhoneDoor
from ludo_audio.ui.friends.tables import hosted_table
from ludo_audio.ui.menu import Item
from ludo_audio.ui.menus.names import own_name, with_name
from ludo_audio.ui.parts import Parts

_NOT_FOR_PHONES = (say("port"), say("public-relay"))
_MOST = max(USUAL_CORNERS)


def seat_phones(parts: Parts) -> None:
    def open_table() -> None:
        name, (own, *others) = own_name(settings, parts.screens.queue.messages), USUAL_CORNERS[_MOST]
        seats = [Seat(own, name), *(Seat(corner, remote=True) for corner in others)]
        plan, known = Plan(settings.rules, settings.text("preset")), AsHost(name, Invitation.new(), phones=True)
        door = PhoneDoor(parts, known)
        table, people = hosted_table(parts, known, seats, plan, door)
        door.explain_to(people)
        table.open()
        parts.screens.open(PhonesLobby(people, plan, door))

    settings = parts.settings
    seating.check_playable(settings.rules)
    with_name(parts, open_table)


class PhonesLobby(HostsLobby):
    """Every seat is open at first. Start closes those that nobody has taken."""

    def __init__(self, people: People, plan: Plan, door: PhoneDoor) -> None:
        super().__init__(people, plan, door, starts_when_full=False)
        self._door, self.qr_code = door, door.link

    def opening(self) -> Sequence[Words | Cue]:
        return [self._door.directions(), self.what_now(), *self._arrival()]

    def returning(self) -> Sequence[Words | Cue]:
        self.qr_code = self._door.link
        return super().returning()

    def what_now(self) -> Words:
        return say("help-phones")

    def items(self) -> Sequence[Item]:
        start, invitation, *rest = (row for row in super().items() if row.label not in _NOT_FOR_PHONES)
        seats = self._taken()
        if any(seat.remote for seat in seats) and not any(seat.remote and not seat.name for seat in seats):
            start = replace(start, value=company(seats, self._gathering.preset))
        return [start, replace(invitation, label=say("phone-qr-code"), explanation=None), *rest]

    def _taken(self) -> Sequence[Seat]:
        seats = list(self._gathering.seats)
        if self._parts.settings.rules.teams:
            return seats
        usual = tuple(seat.corner for seat in seats) == USUAL_CORNERS[len(seats)]
        empty = [seat for seat in seats if seat.remote and not seat.name]
        while empty and len(seats) > min(USUAL_CORNERS):
            seats.remove(empty.pop())
        corners = USUAL_CORNERS[len(seats)] if usual else [seat.corner for seat in seats]
        return [replace(seat, corner=corner) for seat, corner in zip(seats, corners, strict=True)]

    def _start(self) -> None:
        if not self.listener.can_go_on:
            seats = self._taken()
            if not any(seat.remote and seat.name for seat in seats):
                raise Refusal("no-phone-yet")
            if not any(seat.remote and not seat.name for seat in seats):
                self._arrange(seats)
        super()._start()
