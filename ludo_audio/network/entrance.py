"""A hosted table's ways in, and what the host is told about them."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from ludo_audio.network.addresses import Address
from ludo_audio.network.connection import Handler, ListenFailure, Ticket
from ludo_audio.network.invitation import Invitation
from ludo_audio.network.shared_table import UNHEARD_SECONDS, Wiring
from ludo_audio.text.words import say

if TYPE_CHECKING:
    from ludo_audio.network.door import Door


class Entrance:
    def __init__(self, wiring: Wiring, table: Handler, port_changed: Callable[[], None]) -> None:
        self.connected, self.received, self.disconnected = table.connected, table.received, table.disconnected
        self.address: str | None = None  # to listen on; with none, only the relays lead here
        self.port = 0
        self._wiring, self._port_changed = wiring, port_changed
        self._door: Door | None = None
        self._tickets: set[Ticket] = set()
        self._down: set[Address] = set()
        self._told_down: set[Address] = set()

    def open(self, invitation: Invitation, name: str) -> None:
        from ludo_audio.network.door import Door

        wiring = self._wiring
        self._door = Door(invitation, self._tickets, wiring.relays, self.address, self.port, wiring.call, self, name)

    def close(self) -> None:
        self._down.clear()
        if self._door:
            self._door.close()

    def listen(self, address: str) -> None:
        self.address = address
        if self._door:
            self._door.listen(address, self.port)

    def renew(self, invitation: Invitation) -> None:
        if self._door:
            self._door.renew(invitation)

    def allow(self, tickets: Iterable[Ticket]) -> None:
        self._tickets = set(tickets)
        if self._door:
            self._door.allow(self._tickets)

    # What the door reports

    def listening(self, port: int) -> None:
        self.port = port
        self._port_changed()

    def cannot_listen(self, failure: ListenFailure) -> None:
        address, port, self.address, self.port = self.address or "", self.port, None, 0
        if failure is ListenFailure.PORT_TAKEN and port:
            self._wiring.handler.notice(say("port-taken", port=str(port)))
            self.listen(address)
        else:
            self._wiring.handler.notice(say("cannot-listen", address=address))

    def relay_changed(self, relay: Address, up: bool) -> None:
        if not up:
            self._down.add(relay)
            self._wiring.later(UNHEARD_SECONDS, lambda: self._tell_if_down(relay))
            return
        self._down.discard(relay)
        if relay in self._told_down:
            self._told_down.remove(relay)
            self._wiring.handler.notice(say("relay-is-back", relay=relay.host))

    def invitation_closed(self) -> None:
        self._wiring.handler.notice(say("invitation-closed"))

    def _tell_if_down(self, relay: Address) -> None:
        if relay in self._down - self._told_down:
            self._told_down.add(relay)
            self._wiring.handler.notice(say("relay-is-down", relay=relay.host))
