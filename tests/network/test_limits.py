"""The numbers and names of protocol 1, which both ends of a test would agree on even if they were changed."""

import asyncio
import hashlib
import socket
from contextlib import ExitStack, suppress

import pytest

from ludo_audio.network import background, codec, dialer, handshake, limits, relay
from ludo_audio.network.addresses import Address
from ludo_audio.network.connection import Failure, Reason, Way
from ludo_audio.network.invitation import Invitation
from ludo_audio.network.limits import Allowance, Dropped
from ludo_audio.network.line import Line
from tests.network.clock import skip
from tests.network.peers import INVITATION, TICKET
from tests.network.test_bad_input import enter, run


@pytest.mark.parametrize("side", ["0", "1"], ids=["host", "guest"])
def test_each_side_asks_a_relay_for_the_place_where_a_release_waits(host, guest, side):
    token = hashlib.sha256(b"ludo-audio table 12345").hexdigest()
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(20)
        (host if side == "0" else guest)(relays=[Address(*server.getsockname())])
        with server.accept()[0] as caller, caller.makefile("rb") as asked:
            assert asked.readline() == f"please relay {token} for side {side * 16}\n".encode()


def test_a_guest_takes_a_message_of_512_kib_and_no_larger_is_sent(host, guest):
    ann = host()
    bob, to_bob = guest(ann.address), ann.next("connected")
    to_bob.send(largest := {"a": "x" * (512 * 1024 - len('{"a":""}'))})
    assert bob.next("received")[1] == largest
    with pytest.raises(ValueError, match="allowed"):
        to_bob.send({"a": largest["a"] + "x"})


def test_an_allowance_fills_again_at_its_rate_and_no_higher_than_its_burst():
    now = 0
    allowance = Allowance(burst=12, per_second=1, clock=lambda: now)
    granted = []
    for now in (0, 3, 1000):  # noqa: B007
        granted.append(sum(allowance.spend() for _ in range(50)))
    assert granted == [12, 3, 12]


async def say_hello(address):
    """A guest's line, on which the host has answered a hello and waits for the proof."""
    line = Line(await asyncio.open_connection(*address), hosting=False)
    await handshake.hear_greeting(line)
    half = handshake.SPAKE2_A(b"000000").start().hex()
    line.send(codec.encode({"version": 1, "oldest": 1, "way": "invitation", "ticket": None, "spake2": half}))
    assert "spake2" in codec.decode(await line.receive())
    return line


def test_a_guess_that_is_broken_off_counts(host, guest):
    ann = host()
    for _ in range(10):
        background.soon(run(say_hello(ann.address)).cut, Reason.LOST)
    ann.next("invitation_closed", limit=5)
    assert guest(ann.address).outcome() is Failure.CLOSED_INVITATION


def test_an_unfinished_handshake_is_ended_after_five_seconds(host):
    line = run(say_hello(host().address))
    ended = asyncio.run_coroutine_threadsafe(line.receive(), background.loop())
    skip(5)
    assert isinstance(ended.exception(3), Dropped)  # sooner than silence would end it


def test_knocks_cannot_use_up_the_key_exchanges_of_a_returning_player(host, monkeypatch):
    monkeypatch.setattr(limits, "HANDSHAKE_BURST", 1)
    monkeypatch.setattr(limits, "HANDSHAKES_PER_SECOND", 0)
    ann = host()
    with ExitStack() as stack:
        for credential, way in ((None, Way.KNOCK), (TICKET, Way.TICKET), (INVITATION, Way.INVITATION)):
            channel = run(enter(asyncio.open_connection(*ann.address), credential))
            stack.callback(channel.close)
            assert channel.way is way
            with pytest.raises(handshake.Refused):
                run(enter(asyncio.open_connection(*ann.address), credential))


@pytest.mark.parametrize(("doors", "halves"), [(1, 1), (100, 6)])
def test_a_host_that_says_it_is_busy_gets_few_key_exchanges_from_a_guest(guest, monkeypatch, doors, halves):
    monkeypatch.setattr("ludo_audio.network.routes.random.uniform", lambda *_: 0)
    seen = []

    async def busy(*stream):
        line = Line(stream, hosting=True)
        with suppress(Dropped):
            seen.append((await handshake.greet(line, INVITATION.table, str(len(seen) % doors))).message["spake2"])
            handshake.refuse(line, handshake.Refused(Failure.TOO_MANY_CONNECTIONS, retry=len(seen) < 12))
        line.close()

    server = run(asyncio.start_server(busy, "127.0.0.1", 0))
    outcome = guest(Address(*server.sockets[0].getsockname())).outcome()
    background.soon(server.close)
    assert (outcome, len(set(seen)), len(seen)) == (Failure.TOO_MANY_CONNECTIONS, halves, 12 if doors == 1 else 6)


def test_a_guest_guesses_at_three_doors_at_most(host, guest, monkeypatch):
    monkeypatch.setattr(limits, "GUESSES", 1)  # so that each door tells of a guess
    monkeypatch.setattr(dialer, "_SECOND_LOOKS", 0)
    others = [host(Invitation(INVITATION.table, "000000")) for _ in range(5)]

    async def pair(address, *_):  # as if each relay had joined the guest to another table
        return await asyncio.open_connection(*address)

    monkeypatch.setattr(relay, "pair", pair)
    assert guest(relays=[other.address for other in others]).outcome() is Failure.WRONG_INVITATION
    assert sum(other.so_far().count("invitation_closed") for other in others) == 3
