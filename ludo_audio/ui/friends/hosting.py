"""Host a game: opening a table, and the host's lobby."""

from collections.abc import Sequence
from functools import partial

from ludo_audio.game import seating
from ludo_audio.game.gathering import Gathering
from ludo_audio.game.record import Seat
from ludo_audio.narration.cues import Cue
from ludo_audio.narration.view import company
from ludo_audio.network.invitation import Invitation
from ludo_audio.network.routes import Entrance, listen_address
from ludo_audio.rules.state import USUAL_CORNERS
from ludo_audio.table.requests import Arrange, Plan, Start
from ludo_audio.table.way_back import AsHost
from ludo_audio.text.spelling import value_name
from ludo_audio.text.words import Words, say
from ludo_audio.ui.friends.consent import consent_rows, with_consent
from ludo_audio.ui.friends.lobby import Lobby
from ludo_audio.ui.friends.people import People, spoken
from ludo_audio.ui.friends.tables import entrance_for, hosted_table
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
        name, (first, second) = own_name(settings, parts.screens.queue.messages), USUAL_CORNERS[2]
        chosen = seats or (Seat(first, name), Seat(second, remote=True))
        known = AsHost(next((seat.name for seat in chosen if seat.name), name), Invitation.new())
        plan, entrance = Plan(settings.rules, settings.text("preset"), dice, seed), entrance_for(parts, port)
        table, people = hosted_table(parts, known, chosen, plan, entrance)
        table.starts_when_full = seats is not None
        table.open()
        parts.screens.open(HostsLobby(people, plan, entrance, starts_when_full=table.starts_when_full))
        if seats and not any(seat.remote for seat in seats):
            table.send(Start())

    settings = parts.settings
    seating.check_playable(settings.rules)
    if seats and any(seat.name for seat in seats):
        with_consent(parts, open_table)
    else:
        with_name(parts, partial(with_consent, parts, open_table))


class HostsLobby(Lobby):
    def __init__(self, people: People, plan: Plan, entrance: Entrance, *, starts_when_full: bool) -> None:
        super().__init__(people)
        self._parts, self._plan, self._entrance, self._starts_when_full = people.parts, plan, entrance, starts_when_full
        self._seat_rows = SeatRows(people.parts, self._arrange, guests=True)

    @property
    def _gathering(self) -> Gathering:
        assert self.listener.gathering
        return self.listener.gathering

    def opening(self) -> Sequence[Words | Cue]:
        assert self.table.invitation
        reach = [] if self._entrance.relays else [say("no-relay-in-use")]
        how = [say("pass-invitation-on")] if self._gathering.open_seats else []
        return [spoken(self.table.invitation), *how, *reach, *super().opening()]

    def what_now(self) -> Words:
        return say("help-hosting")

    def returning(self) -> Sequence[Words | Cue]:
        settings = self._parts.settings
        if settings.rules.playable:  # they may have been changed in Options
            self.table.send(self._plan._replace(rules=settings.rules, preset=settings.text("preset")))
        return super().returning()

    def items(self) -> Sequence[Item]:
        gathering, screens = self._gathering, self.screens
        waiting, title, explanation = gathering.open_seats, say("coaching"), say("coaching-help")
        who = say("open-seat-count", count=waiting) if waiting else company(gathering.seats, gathering.preset)
        return [
            Item(say("start"), self._start, who),
            self.row("invitation"),
            *self._seat_rows.items(gathering.seats),
            Item(say("rules-and-options"), lambda: screens.open(OptionsMenu(screens, self._parts.devices))),
            Setting(screens, title, gathering.coaching, (True, False), value_name, self._coach, explanation).item(),
            self.row("chat"),
            self.row("people"),
            self._nearby_row(),
            *consent_rows(self._parts),
        ]

    def waits_for_others(self, key: str) -> bool:
        return (self._starts_when_full or self.listener.can_go_on) and self.is_for_the_game(key)

    def _nearby_row(self) -> Item:
        if self._entrance.address is None:
            return Item(say("open-to-network"), self._listen, explanation=say("open-to-network-help"))
        return Item(say("port"), value=str(self._entrance.port), explanation=say("port-help"))

    def _listen(self) -> None:
        self._parts.settings.set("nearby", True)
        self._entrance.listen(listen_address(), say("opened-to-network"))

    def _arrange(self, seats: Sequence[Seat]) -> None:
        before = self._gathering
        self.table.send(Arrange(seats, before.coaching))
        if self._gathering.host != before.host:
            self._parts.settings.set("name", self._gathering.host.name)

    def _coach(self, allowed: bool) -> None:
        self.table.send(Arrange(self._gathering.seats, allowed))

    def _start(self) -> None:
        if not self.listener.can_go_on:
            seating.check_playable(self._parts.settings.rules)
            self.table.send(Start())
        self.sit_down()
