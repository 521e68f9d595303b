import os
import socket

import pytest

from ludo_audio.network import dialer, handshake, limits, routes
from ludo_audio.network import relay as relaying
from ludo_audio.network.addresses import Address
from ludo_audio.network.connection import Failure, Reason, Ticket, Way
from ludo_audio.network.invitation import Invitation
from ludo_audio.network.line import Line
from ludo_audio.network.nearby import find_tables
from ludo_audio.network.relay import try_relay
from tests.network.clock import skip
from tests.network.peers import INVITATION, TICKET, Peer, Program
from tests.network.test_bad_input import run
from tests.relay import Relay

WRONG = Invitation(INVITATION.table, "000000")
BETWEEN_TRIES = 1.25  # seconds, at most


@pytest.mark.parametrize(
    ("credential", "way", "relayed"),
    [
        (INVITATION, Way.INVITATION, False),
        (INVITATION, Way.INVITATION, True),
        (TICKET, Way.TICKET, False),
        (TICKET, Way.TICKET, True),
        (None, Way.KNOCK, False),
    ],
)
def test_messages_pass_both_ways_and_closing_sends_what_is_pending(host, guest, relay, credential, way, relayed):
    ann = host(relays=[relay.address], listen=None) if relayed else host()
    bob = guest(None, credential, [relay.address]) if relayed else guest(ann.address, credential)
    to_ann, to_bob = bob.outcome(), ann.next("connected")
    assert (to_bob.way, to_bob.ticket) == (way, "ann" if credential is TICKET else None)
    to_ann.send({"chat": "नमस्ते"})
    assert ann.next("received") == (to_bob, {"chat": "नमस्ते"})
    messages = [{"rolls": [[6, 1]] * 50_000}, *({"step": step} for step in range(500))]
    for message in messages:
        to_bob.send(message)
    ann.door.close()
    assert bob.next("disconnected") == (to_ann, Reason.LEFT)
    assert [event[2] for event in bob.events if event[0] == "received"] == messages
    assert ann.so_far() == []


def test_a_guest_that_closes_is_heard_out(host, guest):
    ann = host()
    bob = guest(ann.address, None, table=None)
    bob.outcome().send({"bye": True})
    bob.dialer.close()
    assert bob.dialer.table == INVITATION.table
    assert (ann.next("received")[1], ann.next("disconnected")[1]) == ({"bye": True}, Reason.LEFT)


def test_a_dropped_guest_hears_why_and_is_heard_no_more(host, guest):
    ann = host()
    bob = guest(ann.address)
    to_ann, to_bob = bob.outcome(), ann.next("connected")
    to_ann.send({})
    to_bob.close(Reason.JUNK)
    assert ann.next("disconnected")[1] is bob.next("disconnected")[1] is Reason.JUNK
    assert ann.so_far() == []


def test_ten_wrong_guesses_close_the_invitation_to_newcomers_only(host, guest):
    ann = host()
    for _ in range(9):
        assert guest(ann.address, WRONG).outcome() is Failure.WRONG_INVITATION
    for _ in range(2):
        assert guest(ann.address).outcome().way is Way.INVITATION
    assert "invitation_closed" not in ann.so_far()
    outcomes = [peer.outcome() for peer in [guest(ann.address, WRONG) for _ in range(4)]]
    assert sorted(outcomes) == [*[Failure.CLOSED_INVITATION] * 3, Failure.WRONG_INVITATION]
    ann.next("invitation_closed")
    assert guest(ann.address).outcome() is Failure.CLOSED_INVITATION
    assert guest(ann.address, TICKET).outcome().way is Way.TICKET
    ann.door.renew(renewed := INVITATION.renewed())
    assert guest(ann.address).outcome() is Failure.WRONG_INVITATION
    assert guest(ann.address, renewed, table=renewed.table).outcome().way is Way.INVITATION


def test_the_number_before_a_new_invitation_takes_tickets_and_no_guess(host, guest, relay, monkeypatch):
    monkeypatch.setattr(limits, "GUESSES", 1)
    monkeypatch.setattr(dialer, "_SECOND_LOOKS", 0)
    ann, relays = host(relays=[relay.address]), [relay.address]
    ann.door.keep_numbers(frozenset({INVITATION.table}), "")
    for _ in range(2):
        ann.door.renew(new := INVITATION.renewed())
    for route in ({"address": ann.address}, {"relays": relays}):
        assert guest(credential=WRONG, **route).outcome() is Failure.WRONG_INVITATION
        assert guest(credential=new, table=new.table, **route).outcome().way is Way.INVITATION
        bob = guest(credential=TICKET, **route)
        assert bob.outcome().way is Way.TICKET
        assert bob.dialer.table == INVITATION.table
        bob.dialer.close()
    assert "guessed_wrong" not in ann.so_far()

    async def greeting():
        line = Line(await relaying.pair(relay.address, INVITATION.table, relaying.GUEST_SIDE, 20), hosting=False)
        try:
            return await handshake.hear_greeting(line)
        finally:
            line.close()

    assert run(greeting()).numbers == (INVITATION.table,)  # so a removed guest does not learn the new one there


def test_an_attempt_by_two_routes_spends_one_guess(host, guest, relay, monkeypatch):
    monkeypatch.setattr(limits, "GUESSES", 2)
    monkeypatch.setattr(dialer, "_SECOND_LOOKS", 1)  # each one is a pause
    ann = host(relays=[relay.address])
    assert guest(ann.address, WRONG, [relay.address]).outcome() is Failure.WRONG_INVITATION
    assert guest(ann.address, INVITATION, [relay.address]).outcome().way is Way.INVITATION
    assert ann.so_far().count("connected") <= 1


def test_two_tables_can_share_a_number_on_a_relay(host, guest, relay, monkeypatch):
    monkeypatch.setattr(dialer, "_SECOND_LOOKS", 50)  # so that chance cannot fail the test
    for invitation in (INVITATION, WRONG):
        host(invitation, relays=[relay.address], listen=None)
    for invitation in (INVITATION, WRONG) * 2:
        assert guest(None, invitation, [relay.address]).outcome().way is Way.INVITATION


def test_a_full_table_dials_through_one_relay_at_once(host, guest, relay):
    ann = host(relays=[relay.address], listen=None)
    guests = [guest(relays=[relay.address]) for _ in range(23)]
    assert {peer.outcome().way for peer in guests} == {Way.INVITATION}
    assert len({ann.next("connected") for _ in guests}) == 23


def test_tickets_come_and_go(host, guest):
    ann, ticket = host(), Ticket.new()
    assert guest(ann.address, Ticket(TICKET.id, ticket.secret)).outcome() is Failure.UNKNOWN_TICKET
    bob = guest(ann.address, ticket)
    assert bob.outcome() is Failure.UNKNOWN_TICKET
    ann.door.allow([TICKET, ticket])
    skip(BETWEEN_TRIES)
    assert bob.outcome().ticket == ticket.id
    ann.door.allow([TICKET])
    ann.next("connected").close()
    assert bob.outcome() is Failure.UNKNOWN_TICKET


def test_a_returning_player_takes_over_their_old_connection(host, guest):
    ann = host()
    first = guest(ann.address, TICKET)
    first.outcome()
    guest(ann.address, TICKET).outcome()
    assert first.next("disconnected")[1] is ann.next("disconnected")[1] is Reason.REPLACED


def test_a_ticket_given_after_the_line_dropped_still_brings_the_guest_back(host, guest):
    ann = host()
    bob = guest(ann.address)
    bob.outcome()
    ann.next("connected").close()
    bob.next("disconnected")
    bob.dialer.use_ticket(TICKET)
    assert bob.outcome().way is Way.TICKET


def test_newcomers_cannot_crowd_out_a_returning_player(host, guest, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 2)
    ann = host()
    for credential in (None, INVITATION):
        outcomes = [peer.outcome() for peer in [guest(ann.address, credential) for _ in range(3)]]
        assert outcomes.count(Failure.TOO_MANY_CONNECTIONS) == 1
    assert guest(ann.address, TICKET).outcome().way is Way.TICKET


def test_each_failure_has_its_cause(guest, relay, nowhere, monkeypatch):
    monkeypatch.setattr(dialer, "ABSENT_SECONDS", 0.05)
    cases = [
        (guest(), Failure.NO_WAY_TO_LOOK),
        (guest(None, None, [relay.address]), Failure.NO_WAY_TO_LOOK),
        (guest(nowhere), Failure.NOBODY_THERE),
        (guest(nowhere, relays=[nowhere]), Failure.RELAY_DOWN),
        (guest(relays=[nowhere, relay.address]), Failure.NOBODY_THERE),
    ]
    assert [peer.outcome() for peer, _ in cases] == [failure for _, failure in cases]


@pytest.mark.parametrize(("version", "failure"), [(0, Failure.GUEST_MUST_UPDATE), (2, Failure.HOST_MUST_UPDATE)])
def test_a_guest_of_another_version_learns_who_must_update(guest, monkeypatch, version, failure):
    monkeypatch.setattr(handshake, "VERSION", version)
    monkeypatch.setattr(handshake, "OLDEST", version)
    with Program("host") as ann:
        assert guest(Address("127.0.0.1", int(ann.next("listening")))).outcome() is failure


def test_a_taken_port_is_reported_and_another_can_be_tried(host):
    ann = host(listen=None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ann.door.listen(*taken.getsockname())
        assert ann.next("cannot_listen") is True  # the port is taken
    ann.door.listen("127.0.0.1", 0)
    assert ann.next("listening") > 0


@pytest.mark.parametrize("relayed", [False, True])
def test_a_guest_returns_to_a_killed_host(guest, relay, relayed, monkeypatch):
    with Program("host", env=os.environ | relay.env) as ann:
        port = int(ann.next("listening"))
        bob = guest(None, TICKET, [relay.address]) if relayed else guest(Address("127.0.0.1", port), TICKET)
        bob.next("connected")
        monkeypatch.setattr(dialer, "ABSENT_SECONDS", 0.05)
    assert bob.next("disconnected")[1] is Reason.LOST
    assert bob.outcome() is Failure.NOBODY_THERE
    with Program("host", port, env=os.environ | relay.env) as ann:
        ann.next("listening")
        skip(BETWEEN_TRIES)
        bob.next("connected").send({"again": 1})
        assert bob.next("received")[1] == {"again": 1}


def test_both_sides_return_to_a_killed_relay(host, guest):
    with Relay() as relay:
        ann, bob = host(relays=[relay.address], listen=None), guest(None, TICKET, [relay.address])
        bob.next("connected")
        relay.kill()
        assert ann.next("relay_changed") == (relay.address, False)
        assert bob.outcome() is Failure.RELAY_DOWN
        relay.start()
        skip(BETWEEN_TRIES)
        assert ann.next("relay_changed") == (relay.address, True)
        assert bob.next("connected").way is Way.TICKET


def test_the_host_renews_its_wait_unheard(host, guest, relay, monkeypatch):
    dials = Peer()

    async def connect(address, otherwise):
        dials.call(dials.dialled)
        return await routes.connect(address, otherwise)

    monkeypatch.setattr(relaying, "RENEW_SECONDS", 0.3)
    monkeypatch.setattr(relaying, "connect", connect)
    ann = host(relays=[relay.address], listen=None)
    for _ in range(3):
        dials.next("dialled")
    assert ann.so_far() == []
    assert guest(relays=[relay.address]).outcome().way is Way.INVITATION


def test_a_relay_that_stays_down_is_tried_less_and_less():
    assert [routes.pause_after(minutes * 60) for minutes in (0, 5, 60, 150, 6000)] == [1, 1, 12, 30, 30]


def test_trying_a_relay(relay, nowhere):
    assert try_relay(relay.address) is None
    assert try_relay(nowhere) is Failure.RELAY_DOWN
    with socket.create_server(("127.0.0.1", 0)) as silent:
        assert try_relay(Address(*silent.getsockname()), seconds=0.2) is Failure.RELAY_DOWN


def test_on_loopback_nothing_is_searched_for():
    peer = Peer()
    find_tables(peer.call, peer.found)
    assert peer.next("found") is None
