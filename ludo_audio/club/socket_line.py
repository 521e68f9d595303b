"""One of aiohttp's WebSockets as a `Connection`. Sending never waits for the peer."""

import asyncio
import json
import time
from collections import deque
from contextlib import suppress

from aiohttp import WebSocketError, WSCloseCode, WSMsgType, web

from ludo_audio.network import codec, limits
from ludo_audio.network.clubs import reason_for
from ludo_audio.network.connection import Handler, Message, Reason, Way
from ludo_audio.network.limits import Allowance, Dropped

_SILENCE_SECONDS = 45  # before a ping; a member's own come sooner
_CLOSING_SECONDS = 2
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class SocketLine:
    way, ticket = Way.TICKET, None

    def __init__(self, request: web.Request) -> None:
        self.socket = web.WebSocketResponse(
            compress=False,
            max_msg_size=limits.FROM_GUEST.message,
            heartbeat=_SILENCE_SECONDS,
            timeout=_CLOSING_SECONDS,
        )
        self._request, self._backlog = request, 0
        self._unsent: deque[bytes] | None = None  # while a task is writing
        self._writer: asyncio.Task[None] | None = None
        self._ended: Reason | None = None

    def send(self, message: Message) -> None:
        if self._ended:
            return
        data = _encode(message).encode(errors="replace")
        self._backlog += len(data)
        if self._backlog > limits.BACKLOG:
            self._ended = Reason.NOT_READING
            self._cut()
        else:
            self._writing().append(data)

    def close(self, reason: Reason = Reason.CLOSED) -> None:
        if not self._ended:
            self._ended = reason
            self._writing()
            asyncio.get_running_loop().call_later(2 * _CLOSING_SECONDS, self._cut)  # a peer that reads nothing

    async def serve(self, handler: Handler) -> None:
        await self.socket.prepare(self._request)
        reason = Reason.LOST
        try:
            handler.connected(self)
            reason = await self._read(handler)
        except Dropped as dropped:
            self.close(dropped.reason)
        finally:
            self._ended = self._ended or reason
            handler.disconnected(self, self._ended)
        if self._writer:
            await self._writer

    async def _read(self, handler: Handler) -> Reason:
        allowance = Allowance(limits.FROM_GUEST.burst, limits.FROM_GUEST.per_second, time.monotonic)
        for count in range(2**62):
            frame = await self.socket.receive()
            if self._ended or frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
                break
            data = frame.data.encode() if isinstance(frame.data, str) else frame.data
            if not allowance.spend(len(data) + limits.FRAME_COST):
                raise Dropped(Reason.TOO_FAST)
            handler.received(self, codec.decode(data))
            if count % 4 == 3:
                await asyncio.sleep(0)  # frames that have piled up would be read with no turn for anyone else
        if isinstance(frame.data, WebSocketError):
            return Reason.TOO_LARGE if frame.data.code == WSCloseCode.MESSAGE_TOO_BIG else Reason.JUNK
        # What a member says of why they closed is not believed.
        left = frame.type is WSMsgType.CLOSE and reason_for(frame.data, "") is Reason.LEFT
        return Reason.LEFT if left else Reason.LOST

    def _writing(self) -> deque[bytes]:
        if self._unsent is None:
            self._unsent = deque()
            self._writer = asyncio.create_task(self._write(self._unsent))
        return self._unsent

    async def _write(self, unsent: deque[bytes]) -> None:
        with suppress(OSError):
            while unsent:
                await self.socket.send_frame(data := unsent.popleft(), WSMsgType.TEXT)
                self._backlog -= len(data)
            if self._ended:
                code = WSCloseCode.SERVICE_RESTART if self._ended is Reason.LOST else WSCloseCode.OK
                await self.socket.close(code=code, message=self._ended.encode())
        self._unsent = self._writer = None

    def _cut(self) -> None:
        if transport := self._request.transport:
            transport.abort()
