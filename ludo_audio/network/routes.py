"""The ways to a table: which relays and address are in use, reaching them, and what a host is told of them."""

import asyncio
import errno
import ipaddress
import os
import random
import time
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Protocol

from ludo_audio.network import addresses, limits
from ludo_audio.network.addresses import DEFAULT_RELAY, Address, BadAddress, is_loopback
from ludo_audio.network.connection import UNHEARD_SECONDS, Call, Failure, Handler, Refused, Ticket
from ludo_audio.network.invitation import Invitation
from ludo_audio.settings.settings import Settings
from ludo_audio.text.spelling import AUTOMATIC
from ludo_audio.text.words import Refusal, Say, say

if TYPE_CHECKING:
    from ludo_audio.network.door import Door
    from ludo_audio.network.line import Stream

_CONNECT_SECONDS = 4


def chosen_relays(settings: Settings) -> tuple[Address, ...] | None:
    """The variable comes first, then the settings. None if neither names any, so that only the public one is left."""
    source = addresses.RELAYS_VARIABLE
    try:
        if named := os.environ.get(source, "").strip():
            return addresses.parse_relays(named)
        source = "relays"
        return None if settings["relays"] == AUTOMATIC else addresses.parse_relays(settings.text("relays"))
    except BadAddress as bad:
        raise Refusal("bad-relays", option=source, value=bad.text[:60]) from None


def relays_in_use(settings: Settings) -> tuple[Address, ...]:
    if (relays := chosen_relays(settings)) is not None:
        return relays
    return (DEFAULT_RELAY,) if settings["public_relay"] == "on" else ()


def listen_address() -> str:
    try:
        return addresses.listen_from_environment()
    except BadAddress as bad:
        raise Refusal("bad-listen-address", option=addresses.LISTEN_VARIABLE, value=bad.text[:60]) from None


async def connect(address: Address, otherwise: Failure) -> "Stream":
    try:
        async with asyncio.timeout(_CONNECT_SECONDS):
            return await asyncio.open_connection(*address, happy_eyeballs_delay=0.25)
    except OSError as error:
        offline = not is_loopback(address.host) and (error.errno == errno.ENETUNREACH or not own_addresses())
        raise Refused(Failure.NO_NETWORK if offline else otherwise) from None


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses that another machine could reach."""
    import ifaddr

    found = [address.ip for adapter in ifaddr.get_adapters() for address in adapter.ips if isinstance(address.ip, str)]
    # Windows gives link-local addresses to adapters that are not plugged in.
    return [host for host in found if not is_loopback(host) and not ipaddress.ip_address(host).is_link_local]


class Retries:
    """Pauses between tries, with jitter, that grow while nothing succeeds."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._since = time.monotonic()
        self.quick = 60  # enough for a full table to get through a relay one by one

    async def soon(self) -> None:
        if self.quick:
            self.quick -= 1
            await asyncio.sleep(random.uniform(0.02, 0.2))
        else:
            await self.later()

    async def later(self) -> None:
        await asyncio.sleep(pause_after(time.monotonic() - self._since) * random.uniform(0.5, 1.25))


def pause_after(seconds: float) -> float:
    """One second for the first five minutes, and half a minute after two and a half hours."""
    return min(30, max(1, seconds / 300))


class Owner(Handler, Protocol):
    def notice(self, words: Say) -> None: ...

    def keep(self) -> None:
        """The port, or the count of wrong guesses, has changed."""


class Entrance:
    """A table's door, opened late because its libraries take a moment to load. It words the door's troubles."""

    def __init__(
        self, relays: tuple[Address, ...], call: Call, later: Callable[[float, Callable[[], None]], None]
    ) -> None:
        self.relays, self._call, self._later = relays, call, later
        self.address: str | None = None  # to listen on; with none, only the relays lead here
        self.port = self.wrong_guesses = 0
        self._numbers: tuple[frozenset[str], str] = frozenset(), ""
        self._door: Door | None = None
        self._once_listening: Say | None = None
        self._tickets: set[Ticket] = set()
        self._down: set[Address] = set()
        self._told_down = False

    def open(self, owner: Owner, invitation: Invitation, name: str) -> None:
        from ludo_audio.network.door import Door

        self._owner = owner
        self.connected, self.received, self.disconnected = owner.connected, owner.received, owner.disconnected
        where, before = (self.relays, self.address, self.port), (self.wrong_guesses, self._numbers)
        self._door = Door(invitation, self._tickets, *where, self._call, self, name, *before)
        if self.wrong_guesses >= limits.GUESSES:
            self.invitation_closed()

    def close(self) -> None:
        self._down.clear()
        if self._door:
            self._door.close()

    def listen(self, address: str, done: Say | None = None) -> None:
        """`done` is told once it does listen."""
        self.address, self._once_listening = address, done or self._once_listening
        if self._door:
            self._door.listen(address, self.port)

    def renew(self, invitation: Invitation) -> None:
        self.wrong_guesses = 0
        if self._door:
            self._door.renew(invitation)

    def allow(self, tickets: Iterable[Ticket]) -> None:
        self._tickets = set(tickets)
        if self._door:
            self._door.allow(self._tickets)

    def keep_numbers(self, former: Iterable[str], at_port: str) -> None:
        if self._numbers != (numbers := (frozenset(former), at_port)):
            self._numbers = numbers
            if self._door:
                self._door.keep_numbers(*numbers)

    # What the door reports

    def listening(self, port: int) -> None:
        self.port = port
        self._owner.keep()
        if done := self._once_listening:
            self._once_listening = None
            self._owner.notice(done)

    def cannot_listen(self, port_is_taken: bool) -> None:
        address, port, self.address, self.port = self.address or "", self.port, None, 0
        if port_is_taken and port:
            self._owner.notice(say("port-taken", port=str(port)))
            self.listen(address)
        else:
            self._owner.notice(say("cannot-listen", address=address))

    def relay_changed(self, relay: Address, up: bool) -> None:
        if not up:
            self._down.add(relay)
            self._later(UNHEARD_SECONDS, lambda: self._tell_if_down(relay))
            return
        self._down.discard(relay)
        if self._told_down:
            self._told_down = False
            self._owner.notice(say("relay-is-back", relay=relay.host))

    def guessed_wrong(self, count: int) -> None:
        self.wrong_guesses = count
        self._owner.keep()

    def invitation_closed(self) -> None:
        self._owner.notice(say("invitation-closed"))

    def _tell_if_down(self, relay: Address) -> None:
        if self._down >= set(self.relays) and not self._told_down:  # while one answers, friends can still come
            self._told_down = True
            self._owner.notice(say("relay-is-down", relay=relay.host))
