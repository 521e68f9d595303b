"""The console's way to a club: a WebSocket, under TLS for https, that comes back by itself."""

import asyncio
import random
import ssl
from contextlib import suppress
from functools import cache
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from ludo_audio.network import background, codec, limits
from ludo_audio.network.clubs import LOBBY, TABLE, is_at_home, reason_for
from ludo_audio.network.connection import Call, DialerHandler, Failure, Message, Reason, Ticket, Way
from ludo_audio.network.limits import Allowance, Dropped

_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 4.0
_OPENING_SECONDS = 10
_PING_AT_TABLE, _PING_IN_LOBBY = 10, 30


class OverTheNetwork:
    only = None

    def call(self, club: str, token: str, path: str, call: Call, handler: DialerHandler) -> "ClubCaller":
        return ClubCaller(club, token, path, call, handler)


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        return exc  # the token is for this address alone


@cache
def _system_trust() -> ssl.SSLContext:
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class _Line:
    way, ticket = Way.TICKET, None

    def __init__(self) -> None:
        self.outgoing: asyncio.Queue[bytes | Reason] = asyncio.Queue()
        self.closed: Reason | None = None

    def send(self, message: Message) -> None:
        if len(data := codec.encode(message)) > limits.FROM_GUEST.message:
            raise ValueError("the message is too large")
        background.soon(self.outgoing.put_nowait, data)

    def close(self, reason: Reason = Reason.CLOSED) -> None:
        self.closed = self.closed or reason
        background.soon(self.outgoing.put_nowait, reason)


class ClubCaller:
    _connect = _Connect

    def __init__(self, club: str, token: str, path: str, call: Call, handler: DialerHandler) -> None:
        self.table: str | None = None if path == LOBBY else path.removeprefix(TABLE)
        self._club, self._token, self._path, self._handler = club, token, path, handler
        self._report = background.Reporter(call)
        self._line: _Line | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        background.soon(lambda: background.spawn(self._keep_calling(), self._tasks))

    def use_ticket(self, ticket: Ticket) -> None:
        """The device's token is all that a club asks for."""

    def close(self) -> None:
        self._report.stopped = True
        background.soon(self._stop)

    def _stop(self) -> None:
        if self._line:
            self._line.close()
            background.farewell(self._ended())
        else:
            for task in self._tasks:
                task.cancel()

    async def _ended(self) -> None:
        await asyncio.gather(*self._tasks)

    async def _keep_calling(self) -> None:
        pause, clock = _FIRST_PAUSE, background.loop().time
        while not self._report.stopped:
            try:
                socket = await self._open()
            except (OSError, WebSocketException, ValueError, EOFError, ImportError) as error:
                self._report(self._handler.failed, _failure(error))
            else:
                opened = clock()
                if await self._talk(socket) is not Reason.LOST:
                    return
                pause = _FIRST_PAUSE if clock() - opened > 1 else pause
            # By chance, so that all the members of a club that starts again do not call at one instant.
            await asyncio.sleep(pause * random.uniform(0.5, 1))
            pause = min(2 * pause, _LONGEST_PAUSE)

    async def _open(self) -> ClientConnection:
        parts = urlsplit(self._club)
        return await self._connect(
            f"ws{self._club.removeprefix('http')}{self._path}",
            additional_headers={"Authorization": f"Bearer {self._token}"},
            ssl=_system_trust() if parts.scheme == "https" else None,
            proxy=None if is_at_home(parts.hostname or "") else True,
            compression=None,
            open_timeout=_OPENING_SECONDS,
            close_timeout=1,
            ping_interval=_PING_AT_TABLE if self.table else _PING_IN_LOBBY,
            ping_timeout=limits.SILENCE_SECONDS,
            max_size=limits.FROM_HOST.message,
        )

    async def _talk(self, socket: ClientConnection) -> Reason:
        self._line = line = _Line()
        allowance = Allowance(limits.FROM_HOST.burst, limits.FROM_HOST.per_second, background.loop().time)
        writer = asyncio.create_task(_write(socket, line))
        self._report(self._handler.connected, line)
        try:
            while True:
                data = await socket.recv(decode=False)
                if not allowance.spend(len(data) + limits.FRAME_COST):
                    raise Dropped(Reason.TOO_FAST)
                if not line.closed:
                    self._report(self._handler.received, line, codec.decode(data))
        except Dropped as dropped:
            reason = dropped.reason
        except ConnectionClosed as closed:
            reason = reason_for(closed.rcvd.code, closed.rcvd.reason) if closed.rcvd else Reason.LOST
        finally:
            self._line = None
            writer.cancel()
        self._report(self._handler.disconnected, line, reason := line.closed or reason)
        await socket.close(reason=reason)
        return reason


async def _write(socket: ClientConnection, line: _Line) -> None:
    with suppress(ConnectionClosed):
        while isinstance(data := await line.outgoing.get(), bytes):
            await socket.send(data, text=True)
        await socket.close(reason=data)


def _failure(error: Exception) -> Failure:
    if isinstance(error, ssl.SSLCertVerificationError):
        return Failure.BAD_CERTIFICATE
    if isinstance(error, InvalidStatus) and error.response.status_code == 429:
        return Failure.TOO_MANY_CONNECTIONS
    return Failure.NOBODY_THERE
