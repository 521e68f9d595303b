"""The handshake and the channel, byte for byte as docs/developing/handshake.md has them."""

import asyncio
import re
from functools import partial
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from spake2 import SPAKE2_A, SPAKE2_B

from ludo_audio.network import handshake
from ludo_audio.network.connection import Failure
from ludo_audio.network.limits import Dropped
from tests.network.peers import INVITATION, TICKET

PAGE = Path(__file__).parents[2] / "docs" / "developing" / "handshake.md"
CREDENTIALS = {"invitation": INVITATION, "ticket": TICKET, "knock": None}
WAYS = pytest.mark.parametrize("way", CREDENTIALS)


class Vector:
    def __init__(self, way):
        blocks = dict(re.findall(r"^## ([^\n]+)\n\n```text\n(.*?)```", PAGE.read_text("utf-8"), re.M | re.S))
        self.values = dict(re.findall(r"^(.+?): *(.*)", blocks["For every way in"] + blocks[f"By {way}"], re.M))

    def text(self, name):
        return self.values[name].encode()

    def bytes(self, name):
        return bytes.fromhex(self.values[name])

    def entropy(self, side):
        return lambda count: self.bytes(f"{side} entropy") * count

    def sent_by(self, side):
        half = b'"spake2":"%b"}' % self.text(f"{side} half")
        first = [self.text("greeting"), b"{" + half] if side == "host" else [self.text("identity")[:-1] + b"," + half]
        return [*first, self.bytes(f"{side} proof"), self.bytes(f"{side} sealed")]


class ScriptedLine:
    def __init__(self, arriving, *, hosting):
        self.arriving, self.hosting, self.sent = list(arriving), hosting, []
        self.send = self.sent.append

    async def open(self):
        pass

    async def receive(self):
        return self.arriving.pop(0)


@pytest.fixture
def vector(way, monkeypatch):
    vector = Vector(way)
    monkeypatch.setattr(handshake, "SPAKE2_A", partial(SPAKE2_A, entropy_f=vector.entropy("guest")))
    monkeypatch.setattr(handshake, "SPAKE2_B", partial(SPAKE2_B, entropy_f=vector.entropy("host")))
    return vector


async def as_host(line, vector):
    hello = await handshake.greet(line, INVITATION.table, "0123456789abcdef")
    handshake.welcome(channel := await handshake.challenge(line, hello, vector.values["password"]))
    return channel


async def as_guest(line, way):
    return await handshake.enter(line, await handshake.hear_greeting(line), CREDENTIALS[way])


@WAYS
def test_the_vector_follows_from_the_pages_own_recipe(vector):
    for side, other, exchange in (("guest", "host", SPAKE2_A), ("host", "guest", SPAKE2_B)):
        identities = {"idA": vector.text("identity"), "idB": vector.text("greeting")}
        half = exchange(vector.text("password"), **identities, entropy_f=vector.entropy(side))
        assert half.start() == vector.bytes(f"{side} half")
        assert half.finish(vector.bytes(f"{other} half")) == vector.bytes("key")
        key = HKDF(SHA256(), 32, salt=None, info=f"ludo-audio {side}".encode()).derive(vector.bytes("key"))
        assert key == vector.bytes(f"{side} key")
        for count, (plain, sealed) in enumerate([(b"{}", "proof"), (vector.text(f"{side} says"), "sealed")]):
            assert ChaCha20Poly1305(key).encrypt(count.to_bytes(12), plain, None) == vector.bytes(f"{side} {sealed}")


@WAYS
@pytest.mark.parametrize(("side", "other"), [("host", "guest"), ("guest", "host")])
def test_each_side_sends_and_reads_the_vector(vector, way, side, other):
    line = ScriptedLine(vector.sent_by(other), hosting=side == "host")
    channel = asyncio.run(as_host(line, vector) if line.hosting else as_guest(line, way))
    channel.write(vector.text(f"{side} says"))
    assert line.sent == vector.sent_by(side)
    assert channel.incoming.unseal(*line.arriving) == vector.text(f"{other} says")


@WAYS
def test_a_guest_does_not_take_its_own_proof_for_the_hosts(vector, way):
    line = ScriptedLine(vector.sent_by("host")[:2], hosting=False)
    line.send = lambda data: None if data.startswith(b'{"version"') else line.arriving.append(data)
    with pytest.raises(Dropped):
        asyncio.run(as_guest(line, way))


@pytest.mark.parametrize("way", ["invitation"])
@pytest.mark.parametrize(
    ("old", "new"),
    [(b'"version":1', b'"version":2'), (b'"oldest":1', b'"oldest":0'), (b"invitation", b"knock"), (b"null", b'"x"')],
)
def test_a_hello_that_was_changed_on_the_way_lets_nobody_in(vector, old, new):
    hello, *rest = vector.sent_by("guest")
    with pytest.raises(handshake.Refused) as refused:
        asyncio.run(as_host(ScriptedLine([hello.replace(old, new), *rest], hosting=True), vector))
    assert refused.value.failure is Failure.WRONG_INVITATION


@pytest.mark.parametrize("way", ["invitation"])
def test_a_refusal_after_the_proof_never_earns_a_false_host_another_guess(vector, way):
    busy = b'{"refused":"too_many_connections","retry":true}'
    for steps, may_retry in ((1, True), (2, False)):
        with pytest.raises(handshake.Refused) as refused:
            asyncio.run(as_guest(ScriptedLine([*vector.sent_by("host")[:steps], busy], hosting=False), way))
        assert refused.value.retry is may_retry
