"""What docs/privacy.md and docs/developing/protocol.md promise of a table, seen from the far end of the line."""

import json
import sqlite3
from contextlib import ExitStack, closing

import pytest

from ludo_audio.network.addresses import Address
from ludo_audio.network.connection import Failure, Reason, Ticket
from ludo_audio.network.invitation import Invitation
from ludo_audio.ui.friends.hosting import host
from tests.network.far import FarGuest, FarHost
from tests.network.peers import INVITATION, TICKET

SEED = 918273645
SETUP = {
    "you": 1,
    "preset": "standard",
    "rules": {},
    "seats": [{"corner": 0, "name": "Ann"}, {"corner": 2, "name": "Bob", "remote": True}],
}
PEOPLE = {"host": "Ann", "watchers": [], "away": [], "stand_ins": []}
GATHERING = {"type": "gathering", **SETUP, **PEOPLE, "coaching": False, "fair": True, "playing": True}


def hello(name, watch=False):
    return {"type": "hello", "name": name, "watch": watch, "game": None}


def welcome(plays):
    ticket = {"type": "ticket", "name": "Bob", "id": TICKET.id, "secret": TICKET.secret}
    return [ticket, GATHERING, {"type": "game", **SETUP, "id": "one", "counts": True, "plays": plays}]


def host_with_a_seed(room, dice=()):
    ann = room.launch("Ann")
    ann.do(lambda: host(ann.parts, None, dice, SEED))
    room.invitation = "".join(filter(str.isdecimal, room.hear(ann, r"(\d[ ,.]*){12}")))
    return ann


def stored(player, column):
    with closing(sqlite3.connect(player.parts.folder / "games.sqlite3")) as connection:
        return [value for (value,) in connection.execute(f"SELECT {column} FROM games")]


@pytest.fixture
def far_ends():
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def dial(room, relay, far_ends):
    """A guest at the room's table who sends these messages, and then has an answer to them."""

    def dial(*messages, credential=None):
        invitation = Invitation.parse(room.invitation)
        guest = far_ends(FarGuest(invitation.table, credential or invitation, [relay.address]))
        room.until(lambda: guest.connection or guest.failures)
        if messages:
            guest.send(*messages)
            room.until(lambda: guest.messages or guest.reasons)
        return guest

    return dial


@pytest.fixture
def visit(room, relay, far_ends):
    """Bob at the table of a host whose game has these plays."""

    def visit(plays):
        ann = far_ends(FarHost([relay.address], welcome(plays)))
        bob = room.join("Bob", invitation=INVITATION.digits)
        room.until(lambda: stored(bob, "plays") == [plays])
        return ann, bob

    return visit


def test_no_guest_or_spectator_is_sent_the_seed_or_the_dice_to_come(room, dial):
    ann = host_with_a_seed(room, dice=(1, 6, 5, 4, 3, 2, 2, 3))
    bob = dial(hello("Bob"))
    ann.press("enter", "r")
    room.until(lambda: bob.of_type("played"))
    cy = dial(hello("Cy", watch=True))
    bob.cut()
    bob.send(hello("Bob"))
    room.until(lambda: cy.of_type("game") and len(bob.of_type("game")) == 2)
    for message in bob.messages + cy.messages:
        assert not any(map(message.get, ("dice", "seed", "next_dice", "network")))
        assert str(SEED) not in (text := json.dumps(message))
        assert "5, 4, 3, 2, 2, 3" not in text
    assert [message["plays"] for message in bob.of_type("game") + cy.of_type("game")] == ["", "1", "1"]
    assert not any(message["fair"] for message in bob.of_type("gathering"))


def test_a_seed_alone_is_owned_up_to(room, dial):
    ann = host_with_a_seed(room)
    bob = dial(hello("Bob"))
    ann.press("enter")
    room.until(lambda: bob.of_type("game"))
    assert {message["fair"] for message in bob.of_type("gathering")} == {bob.of_type("game")[0]["counts"]} == {False}


def test_nobody_is_sent_the_invitation_or_anothers_ticket_and_chat_is_not_stored(room, dial):
    ann = room.host("Ann,guest", dice=[1])
    bob, cy = dial(hello("Bob")), dial(hello("Cy", watch=True))
    bob.send({"type": "remark", "name": "Bob", "text": "between ourselves", "phrase": ""})
    room.hear(ann, "between ourselves")
    ann.press("r")
    room.until(lambda: bob.of_type("played") and cy.of_type("played"))
    for guest, other in ((bob, cy), (cy, bob)):
        secret = other.of_type("ticket")[0]["secret"]
        assert len(bytes.fromhex(secret)) == 256 // 8
        assert not any(hidden in json.dumps(guest.messages) for hidden in (secret, room.invitation))
    files = [file for file in ann.parts.folder.iterdir() if file.name in ("games.sqlite3", "games.sqlite3-wal")]
    assert files
    assert not any(b"between ourselves" in file.read_bytes() for file in files)


def test_a_guest_who_never_says_hello_is_dropped_and_one_who_does_is_not(room, dial):
    ann = room.host("Ann,guest", dice=[1])
    bob, silent = dial(hello("Bob")), dial()
    room.until(lambda: silent.reasons, limit=10, step=1)
    assert (silent.reasons, silent.messages) == ([Reason.JUNK], [])
    ann.press("r")
    room.until(lambda: bob.of_type("played"))
    assert bob.reasons == []


def test_whoever_waits_to_be_let_in_is_sent_nothing_and_only_eight_can_wait(room, dial, far_ends):
    ann = room.host("Ann,guest", dice=[1])
    bob = dial(hello("Bob"))
    room.until(lambda: json.loads(stored(ann, "network")[0])["port"])
    address = Address("127.0.0.1", json.loads(stored(ann, "network")[0])["port"])
    knocking = [far_ends(FarGuest(None, None, address=address)) for _ in range(9)]
    for number, guest in enumerate(knocking):
        guest.send(hello(f"Cy {number}"))
        room.until(lambda guest=guest: guest.messages)
    ann.press("r", "k", "x", "enter")
    room.until(lambda: bob.of_type("remark"))
    room.quit(ann)
    room.until(lambda: all(guest.reasons for guest in knocking))
    refused = {"type": "refused", "why": "not-admitted"}
    assert [guest.messages for guest in knocking] == [[{"type": "wait"}]] * 8 + [[refused]]


def test_a_spectator_cannot_play_for_a_seat(room, dial):
    ann = room.host("Ann,guest", dice=[1, 6])
    bob, cy = dial(hello("Bob")), dial(hello("Cy", watch=True))
    ann.press("r")
    cy.send({"type": "roll", "seat": 1, "revision": 1, "automatic": "never"})
    room.until(lambda: cy.reasons or len(bob.of_type("played")) == 2)
    assert (cy.reasons, stored(ann, "plays")) == ([Reason.JUNK], ["1"])


def test_the_ticket_of_a_guest_who_gave_up_opens_nothing(room, dial):
    ann = room.host("Ann,guest", dice=[1])
    bob = dial(hello("Bob"))
    ticket = bob.of_type("ticket")[0]
    bob.send({"type": "give_up", "seat": 1})
    room.until(lambda: ticket["secret"] not in stored(ann, "network")[0])
    bob.close()
    assert dial(credential=Ticket(ticket["id"], ticket["secret"])).failures == [Failure.UNKNOWN_TICKET]


def test_twelve_remarks_at_once_all_pass(room, dial):
    room.host("Ann,guest")
    bob = dial(hello("Bob"))
    bob.send(*({"type": "remark", "name": "", "text": str(number), "phrase": ""} for number in range(12)))
    room.until(lambda: len(bob.of_type("remark")) == 12 or bob.reasons)
    assert [(message["name"], message["text"]) for message in bob.of_type("remark")] == [
        ("Bob", str(number)) for number in range(12)
    ]


def test_the_variable_for_relays_replaces_those_of_the_settings(room, dial):
    room.host("Ann,guest", relays="none")
    assert dial(hello("Bob")).of_type("ticket")


@pytest.mark.parametrize("hosts", ["3 2", "3 2 4", "1 3"], ids=["as long", "longer", "differs at the end"])
def test_a_guest_who_comes_back_to_another_history_keeps_its_own_and_is_told(room, visit, hosts):
    ann, bob = visit("1 2")
    ann.welcome = welcome(hosts)
    ann.cut()
    room.hear(bob, "differs")
    assert (stored(bob, "plays"), bob.at_table) == (["1 2"], False)


def test_a_guest_who_comes_back_to_more_of_the_same_history_hears_only_the_news(room, visit):
    ann, bob = visit("1 2")
    ann.welcome = welcome("1 2 5")
    ann.cut()
    room.hear(bob, "Ann rolls 5")
    assert stored(bob, "plays") == ["1 2 5"]
    assert not any("differs" in line for line in bob.lines)


def test_a_guest_passes_over_a_type_and_a_field_that_it_does_not_know(room, visit):
    ann, bob = visit("1 2")
    ann.send({"type": "wave"}, {"type": "played", "revision": 3, "steps": [{"roll": 5, "luck": 1}], "seal": "ab"})
    room.until(lambda: stored(bob, "plays") == ["1 2 5"] or ann.reasons)
    assert ann.reasons == []


def test_a_guest_leaves_a_table_with_a_rule_that_it_lacks_and_is_told_to_update(room, visit):
    ann, bob = visit("1 2")
    ann.send(GATHERING | {"rules": {"flying": True}})
    room.hear(bob, "(?i)update")
    room.until(lambda: ann.reasons)
    assert stored(bob, "plays") == ["1 2"]


def test_a_request_that_was_lost_with_the_line_is_sent_again(room, visit):
    ann, bob = visit("1")
    room.until(lambda: bob.at_table)
    bob.press("r")
    room.until(lambda: ann.of_type("roll"))
    ann.cut()
    room.until(lambda: len(ann.of_type("roll")) == 2)
    assert [(message["seat"], message["revision"]) for message in ann.of_type("roll")] == [(1, 1)] * 2
