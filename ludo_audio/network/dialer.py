"""The guest's side: looks for a table by every route at once, and with a ticket comes back after every drop."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from ludo_audio.network import background, handshake, limits, nearby, relay
from ludo_audio.network.addresses import Address
from ludo_audio.network.channel import Channel
from ludo_audio.network.connection import Call, DialerHandler, Failure, NearbyTable, Reason, Refused, Ticket
from ludo_audio.network.handshake import Credential
from ludo_audio.network.invitation import Invitation
from ludo_audio.network.limits import Allowance, Dropped
from ludo_audio.network.line import Line, Stream
from ludo_audio.network.routes import Retries, connect

ABSENT_SECONDS = 5.0  # of silence at a relay, which is all that an absent table gives
NEARBY_SECONDS = 3.0
_ROUND_SECONDS = 30.0  # how long to keep trying while the relay joins other guests first
_MOST_GUESSES = 3  # in one search, because each lets a false host test one guess of its own
_MOST_EXCHANGES = 2 * _MOST_GUESSES  # busy or not, as each can be timed. A door greets in two ways: by relay and port
_SECOND_LOOKS = 10  # a relay picks among tables of the same number by chance


class Dialer:
    """Dials from the moment it is made. No method blocks, and the handler runs through `call`.

    Without a ticket it makes one attempt. With one it keeps trying, and `failed` tells each new cause.
    `table` may be None for a knock at an address, and is known once connected.
    """

    def __init__(
        self,
        table: str | None,
        credential: Credential,
        relays: Iterable[Address],
        address: Address | None,
        nearby: bool,
        call: Call,
        handler: DialerHandler,
    ) -> None:
        self.table, self._credential = table, credential
        self._relays, self._address, self._nearby = tuple(dict.fromkeys(relays)), address, nearby
        self._handler, self._report = handler, background.Reporter(call)
        self._has_ticket = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()
        background.soon(background.spawn, self._run(), self._tasks)

    def use_ticket(self, ticket: Ticket) -> None:
        """For every later connection. If the first has already dropped, dialling starts again."""
        self._credential = ticket
        background.soon(self._has_ticket.set)

    def close(self) -> None:
        """What was sent still goes out, and the handler hears nothing more."""
        self._report.stopped = True
        background.soon(lambda: [task.cancel() for task in self._tasks])

    async def _run(self) -> None:
        comebacks = Allowance(burst=10, per_second=0.5, clock=time.monotonic)  # in case the host drops us each time
        while True:
            search = _Search(self.table, self._credential, partial(self._report, self._handler.failed))
            if channel := await search.run(self._relays, self._address, self._nearby):
                self.table = search.table
                if await channel.serve(self._handler, self._report) is Reason.REPLACED:
                    return  # two games with one ticket would push each other out for ever
            elif isinstance(search.credential, Ticket):
                return  # there is no way to look
            if not isinstance(self._credential, Ticket):
                await self._has_ticket.wait()
            await asyncio.sleep(random.uniform(0, 0.1))
            while not comebacks.spend():
                await asyncio.sleep(0.5)


class _Search:
    """One look for the table. The routes race to its greeting, and then take turns, so only one guess is spent."""

    def __init__(self, table: str | None, credential: Credential, failed: Callable[[Failure], None]) -> None:
        self.table, self.credential, self._failed = table, credential, failed
        self._persistent = isinstance(credential, Ticket)
        self._turn = asyncio.Lock()
        self._guessed: dict[str, Failure] = {}  # by the id of the door
        self._unanswered: dict[bytes, handshake.Opening] = {}  # by the greeting of a host that was busy
        self._exchanges = 0
        self._verdicts: dict[Address | str, Failure | None] = {}  # by relay, or the name of another route
        self._told: Failure | None = None
        self._channel: Channel | None = None
        self._routes: set[asyncio.Task[None]] = set()

    async def run(self, relays: tuple[Address, ...], address: Address | None, look_nearby: bool) -> Channel | None:
        routes: dict[Address | str, Callable[[], Awaitable[Failure]]] = {}
        if address:
            routes["address"] = partial(self._at_address, address)
        if self.table and look_nearby and nearby.may_search():
            routes["nearby"] = partial(self._nearby, self.table)
        if self.table and self.credential:
            routes |= {where: partial(self._at_relay, where, self.table, Retries()) for where in relays}
        if not routes:
            self._failed(Failure.NO_WAY_TO_LOOK)
            return None
        self._verdicts = dict.fromkeys(routes)
        try:
            await asyncio.wait([background.spawn(self._follow(*route), self._routes) for route in routes.items()])
        except asyncio.CancelledError:
            self._stop()
            if self._channel:
                self._channel.line.close()
            raise
        return self._channel

    def _stop(self) -> None:
        for task in self._routes:
            task.cancel()

    async def _follow(self, name: Address | str, route: Callable[[], Awaitable[Failure]]) -> None:
        while not self._channel:
            self._conclude(name, await route())
            if not self._persistent:
                return
            if not isinstance(name, Address):
                await asyncio.sleep(random.uniform(0.5, 1.25))

    def _conclude(self, route: Address | str, verdict: Failure) -> None:
        self._verdicts[route] = verdict
        verdicts = [failure for failure in self._verdicts.values() if failure]
        if self._channel or len(verdicts) < len(self._verdicts):
            return
        if any(isinstance(where, Address) and what is Failure.NOBODY_THERE for where, what in self._verdicts.items()):
            # One relay works, so neither the others nor the network are to blame.
            verdicts = [failure for failure in verdicts if failure not in (Failure.RELAY_DOWN, Failure.NO_NETWORK)]
        if (failure := _most_telling(verdicts)) is not self._told:
            self._told = failure
            self._failed(failure)

    async def _at_address(self, address: Address) -> Failure:
        retries = Retries()
        while True:
            try:
                await self._enter(await connect(address, otherwise=Failure.NOBODY_THERE))
            except Refused as refusal:
                if not refusal.retry or not retries.quick:
                    return refusal.failure
                await retries.soon()
            except Dropped:
                return Failure.NOBODY_THERE

    async def _nearby(self, table: str) -> Failure:
        verdicts = []

        async def visit(found: NearbyTable) -> None:
            # An announced address that cannot be reached says nothing about our own network.
            if found.table == table and (verdict := await self._at_address(found.address)) is not Failure.NO_NETWORK:
                verdicts.append(verdict)

        async with nearby.browse() as survey:
            if not survey:
                return Failure.NO_NETWORK
            # A browser hears a returning host at once. It is replaced now and then, in case the network has changed.
            for _ in range(10 if self._persistent else 1):
                verdicts[:] = [Failure.NOBODY_THERE]
                await survey(visit, NEARBY_SECONDS)
                self._conclude("nearby", _most_telling(verdicts))
        return _most_telling(verdicts)

    async def _at_relay(self, address: Address, table: str, retries: Retries) -> Failure:
        last = self._verdicts[address]
        if last not in (None, Failure.NOBODY_THERE):
            await retries.later()
        # Waiting at the relay costs it least, and joins us the moment that the host is back.
        seconds = relay.RENEW_SECONDS if last is Failure.NOBODY_THERE else ABSENT_SECONDS
        refusals: list[Failure] = []
        verdict, end = Failure.RELAY_DOWN, time.monotonic() + _ROUND_SECONDS
        while time.monotonic() < end:
            try:
                if not (stream := await relay.pair(address, table, relay.GUEST_SIDE, seconds)):
                    retries.reset()
                    return _most_telling([*refusals, Failure.NOBODY_THERE])
                verdict = Failure.NOBODY_THERE
                await self._enter(stream)
            except Refused as refusal:
                verdict = refusal.failure
                if verdict in (Failure.RELAY_DOWN, Failure.NO_NETWORK):
                    break
                if not refusal.retry:
                    refusals.append(verdict)
            except Dropped:
                pass  # most often another guest was joined first
            if not retries.quick or len(refusals) > _SECOND_LOOKS or refusals.count(Failure.NOBODY_THERE) > 1:
                break
            await retries.soon()
        return _most_telling([*refusals, verdict])

    async def _enter(self, stream: Stream) -> None:
        """On success all routes are cancelled, this one too."""
        line = Line(stream, hosting=False)
        try:
            async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
                greeting = await handshake.hear_greeting(line)
            invited = isinstance(self.credential, Invitation)
            if self.table not in (None, *greeting.numbers[: 1 if invited else None]):
                raise Refused(Failure.WRONG_INVITATION if invited else Failure.NOBODY_THERE)
            async with self._turn, asyncio.timeout(limits.HANDSHAKE_SECONDS):
                if not self._channel:
                    self._channel = await self._guess_once(line, greeting)
                    self.table = self.table or greeting.table
        except TimeoutError:
            line.cut(Reason.LOST)
            raise Refused(Failure.NOBODY_THERE) from None
        finally:
            if not self._channel or self._channel.line is not line:
                line.close()
        self._stop()
        raise asyncio.CancelledError

    async def _guess_once(self, line: Line, greeting: handshake.Greeting) -> Channel:
        if not isinstance(self.credential, Invitation):
            return await self._exchange_keys(line, greeting)
        if greeting.door in self._guessed or len(self._guessed) >= _MOST_GUESSES:
            raise Refused(self._guessed.get(greeting.door, Failure.WRONG_INVITATION))
        self._guessed[greeting.door] = Failure.NOBODY_THERE  # if the line drops halfway, the guess is still spent
        try:
            return await self._exchange_keys(line, greeting)
        except Refused as refusal:
            if refusal.retry:
                del self._guessed[greeting.door]
            else:
                self._guessed[greeting.door] = refusal.failure
            raise

    async def _exchange_keys(self, line: Line, greeting: handshake.Greeting) -> Channel:
        """A host that says it is busy gets the same half again, or it could have us work with the secret at will."""
        if (half := self._unanswered.pop(greeting.data, None)) is None:
            if self._exchanges >= _MOST_EXCHANGES and isinstance(self.credential, Invitation):
                raise Refused(Failure.TOO_MANY_CONNECTIONS)
            self._exchanges += 1
            half = handshake.opening(greeting, self.credential)
        try:
            return await handshake.enter(line, greeting, self.credential, half)
        except Refused as refusal:
            if refusal.retry and len(self._unanswered) < _MOST_EXCHANGES:
                self._unanswered[greeting.data] = half
            raise


def _most_telling(failures: Iterable[Failure]) -> Failure:
    return min(failures, key=[*Failure].index)
