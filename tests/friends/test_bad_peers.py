"""A peer that breaks the protocol or the rules is dropped with a reason, and the table goes on."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludo_audio import rules
from ludo_audio.game.gathering import LONGEST_CHAT, Gathering, Person
from ludo_audio.game.record import Step
from ludo_audio.network.codec import Junk, ticket_from
from ludo_audio.network.connection import Ticket
from ludo_audio.table.remote import wire
from ludo_audio.table.remote.guests import Guest, GuestList
from ludo_audio.table.requests import Choose, Speak
from ludo_audio.table.updates import Began, Gathered, Played, Spoke
from ludo_audio.text.names import printable
from tests.friends.test_playing import begin
from tests.storage.playing import until
from tests.storage.test_exchange import VALUES

ROLL = {"type": "roll", "seat": 1, "revision": 0, "automatic": "never"}
FROM_A_GUEST = {
    "out of turn": ([ROLL], "against the rules"),
    "another's seat": ([ROLL | {"seat": 0}], "against the rules"),
    "giving up for another": ([{"type": "give_up", "seat": 0}], "against the rules"),
    "junk": ([{"type": 7}], "against the rules"),
    "a second hello": ([{"type": "hello", "name": "Eve", "watch": False}], "against the rules"),
    "a flood of chat": ([wire.request_message(Speak("x"), "Bob")] * 40, "too fast"),
}


@pytest.mark.parametrize("fault", FROM_A_GUEST)
def test_a_guest_is_dropped(room, fault):
    (ann, bob), (messages, reason) = begin(room), FROM_A_GUEST[fault]
    for message in messages:
        bob.screen.table._connection.send(message)
    assert reason in room.hear(ann, "Bob was disconnected")
    assert reason in room.hear(bob, "You were disconnected")
    assert ann.hear("r").startswith("You roll 6")


def test_what_a_later_release_may_add_and_a_stale_request_do_no_harm(room):
    ann, bob = begin(room, dice=[1, 6])
    ann.press("r")
    room.hear(bob, "Your turn")
    forged = wire.request_message(Speak("it is me"), "Ann") | {"colour": "pink"}
    for message in ({"type": "wave"}, ROLL, wire.request_message(Speak(phrase="gave-up"), "Bob"), forged):
        bob.screen.table._connection.send(message)
    assert room.hear(ann, "says") == "Bob says: it is me"
    assert bob.hear("r", "r") == "Waiting for the host. Escape lists what you can do meanwhile."
    room.hear(ann, "Bob rolls 6")
    assert not any("given up" in line for line in ann.lines)


@pytest.mark.parametrize(
    "message",
    [
        {"type": "played", "revision": 2, "steps": [{"roll": 3}, {"token": 1}]},
        {"type": "played", "revision": 1, "steps": [{"roll": 7}]},
        {"type": "played", "revision": 5, "steps": [{"roll": 3}]},
        wire.update_message(Began(until(3)), 0) | {"plays": "11"},
    ],
    ids=["entering with a 3", "a 7", "a gap", "a game that does not replay"],
)
def test_a_host_is_left_and_the_guests_copy_is_kept(room, message):
    ann, bob = begin(room)
    ann.screen.table._list.guests[0].connection.send(message)
    room.hear(bob, "The host sent something that is against the rules")
    assert bob.games.load(bob.games.latest()).plays == ()


START = rules.new_game()
GATHERING = Gathering(
    "",
    Person("", "Ann"),
    until(0).seats,
    START.rules,
    "standard",
    people=(Person("", "Ann", away=True), Person("", "Bob", watching=True)),
)
READERS = [
    (wire.request_from, wire.request_message(Choose(1, 4, 2), "Bob")),
    (wire.remark_from, wire.request_message(Speak("hi"), "Bob")),
    (
        lambda message: wire.gathering_from(message, "Ann"),
        wire.update_message(Gathered(GATHERING), None),
    ),
    (wire.game_from_host, wire.update_message(Began(until(9)), 0)),
    (lambda message: wire.steps_from(message, START, 0), wire.update_message(Played((Step.roll(START, 6),), 1), 0)),
    (ticket_from, {"id": "a1", "secret": "b2"}),
]


@given(st.data(), VALUES | st.lists(VALUES, max_size=2))
@settings(max_examples=600)
def test_any_value_in_any_place_of_a_message_is_refused_or_harmless(data, value):
    read, sound = data.draw(st.sampled_from(READERS))
    message = json.loads(json.dumps(sound))
    read(message)
    inner = [part for part in (*message.values(), *message.get("seats", ()), *message.get("steps", ())) if part]
    part = data.draw(st.sampled_from([message, *(part for part in inner if isinstance(part, dict | list))]))
    part[data.draw(st.sampled_from([key for key in part if key != "type"] if isinstance(part, dict) else [0]))] = value
    with suppress(Junk):
        result = read(message)
        if isinstance(result, Spoke | Gathering):
            texts = [result.text] if isinstance(result, Spoke) else [p.name for p in (result.host, *result.people)]
            assert texts == list(map(printable, texts))


def test_chat_of_invisible_marks_is_not_sent_and_throws_nobody_out(room):
    ann, bob = begin(room)
    assert bob.hear("k", *"\u200e \u200e", "enter").startswith("Nothing typed. Type and press Enter")
    for text in ("\u200e \u200e", "hi"):
        bob.screen.table.send(Speak(text))
    assert room.hear(ann, "says") == "Bob says: hi"


@pytest.mark.parametrize(
    ("given", "heard"), [("Red wins\u037e Bob", "Red wins Bob"), (".\u200d", "-"), ("\u200e", "-")]
)
def test_a_name_from_another_computer_has_no_punctuation_and_is_never_empty(given, heard):
    assert wire.name_from(given) == heard


def test_chat_that_no_player_could_type_is_refused():
    longest = "\u03b1\u0313\u0301\u0345" * LONGEST_CHAT  # a letter can be typed in four parts
    assert wire.remark_from(wire.request_message(Speak(longest), "Bob")).text == longest
    with pytest.raises(Junk):
        wire.remark_from(wire.request_message(Speak(longest + "x"), "Bob"))


def test_twenty_can_watch():
    people = GuestList("Ann", until(0).seats)
    guests = [Guest(f"Cy {number}", Ticket.new(), watches=True, present=True) for number in range(21)]
    assert [people.let_in(guest, seats_on_offer=True) for guest in guests] == [True] * 20 + [False]
