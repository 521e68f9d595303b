"""The host's side: waits for guests on a port and on every relay, and lets in those who may come."""

import asyncio
import errno
import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from ludo_audio.network import background, handshake, limits, nearby, relay
from ludo_audio.network.addresses import Address
from ludo_audio.network.channel import Channel
from ludo_audio.network.connection import Call, DoorHandler, Failure, Reason, Refused, Ticket, Way
from ludo_audio.network.handshake import Hello
from ludo_audio.network.invitation import Invitation
from ludo_audio.network.limits import Allowance, Dropped
from ludo_audio.network.line import Line, Stream
from ludo_audio.network.routes import Retries


@dataclass
class _Guesses:
    invitation: Invitation
    wrong: int = 0
    under_way: int = 0


class Door:
    """Open from the moment it is made. No method blocks, and the handler runs through `call`."""

    def __init__(
        self,
        invitation: Invitation,
        tickets: Iterable[Ticket],
        relays: Iterable[Address],
        listen: str | None,
        port: int,
        call: Call,
        handler: DoorHandler,
        name: str = "",
        wrong_guesses: int = 0,
        numbers: tuple[frozenset[str], str] = (frozenset(), ""),
    ) -> None:
        self._name, self._id, self._relays = name, secrets.token_hex(8), tuple(dict.fromkeys(relays))
        self._guesses = _Guesses(invitation, wrong_guesses)
        self._former, self._at_port = numbers
        self._previous = invitation.table  # whoever calls it is told that their invitation is out of date
        self._listening: tuple[str, int] | None = None
        self._waits: dict[tuple[str, Address | None], set[asyncio.Task[None]]] = {}  # by number and relay
        self.allow(tickets)
        self._handler, self._report = handler, background.Reporter(call)
        self._tasks: set[asyncio.Task[None]] = set()
        self._servers: list[asyncio.Server] = []
        self._strangers: list[Line] = []
        self._channels: set[Channel] = set()
        self._relays_up: dict[Address, bool] = {}
        # One for each way in, so that a flood of knocks cannot keep a returning player out.
        self._handshakes = {
            way: Allowance(limits.HANDSHAKE_BURST, limits.HANDSHAKES_PER_SECOND, time.monotonic) for way in Way
        }
        if listen is not None:
            self.listen(listen, port)
        background.soon(self._follow_numbers)

    def listen(self, address: str, port: int) -> None:
        """For a door that does not listen yet, as after its port was taken. Port 0 takes any that is free."""
        if not self._report.stopped:
            background.soon(background.spawn, self._listen(address, port), self._tasks)

    def renew(self, invitation: Invitation) -> None:
        self._previous, self._guesses = self._table, _Guesses(invitation)
        background.soon(self._follow_numbers)

    def keep_numbers(self, former: frozenset[str], at_port: str) -> None:
        """Guests with a ticket still call these numbers. The port greets with `at_port`, or else the invitation's."""
        self._former, self._at_port = former, at_port
        background.soon(self._follow_numbers)

    def allow(self, tickets: Iterable[Ticket]) -> None:
        """These, and no others. A connection that another has opened stays open, so that the guest can be told why."""
        self._tickets = {ticket.id: ticket.secret for ticket in tickets}

    def close(self) -> None:
        """What was sent still goes out, and the handler hears nothing more."""
        self._report.stopped = True
        background.soon(self._close)

    @property
    def _table(self) -> str:
        return self._guesses.invitation.table

    def _follow_numbers(self) -> None:
        """Wait under each number at every relay, and announce it on this network."""
        numbers = () if self._report.stopped else {self._table, self._previous, *self._former}
        wanted = {(n, where) for n in numbers for where in (*self._relays, None) if where or self._listening}
        for key in self._waits.keys() - wanted:
            for task in self._waits.pop(key):
                background.soon(task.cancel)
        for number, address in wanted - self._waits.keys():
            wait = self._wait_on(address, number) if address else self._announce(number)
            background.spawn(wait, self._waits.setdefault((number, address), set()))

    async def _announce(self, number: str) -> None:
        assert self._listening
        await nearby.announce(number, self._id + number, self._name, *self._listening)

    def _close(self) -> None:
        self._follow_numbers()
        for server in self._servers:
            server.close()
        for task in self._tasks:
            background.soon(task.cancel)  # a task that is cancelled before its first step would not clean up

    async def _listen(self, address: str, port: int) -> None:
        try:
            server = await asyncio.start_server(lambda *stream: self._accept(stream, None), address, port)
        except OSError as error:
            self._report(self._handler.cannot_listen, error.errno in (errno.EADDRINUSE, errno.EACCES))
            return
        self._servers.append(server)
        if self._report.stopped:
            server.close()
            return
        port = server.sockets[0].getsockname()[1]
        self._report(self._handler.listening, port)
        self._listening = address, port
        self._follow_numbers()

    async def _wait_on(self, address: Address, number: str) -> None:
        retries = Retries()
        pairings = Allowance(4 * limits.HANDSHAKE_BURST, 2 * limits.HANDSHAKES_PER_SECOND, time.monotonic)
        is_up = partial(self._note_relay, address, number, up=True)
        while True:
            try:
                stream = await relay.pair(address, number, relay.HOST_SIDE, relay.RENEW_SECONDS, is_up)
            except Dropped:
                if not retries.quick:
                    self._note_relay(address, number, up=False)
                await retries.soon()
            except Refused:
                self._note_relay(address, number, up=False)
                await retries.later()
            else:
                retries.reset()
                if stream:
                    is_up()
                    self._accept(stream, number)
                    while not pairings.spend():
                        await asyncio.sleep(0.1)

    def _note_relay(self, address: Address, number: str, *, up: bool) -> None:
        if number == self._table and self._relays_up.get(address) != up:
            self._relays_up[address] = up
            self._report(self._handler.relay_changed, address, up)

    def _accept(self, stream: Stream, relayed: str | None) -> None:
        """`relayed` is the number under which a relay has brought it."""
        if self._report.stopped:
            stream[1].transport.abort()
            return
        self._strangers = [stranger for stranger in self._strangers if not stranger.is_gone]
        if len(self._strangers) >= limits.HANDSHAKES:
            self._strangers.pop(0).cut(Reason.LOST)  # the oldest, so that idle sockets cannot block the door
        self._strangers.append(Line(stream, hosting=True))
        background.spawn(self._serve(self._strangers[-1], relayed), self._tasks)

    async def _serve(self, line: Line, relayed: str | None) -> None:
        channel = None
        try:
            async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
                channel = await self._admit(line, relayed)
            self._channels.add(channel)
            if line in self._strangers:
                self._strangers.remove(line)
            await channel.serve(self._handler, self._report)
        except Refused as refusal:
            handshake.refuse(line, refusal)
        except Dropped as dropped:
            line.close(dropped.reason)
        except TimeoutError:
            line.cut(Reason.LOST)
        finally:
            line.close()
            if channel:
                self._channels.discard(channel)

    async def _admit(self, line: Line, relayed: str | None) -> Channel:
        # A relay's caller is told no number but the one that it has called.
        numbers = [self._table, *sorted(self._former)] if self._former and not relayed else []
        hello = await handshake.greet(line, relayed or self._at_port or self._table, self._id, numbers)
        if hello.way is Way.INVITATION and relayed not in (None, self._table):
            raise Refused(Failure.WRONG_INVITATION)
        if hello.way is Way.KNOCK and relayed:
            raise Refused(Failure.NOBODY_THERE)
        self._check_room(hello)
        if hello.way is Way.INVITATION:
            channel = await self._take_guess(line, hello)
        else:
            secret = "" if hello.ticket is None else self._tickets.get(hello.ticket)
            if secret is None:
                raise Refused(Failure.UNKNOWN_TICKET)
            self._spend_handshake(hello.way)
            channel = await handshake.challenge(line, hello, secret)
        self._check_room(hello)  # again, since others came and went meanwhile
        for old in self._channels:
            if hello.way is Way.TICKET and old.ticket == hello.ticket:
                old.line.close(Reason.REPLACED)
        handshake.welcome(channel)
        return channel

    def _check_room(self, hello: Hello) -> None:
        if hello.way is Way.TICKET:
            if hello.ticket not in self._tickets:
                raise Refused(Failure.UNKNOWN_TICKET)
        elif sum(channel.way is hello.way for channel in self._channels) >= limits.CONNECTIONS:
            raise Refused(Failure.TOO_MANY_CONNECTIONS)

    async def _take_guess(self, line: Line, hello: Hello) -> Channel:
        guesses = self._guesses
        if guesses.wrong >= limits.GUESSES:
            raise Refused(Failure.CLOSED_INVITATION)
        if guesses.wrong + guesses.under_way >= limits.GUESSES:
            raise Refused(Failure.TOO_MANY_CONNECTIONS, retry=True)
        self._spend_handshake(hello.way)
        guesses.under_way += 1
        try:
            channel = await handshake.challenge(line, hello, guesses.invitation.secret)
        except BaseException:
            guesses.wrong += 1
            self._report(self._tell_wrong, guesses, guesses.wrong)
            raise
        finally:
            guesses.under_way -= 1
        if guesses is not self._guesses:
            raise Refused(Failure.WRONG_INVITATION)
        return channel

    def _tell_wrong(self, guesses: _Guesses, count: int) -> None:
        if guesses is self._guesses:
            self._handler.guessed_wrong(count)
            if count == limits.GUESSES:
                self._handler.invitation_closed()

    def _spend_handshake(self, way: Way) -> None:
        if not self._handshakes[way].spend():
            raise Refused(Failure.TOO_MANY_CONNECTIONS, retry=True)
