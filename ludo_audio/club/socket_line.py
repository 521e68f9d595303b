"""One of aiohttp's WebSockets as a `Connection`. Sending never waits for the peer."""

import asyncio
import itertools
import json
import time

from aiohttp import WebSocketError, WSCloseCode, WSMsgType, web
from websockets.frames import Frame, Opcode

from ludo_audio.network import codec, limits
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
        self._request = request
        self._closing: asyncio.Task[bool] | None = None
        self._ended: Reason | None = None

    def send(self, message: Message) -> None:
        transport = self._request.transport
        if self._ended or self.socket.closed or transport is None or transport.is_closing():
            return
        # Past aiohttp's own sending, which would need a task for each message.
        transport.write(Frame(Opcode.TEXT, _encode(message).encode(errors="replace")).serialize(mask=False))
        if transport.get_write_buffer_size() > limits.BACKLOG:
            self._ended = Reason.NOT_READING
            transport.abort()

    def close(self, reason: Reason = Reason.CLOSED) -> None:
        if not self._ended:
            self._ended = reason
            code = WSCloseCode.SERVICE_RESTART if reason is Reason.LOST else WSCloseCode.OK
            self._closing = asyncio.create_task(self.socket.close(code=code, message=reason.encode(), drain=False))
            if transport := self._request.transport:  # for a peer that reads nothing
                asyncio.get_running_loop().call_later(2 * _CLOSING_SECONDS, transport.abort)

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
        if self._closing:
            await self._closing

    async def _read(self, handler: Handler) -> Reason:
        allowance = Allowance(limits.FROM_GUEST.burst, limits.FROM_GUEST.per_second, time.monotonic)
        for count in itertools.count():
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
        left = frame.type is WSMsgType.CLOSE and frame.data == WSCloseCode.OK
        return Reason.LEFT if left else Reason.LOST
