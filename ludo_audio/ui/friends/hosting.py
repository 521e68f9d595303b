"""Host a game: opening a table, and the host's lobby."""

from collections.abc import Sequence
from functools import partial

from ludo_audio.game import seating
from ludo_audio.game.record import Seat
from ludo_audio.narration.cues import Cue
from ludo_audio.narration.view import company
from ludo_audio.network.hosted_table import HostedTable, Plan
from ludo_audio.network.routes import listen_address
from ludo_audio.rules.state import USUAL_CORNERS
from ludo_audio.text.words import Words, say
from ludo_audio.ui.friends.consent import consent_rows, on_or_off, with_consent
from ludo_audio.ui.friends.lobby import Lobby
from ludo_audio.ui.friends.party import Party
from ludo_audio.ui.friends.people import spoken
from ludo_audio.ui.friends.sitting import take_seat, where_to_listen
from ludo_audio.ui.menu import Item, Setting
from ludo_audio.ui.menus.names import own_name, with_name
from ludo_audio.ui.menus.options import OptionsMenu
from ludo_audio.ui.menus.seat_rows import SeatRows
from ludo_audio.ui.parts import Parts


def host(
    parts: Parts, seats: Sequence[Seat] | None = None, dice: Sequence[int] = (), seed: int | None = None, port: int = 0
) -> None:
    """With `seats`, play starts as soon as they are full."""

    def open_table() -> None:
        party, name = Party(parts), own_name(settings, parts.screens.queue.messages)
        first, second = USUAL_CORNERS[2]
        chosen = seats or (Seat(first, name), Seat(second, remote=True))
        name = next((seat.name for seat in chosen if seat.name), name)
        table = HostedTable(party.wiring, name, chosen, Plan(settings.rules, settings.text("preset"), dice, seed))
        table.entrance.address, table.entrance.port = where_to_listen(party, needed=port != 0), port
        table.starts_when_full = seats is not None
        party.open(table)
        table.publish()
        parts.screens.open(HostsLobby(party, table))
        if seats and not any(seat.remote for seat in seats):
            table.start()

    settings = parts.settings
    seating.check_playable(settings.rules)
    if seats and any(seat.name for seat in seats):
        with_consent(parts, open_table)
    else:
        with_name(parts, partial(with_consent, parts, open_table))


class HostsLobby(Lobby):
    def __init__(self, party: Party, table: HostedTable) -> None:
        super().__init__(party)
        self._table, self._parts = table, party.parts
        self._seat_rows = SeatRows(party.parts, self._arrange, guests=True)

    def opening(self) -> Sequence[Words | Cue]:
        reach = [] if self.party.wiring.relays else [say("no-relay-in-use")]
        how = [say("pass-invitation-on")] if self._table.gathering and self._table.gathering.open_seats else []
        return [spoken(self._table.invitation), *how, *reach, *super().opening()]

    def what_now(self) -> Words:
        return say("help-hosting")

    def returning(self) -> Sequence[Words | Cue]:
        settings = self._parts.settings
        if settings.rules.playable:  # they may have been changed in Options
            self._table.plan = self._table.plan._replace(rules=settings.rules, preset=settings.text("preset"))
            self._table.publish()
        return super().returning()

    def items(self) -> Sequence[Item]:
        table, screens = self._table, self.screens
        assert table.gathering
        waiting = table.gathering.open_seats
        title, explanation = say("coaching"), say("coaching-help")
        return [
            Item(
                say("start"),
                self._start,
                say("open-seat-count", count=waiting) if waiting else company(table.list.seats, table.plan.preset),
            ),
            self.row("invitation"),
            *self._seat_rows.items(table.list.seats),
            Item(say("rules-and-options"), lambda: screens.open(OptionsMenu(screens, self._parts.devices))),
            Setting(screens, title, table.coaching, (True, False), on_or_off, self._allow_coaching, explanation).item(),
            self.row("chat"),
            self.row("people"),
            self._nearby_row(),
            *consent_rows(self._parts),
        ]

    def waits_for_others(self, key: str) -> bool:
        return (self._table.starts_when_full or self.party.slot is not None) and self.is_for_the_game(key)

    def _nearby_row(self) -> Item:
        entrance = self._table.entrance
        if entrance.address is None:
            return Item(say("open-to-network"), self._listen, explanation=say("open-to-network-help"))
        return Item(say("port"), value=str(entrance.port), explanation=say("port-help"))

    def _listen(self) -> None:
        self._parts.settings.set("nearby", True)
        self._table.entrance.listen(listen_address())
        self.screens.say(say("opened-to-network"))

    def _arrange(self, seats: Sequence[Seat]) -> None:
        before = self._table.name
        self._table.arrange(seats)
        if self._table.name != before:
            self._parts.settings.set("name", self._table.name)

    def _allow_coaching(self, allowed: bool) -> None:
        self._table.coaching = allowed
        self._table.publish()

    def _start(self) -> None:
        if self.party.slot is None:
            seating.check_playable(self._parts.settings.rules)
            self._table.start()
        take_seat(self.party)
