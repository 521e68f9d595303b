import logging
import socket

import pytest

from ludo_audio.network import background
from ludo_audio.network.addresses import Address
from ludo_audio.network.dialer import Dialer
from ludo_audio.network.door import Door
from tests.network.peers import INVITATION, TICKET, Peer
from tests.relay import Relay


@pytest.fixture(scope="session")
def relay():
    with Relay() as relay:
        yield relay


@pytest.fixture
def nowhere():
    """An address of our own at which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield Address(*held.getsockname())


@pytest.fixture
def opened(caplog):
    ends = []
    yield ends
    for end in ends:
        end.close()
    background.wait_for_farewells()
    assert not [record for record in caplog.get_records("call") + caplog.records if record.levelno >= logging.ERROR]


@pytest.fixture
def host(opened):
    def host(invitation=INVITATION, tickets=(TICKET,), relays=(), listen="127.0.0.1"):
        peer = Peer()
        peer.door = Door(invitation, tickets, relays, listen, 0, peer.call, peer)
        opened.append(peer.door)
        if listen:
            peer.address = Address(listen, peer.next("listening"))
        for _ in relays:
            peer.next("relay_changed")
        return peer

    return host


@pytest.fixture
def guest(opened):
    def guest(address=None, credential=INVITATION, relays=(), table=INVITATION.table):
        peer = Peer()
        peer.dialer = Dialer(table, credential, relays, address, True, peer.call, peer)
        opened.append(peer.dialer)
        return peer

    return guest
