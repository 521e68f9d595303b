"""The way by which phones come to a table at home: a page on this computer, and its code."""

import ipaddress
import socket
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from ludo_audio.narration.cues import Cue
from ludo_audio.network.addresses import Address
from ludo_audio.network.connection import Ticket
from ludo_audio.network.invitation import Invitation
from ludo_audio.network.routes import Entrance, Owner, listen_address, own_addresses
from ludo_audio.table.way_back import AsHost
from ludo_audio.text.words import Refusal, Say, Words, commas, say, sentences
from ludo_audio.ui.friends.people import People
from ludo_audio.ui.grant import Power
from ludo_audio.ui.menu import Page
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.screens import Screens

if TYPE_CHECKING:
    from ludo_audio.ui.web.home import Server

_PORTS = range(8643, 8653)  # short to say, and the same from one evening to the next


class PhoneDoor(Entrance):
    """The port is taken at once, so that the address can be said before the page's libraries have loaded."""

    def __init__(self, parts: Parts, known: AsHost) -> None:
        parts.grant.need(Power.NETWORK)
        super().__init__((), parts.inbox.call, parts.inbox.later)
        self._parts, self._invitation, self.address = parts, known.invitation, listen_address()
        self._hosts = _reachable(self.address)
        self._listener = _listen(self.address, known.port)
        self.port = self._listener.getsockname()[1]
        self._server: Server | None = None
        self._former: frozenset[str] = frozenset()

    @property
    def link(self) -> str:
        return f"http://{Address(self._hosts[0], self.port)}/#{self._invitation.secret}"

    def directions(self) -> Say:
        code = self._invitation.secret
        address, digits = str(Address(self._hosts[0], self.port)), commas(" ".join(code[:3]), " ".join(code[3:]))
        parts = [say("address-part", part=part) for part in self._hosts[0].split(".")[:-1]]
        spelled = sentences(*parts, self._hosts[0].split(".")[-1])
        return say("phone-directions", address=address, host=spelled, port=" ".join(str(self.port)), digits=digits)

    def explain_to(self, people: People) -> None:
        """The table's invitation is this address and its code."""
        people.commands["invitation"] = lambda: people.screens.open(Directions(people.screens, self))

    def other_addresses(self) -> list[Words]:
        return [say("phone-other-address", address=str(Address(host, self.port))) for host in self._hosts[1:]]

    def open(self, owner: Owner, invitation: Invitation, name: str) -> None:
        from ludo_audio.ui.web.home import Home, Server

        home = Home(owner, self._call, self._invitation, name)
        home.former = self._former
        self._server = Server(home, self._parts.folder / "phones", self._listener)

    def close(self) -> None:
        server, self._server = self._server, None
        (server or self._listener).close()

    def renew(self, invitation: Invitation) -> None:
        self._invitation = invitation
        if self._server:
            self._server.home.invitation = invitation

    def keep_numbers(self, former: Iterable[str], at_port: str) -> None:
        self._former = frozenset(former)
        if self._server:
            self._server.home.former = self._former

    def allow(self, tickets: Iterable[Ticket]) -> None:
        """Tickets never leave this computer."""


class Directions(Page):
    def __init__(self, screens: Screens, door: PhoneDoor) -> None:
        super().__init__(screens, say("phone-qr-code"), [door.directions(), *door.other_addresses(), say("qr-how")])
        self.qr_code, self.shows_always = door.link, True

    def opening(self) -> Sequence[Words | Cue]:
        return self.rows()


def _reachable(address: str) -> list[str]:
    """What a phone may have to type, the likeliest first: home routers give out 192.168, and containers 172."""
    if not ipaddress.ip_address(address).is_unspecified:
        return [address]
    if hosts := sorted(own_addresses(), key=lambda host: (not host.startswith("192.168."), host.startswith("172."))):
        return hosts
    raise Refusal("failure-no-network")


def _listen(address: str, wanted: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    for port in (*([wanted] if wanted else []), *_PORTS, 0):
        try:
            return socket.create_server((address, port), family=family)
        except OSError:
            continue
    raise Refusal("cannot-listen", address=address)
