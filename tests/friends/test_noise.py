"""Nothing that somebody without a seat can repeat fills the players' ears."""

from dataclasses import replace

import pytest

from ludo_audio.game.gathering import NUDGE
from ludo_audio.network.connection import Reason, Way
from ludo_audio.table.remote import wire
from ludo_audio.table.requests import Arrange, Speak
from tests.friends.test_playing import begin


class Visitor:
    """A connection as the host's table meets it."""

    ticket = None

    def __init__(self, host, name, way=Way.INVITATION, watch=True):
        self.way, self._host, self._table = way, host, host.screens.top.table
        self._table.connected(self)
        self.tell({"type": "hello", "name": name, "watch": watch})

    def send(self, message): ...

    def close(self, reason=None): ...

    def tell(self, message):
        self._host.do(lambda: self._table.received(self, message))
        return self

    def say(self, text="", phrase=""):
        return self.tell(wire.request_message(Speak(text, phrase), ""))

    def leave(self):
        self._host.do(lambda: self._table.disconnected(self, Reason.LEFT))


@pytest.fixture
def table(room):
    """Gives the two players, and a function for what each has heard since the game began."""
    ann, bob = begin(room)
    room.hear(bob, "Ann's turn")
    starts = len(ann.lines), len(bob.lines)

    def heard():
        ann.press("k", *"end", "enter")
        room.hear(bob, "Ann says: end")
        told = ann.lines[starts[0] :]
        return told[: next(n for n, line in enumerate(told) if line.startswith("Chat."))], bob.lines[starts[1] : -1]

    return ann, bob, heard


def test_of_eight_who_look_in_and_leave_three_are_named_and_w_and_people_tell_who_stays(table):
    ann, bob, heard = table
    for number in range(8):
        Visitor(ann, f"Cy{number}").leave()
    Visitor(ann, "Di")
    told = ["Cy0 is watching.", "Cy1 is watching.", "Cy2 is watching. From now on, press W to hear who is watching."]
    assert heard() == (told, told)
    for player in (ann, bob):
        assert player.hear("w").endswith("Watching: Di.")
        player.press("escape")
        player.choose("People")
        assert player.go_to("Di, watching")


def test_chat_under_ever_new_names_has_one_share_and_leaves_the_players_theirs(table, room):
    ann, bob, heard = table
    for number in range(40):
        Visitor(ann, f"Cy{number}").say("x" * 60).leave()
    bob.press("k", *"hi", "enter")
    room.hear(ann, "Bob says: hi")
    for lines in heard():
        assert sum(line.startswith("Cy") and "says" in line for line in lines) == 3
        assert sum("not all of it is spoken" in line for line in lines) == 1
    assert len(ann.table.remarks) == 4 + 3 + 10 + 2  # arrivals, spoken, unspoken, and the players' own
    room.pass_time(100)
    Visitor(ann, "Di").say("later")
    room.hear(bob, "Di says: later")


def test_a_muted_spectator_who_comes_back_is_still_muted(table):
    ann, _, heard = table
    cy = Visitor(ann, "Cy")
    ann.table.muted.add(ann.table.gathering.people[-1].id)
    cy.leave()
    Visitor(ann, "Cy").say("boo")
    assert ["Cy says: boo" in lines for lines in heard()] == [False, True]


def test_a_spectator_cannot_nudge_and_is_told_so(table, room):
    ann, _, heard = table
    Visitor(ann, "Cy").say(phrase=NUDGE)
    di = room.join("Di")
    room.until(lambda: di.at_table)
    di.press("escape")
    assert di.choose("Nudge").startswith("Only those who play can nudge.")
    assert heard()[0] == ["Cy is watching.", "Di is watching."]


@pytest.mark.parametrize(("nuisance", "most"), [("knocks", 7), ("is dropped", 9)])
def test_a_stranger_every_ten_seconds_is_soon_hardly_heard(table, room, nuisance, most):
    ann, _, heard = table
    for number in range(20):
        if nuisance == "knocks":
            Visitor(ann, f"Cy{number}", Way.KNOCK).leave()
        else:
            Visitor(ann, f"Cy{number}").tell({"type": 7})
        room.pass_time(10)
    assert 5 <= len([line for line in heard()[0] if "Your turn" not in line]) <= most


def test_taking_and_leaving_an_open_seat_is_not_told_for_ever(room):
    ann = room.host()
    start = len(ann.lines)
    for number in range(20):
        Visitor(ann, f"Cy{number}", watch=False).leave()
    assert ann.lines[start + 8 :] == ["Many are coming and going. From now on, press W to hear who is here."]


def test_a_spectator_with_no_room_is_not_told_to_turn_on_only_watch(table, room):
    for number in range(wire.MOST_WATCHERS):
        Visitor(table[0], f"Cy{number}")
    assert room.hear(room.join("Di", watch=True), "no room|full").startswith("The table has no room for another")


def test_a_name_that_the_host_changes_is_not_said_to_have_left(room):
    ann, bob = room.host("Ann,Cy,guest,guest"), room.join("Bob")
    room.hear(bob, "^Waiting for Ann to start")
    table = ann.screens.top.table
    seats = [
        replace(seat, name="Di") if seat.name == "Cy" else seat for seat in ann.screens.top.listener.gathering.seats
    ]
    ann.do(lambda: table.send(Arrange(tuple(seats), False)))
    room.hear(bob, "^Di has joined")
    assert "Cy has left." not in bob.lines
