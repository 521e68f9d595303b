"""Encrypted messages over a line: ChaCha20-Poly1305, with a key for each direction and counters as nonces."""

import itertools

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from ludo_audio.network import background, codec, limits
from ludo_audio.network.connection import Handler, Message, Reason, Way
from ludo_audio.network.limits import Dropped
from ludo_audio.network.line import Line


class _Direction:
    def __init__(self, key: bytes, sender: bytes) -> None:
        self._cipher = ChaCha20Poly1305(HKDF(SHA256(), 32, salt=None, info=b"ludo-audio " + sender).derive(key))
        self._nonces = (count.to_bytes(12) for count in itertools.count())

    def seal(self, data: bytes) -> bytes:
        return self._cipher.encrypt(next(self._nonces), data, None)

    def unseal(self, data: bytes) -> bytes:
        try:
            return self._cipher.decrypt(next(self._nonces), data, None)
        except InvalidTag:
            raise Dropped(Reason.JUNK) from None


class Channel:
    """The real `Connection`. Only `send` and `close` are for the game's thread."""

    def __init__(self, line: Line, key: bytes, way: Way, ticket: str | None) -> None:
        self.line, self.way, self.ticket = line, way, ticket
        host, guest = _Direction(key, b"host"), _Direction(key, b"guest")
        self._outgoing, self.incoming = (host, guest) if line.hosting else (guest, host)
        self._largest = (limits.FROM_HOST if line.hosting else limits.FROM_GUEST).message
        self._closed = False

    def send(self, message: Message) -> None:
        data = codec.encode(message)
        if len(data) > self._largest:
            raise ValueError(f"the message has {len(data)} bytes, and {self._largest} are allowed")
        background.soon(self.write, data)

    def close(self, reason: Reason = Reason.CLOSED) -> None:
        self._closed = True
        background.soon(self.line.close, reason)

    def write(self, data: bytes) -> None:
        self.line.send(self._outgoing.seal(data))

    async def serve(self, handler: Handler, report: background.Reporter) -> Reason:
        """Hands messages to the game until the connection ends."""

        def deliver(message: Message) -> None:
            if not self._closed:
                handler.received(self, message)

        reason = Reason.CLOSED
        report(handler.connected, self)
        self.line.keep_pinging()
        try:
            while True:
                report(deliver, codec.decode(self.incoming.unseal(await self.line.receive())))
        except Dropped as dropped:
            reason = dropped.reason
        finally:
            self.line.close(reason)
            report(handler.disconnected, self, reason)
        return reason
