"""A WebSocket over a stream that is already open, direct or relayed. Sending never waits for the peer."""

import asyncio
import time
from collections import deque
from contextlib import suppress

from websockets.client import ClientProtocol
from websockets.exceptions import PayloadTooBig
from websockets.frames import Close, CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import Event, State
from websockets.server import ServerProtocol
from websockets.uri import parse_uri

from ludo_audio.network import background, limits
from ludo_audio.network.connection import Reason
from ludo_audio.network.limits import Allowance, Dropped

Stream = tuple[asyncio.StreamReader, asyncio.StreamWriter]
_TAG = 16  # bytes that encryption adds
_CHUNK = 16 << 10
_LINGER_SECONDS = 5


class Line:
    def __init__(self, stream: Stream, *, hosting: bool) -> None:
        self._reader, self._writer = stream
        allowed = limits.FROM_GUEST if hosting else limits.FROM_HOST
        self._allowance = Allowance(allowed.burst, allowed.per_second, time.monotonic)
        self._events: deque[Event] = deque()
        self._protocol = (
            ServerProtocol(origins=[None], max_size=allowed.message + _TAG)  # web pages send an origin
            if hosting
            else ClientProtocol(parse_uri("ws://ludo-audio/"), max_size=allowed.message + _TAG)
        )
        self._ended: Reason | None = None
        self._reading = asyncio.Lock()
        self._patience: asyncio.Timeout | None = None  # of the read that is under way
        self.hosting = hosting

    async def open(self) -> None:
        if isinstance(self._protocol, ClientProtocol):
            self._protocol.send_request(self._protocol.connect())
            self._flush()
        size = 0
        while not self._events:
            size += await self._read()
            if size > _CHUNK and not self._events:
                raise Dropped(Reason.TOO_LARGE)
        first = self._events.popleft()
        if isinstance(self._protocol, ServerProtocol) and isinstance(first, Request):
            if self._protocol.state is State.CONNECTING:
                self._protocol.send_response(self._protocol.accept(first))
            self._flush()
        if self._protocol.handshake_exc:
            raise Dropped(Reason.JUNK)

    def send(self, data: bytes) -> None:
        if self._is_open:
            self._protocol.send_binary(data)
            self._flush()

    async def receive(self) -> bytes:
        while True:
            while not self._events:
                await self._read()
            frame = self._events.popleft()
            if self._ended:
                raise Dropped(self._ended)
            if not isinstance(frame, Frame) or not frame.fin or frame.opcode in (Opcode.TEXT, Opcode.CONT):
                raise Dropped(Reason.JUNK)
            if not self._allowance.spend(len(frame.data) + limits.FRAME_COST):
                raise Dropped(Reason.TOO_FAST)
            if frame.opcode is Opcode.BINARY:
                return bytes(frame.data)
            if frame.opcode is Opcode.CLOSE:
                raise Dropped(_reason(Close.parse(frame.data)))

    def keep_pinging(self) -> None:
        """Both ends ping whatever they hear, so one that is busy receiving is not taken for dead."""
        if self._is_open:
            self._protocol.send_ping(b"")
            self._flush()
            background.loop().call_later(limits.PING_SECONDS, self.keep_pinging)

    def close(self, reason: Reason = Reason.CLOSED) -> None:
        if self._ended:
            return
        if self._is_open:
            self._protocol.send_close(CloseCode.NORMAL_CLOSURE, reason)
            self._flush()
        self._ended = self._ended or reason
        if self._patience and not self._patience.expired():
            self._patience.reschedule(0)
        background.farewell(self._linger())

    def cut(self, reason: Reason) -> None:
        """Ends at once, and throws away what is unsent."""
        self._ended = self._ended or reason
        self._writer.transport.abort()

    @property
    def is_gone(self) -> bool:
        return self._writer.is_closing()

    @property
    def _is_open(self) -> bool:
        return not self._ended and self._protocol.state is State.OPEN

    async def _read(self) -> int:
        if error := self._protocol.parser_exc or self._protocol.handshake_exc:
            raise Dropped(Reason.TOO_LARGE if isinstance(error, PayloadTooBig) else Reason.JUNK)
        data = b""
        if not self._ended:
            with suppress(OSError):
                async with self._reading, asyncio.timeout(limits.SILENCE_SECONDS) as self._patience:
                    try:
                        data = await self._reader.read(_CHUNK)
                    finally:
                        self._patience = None
        if self._ended:
            raise Dropped(self._ended)
        if not data:
            self.cut(Reason.LOST)
            raise Dropped(Reason.LOST)
        self._protocol.receive_data(data)
        self._events.extend(self._protocol.events_received())
        self._flush()
        return len(data)

    def _flush(self) -> None:
        data = b"".join(self._protocol.data_to_send())
        if data and not self.is_gone:
            self._writer.write(data)
            if self._writer.transport.get_write_buffer_size() > limits.BACKLOG:
                self.cut(Reason.NOT_READING)

    async def _linger(self) -> None:
        """Closing a socket with unread bytes resets it, and the peer could lose what was sent last."""
        with suppress(OSError):
            self._writer.write_eof()
            async with asyncio.timeout(_LINGER_SECONDS), self._reading:
                for _ in range(256):
                    if not await self._reader.read(_CHUNK):
                        break
        self._writer.transport.abort()


def _reason(close: Close) -> Reason:
    if close.code == CloseCode.MESSAGE_TOO_BIG:
        return Reason.TOO_LARGE
    if close.code == CloseCode.PROTOCOL_ERROR:
        return Reason.JUNK
    return Reason(close.reason) if close.reason in [*Reason] and close.reason != Reason.CLOSED else Reason.LEFT
