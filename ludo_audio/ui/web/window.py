"""The WebSocket to one open page."""

import asyncio
import json
import time
from contextlib import suppress

from aiohttp import WSMsgType, web

from ludo_audio.network import codec
from ludo_audio.network.codec import Junk
from ludo_audio.network.connection import Message
from ludo_audio.network.limits import Allowance, Dropped
from ludo_audio.text.words import Refusal, Words
from ludo_audio.ui.web import limits
from ludo_audio.ui.web.words import PageMessages

_CLOSING_SECONDS = 2.0


class Gone(Exception):
    """Nothing more will come from the page."""


class Window:
    def __init__(self, messages: PageMessages) -> None:
        self.messages = messages
        self.socket = web.WebSocketResponse(
            timeout=_CLOSING_SECONDS, heartbeat=limits.PING_SECONDS, max_msg_size=limits.MESSAGE, compress=False
        )
        self._waiting: asyncio.Queue[str | None] = asyncio.Queue()
        self._allowance = Allowance(*limits.MESSAGES, clock=time.monotonic)
        self._ended = False

    async def open(self, request: web.Request) -> None:
        await self.socket.prepare(request)
        self._transport, self._writer = request.transport, asyncio.create_task(self._write())

    def send(self, message: Message) -> None:
        if self._waiting.qsize() > limits.BACKLOG and self._transport:
            self._transport.abort()
        elif not self._ended:
            self._waiting.put_nowait(json.dumps(message, ensure_ascii=False, separators=(",", ":")))

    def end(self, why: Words | None = None) -> None:
        """Without a reason, the page takes it for a lost connection, and tries again."""
        if why:
            self.send({"frame": {}, "events": [{"type": "end", "text": self.messages.text(why)}]})
        self._ended = True
        self._waiting.put_nowait(None)

    async def read(self) -> Message:
        """Raises Gone, Junk, and a Refusal for a page that sends too much."""
        while True:
            frame = await self.socket.receive()
            if self._ended or frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
                raise Gone
            if not self._allowance.spend():
                raise Refusal("page-too-fast")
            try:
                message = codec.decode(frame.data.encode() if frame.type is WSMsgType.TEXT else frame.data)
            except Dropped:
                raise Junk from None
            if message.get("type") != "ping":
                return message
            self.send({"frame": {}, "events": []})  # a script cannot see the protocol's own pings

    async def close(self) -> None:
        self.end()
        with suppress(TimeoutError):
            async with asyncio.timeout(2 * _CLOSING_SECONDS):
                await self._writer

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while (text := await self._waiting.get()) is not None:
                await self.socket.send_str(text)
            await self.socket.close()
