"""A peer that breaks a limit is dropped with a reason, and the table goes on."""

import asyncio
import json
import socket
from contextlib import ExitStack, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from ludo_audio.network import background, codec, handshake, limits
from ludo_audio.network import relay as relaying
from ludo_audio.network.connection import Failure, Reason, Way
from ludo_audio.network.limits import Dropped
from ludo_audio.network.line import Line
from tests.network.clock import skip
from tests.network.peers import INVITATION, TICKET

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=8,
)
PIECES = [b"{", b"}", b"[", b"]", b'"', b":", b",", b'{"a":', b"1", b"NaN", b"e999", b"\\ud800", b"\xff", b"[" * 2000]


def run(work):
    return asyncio.run_coroutine_threadsafe(work, background.loop()).result(20)


async def enter(opening, credential=INVITATION):
    """A guest's channel that neither reads nor pings."""
    line = Line(await opening, hosting=False)
    try:
        return await handshake.enter(line, await handshake.hear_greeting(line), credential)
    except handshake.Refused:
        line.close()
        raise


@pytest.fixture
def table(host, guest):
    """A host, with a guest who must still be served at the end."""
    ann = host()
    bob = guest(ann.address, TICKET)
    to_ann, to_bob = bob.outcome(), ann.next("connected")
    yield ann
    to_bob.send({"still": "here"})
    assert bob.next("received") == (to_ann, {"still": "here"})


@pytest.fixture
def careless(table):
    channel = run(enter(asyncio.open_connection(*table.address)))
    yield channel
    background.soon(channel.line.cut, Reason.CLOSED)


@given(st.dictionaries(st.text(), VALUES, max_size=3))
def test_what_is_written_is_read(message):
    assert codec.decode(codec.encode(message)) == message


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES) | st.binary(max_size=3)).map(b"".join), st.booleans())
def test_any_bytes_are_a_message_or_a_reason(data, wrapped):
    try:
        outcome = codec.decode(b'{"a":%b}' % data if wrapped else data)
    except Dropped as dropped:
        outcome = dropped.reason
    assert outcome in (Reason.JUNK, Reason.TOO_DEEP) or codec.decode(codec.encode(outcome)) == outcome


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        *((data, Reason.JUNK) for data in (b"", b"\xff", b"[]", b'{"a":NaN}', b'{"a":1e999}', b'{"a":"\\ud800"}')),
        (b'{"a":%b}' % (b"[" * 16 + b"]" * 16), Reason.TOO_DEEP),
        (b'{"a":%b}' % (b"[" * 2000 + b"]" * 2000), Reason.TOO_DEEP),
        (b'{"a":"%b"}' % (b"x" * 4089), Reason.TOO_LARGE),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_bad_message(table, careless, data, reason):
    background.soon(careless.write, data)
    assert table.next("disconnected")[1] is reason
    with pytest.raises(Dropped) as told:
        run(careless.line.receive())
    assert told.value.reason is reason


def test_the_largest_message_passes_and_a_larger_is_not_sent(table, careless):
    careless.send({"a": "x" * 4088})
    assert len(table.next("received")[1]["a"]) == 4088
    with pytest.raises(ValueError, match="4097 bytes"):
        careless.send({"a": "x" * 4089})


def test_a_repeated_message_is_junk(table, careless):
    sealed = careless._outgoing.seal(b"{}")
    for _ in range(2):
        background.soon(careless.line.send, sealed)
    assert table.next("disconnected")[1] is Reason.JUNK
    assert table.so_far().count("received") == 1


@pytest.mark.parametrize("pings", [False, True])
def test_a_flood(table, careless, pings):
    for _ in range(3000):
        background.soon(careless.line.keep_pinging) if pings else careless.send({})
    assert table.next("disconnected")[1] is Reason.TOO_FAST


def test_a_guest_that_does_not_read(table, careless):
    connection = table.next("connected")
    for _ in range(40):
        connection.send({"a": "x" * 500_000})
    assert table.next("disconnected") == (connection, Reason.NOT_READING)


def test_a_dead_line_is_noticed_and_a_quiet_one_is_not(host, guest):
    ann = host()
    guest(ann.address).outcome()
    ann.next("connected")
    dead = run(enter(asyncio.open_connection(*ann.address)))
    to_the_dead = ann.next("connected")
    skip(9)
    assert ann.next("disconnected", limit=5) == (to_the_dead, Reason.LOST)
    skip(30)
    assert ann.so_far() == []
    background.soon(dead.line.cut, Reason.CLOSED)


def test_a_knock_through_a_relay_is_refused(host, relay):
    host(relays=[relay.address])
    with pytest.raises(handshake.Refused) as refused:
        run(enter(relaying.pair(relay.address, INVITATION.table, relaying.GUEST_SIDE, 10), None))
    assert refused.value.failure is Failure.NOBODY_THERE


def test_idle_sockets_do_not_block_the_door(table, guest):
    with ExitStack() as stack:
        idle = [stack.enter_context(socket.create_connection(table.address, 4)) for _ in range(limits.HANDSHAKES + 1)]
        assert guest(table.address).outcome().way is Way.INVITATION
        assert idle[0].recv(1) == b""


def test_handshakes_are_rationed(host, monkeypatch):
    monkeypatch.setattr(limits, "HANDSHAKE_BURST", 0)
    with pytest.raises(handshake.Refused) as refused:
        run(enter(asyncio.open_connection(*host().address)))
    assert (refused.value.failure, refused.value.retry) == (Failure.TOO_MANY_CONNECTIONS, True)


def test_a_web_page_is_refused(table):
    with pytest.raises(InvalidStatus, match="403"), connect(f"ws://{table.address}", origin="http://a", proxy=None):
        pass


def test_junk_instead_of_a_handshake_lets_nobody_in(table):
    upgrade = (
        b"GET / HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
    hello = {"version": 1, "oldest": 1, "way": "knock", "ticket": "ann", "spake2": "41" + "00" * 32}
    changes = st.dictionaries(st.sampled_from([*hello]), VALUES | st.sampled_from([*Way]), max_size=2)

    def frame(change):
        data = json.dumps(hello | change).encode().ljust(126)
        return b"\x82\xfe" + len(data).to_bytes(2) + bytes(4) + data

    @settings(max_examples=200)
    @given(
        st.sampled_from([b"", upgrade[:40], upgrade, b"x" * 20_000]), st.binary() | changes.map(frame), st.booleans()
    )
    def send(start, rest, wait):
        with socket.create_connection(table.address, 10) as peer, suppress(ConnectionError):
            peer.sendall(start)
            if wait and start == upgrade:
                peer.recv(4096)
            peer.sendall(rest)
            peer.shutdown(socket.SHUT_WR)
            while peer.recv(4096):
                pass

    send()
    assert "connected" not in table.so_far()
