"""Sealed dice and new invitations, as each player hears them."""

import re

from ludo_audio.network.invitation import Invitation
from ludo_audio.table.requests import Remove
from tests.friends.test_playing import begin, begin_short

CHECKED = "The dice were checked, and were fair."


def test_a_guest_hears_of_the_dice_once_between_the_win_and_the_last_menu(room):
    ann, bob = begin_short(room)
    room.play(ann, bob)
    room.hear(bob, "Play again")
    (at,) = (number for number, line in enumerate(bob.lines) if "dice" in line)
    assert bob.lines[at] == CHECKED
    assert re.search(r"wins?[.!]", bob.lines[at - 1])
    assert not any("dice" in line for line in ann.lines)


def test_wrong_guesses_are_still_counted_after_continue_and_a_closed_invitation_stays_closed(room, monkeypatch):
    monkeypatch.setattr("ludo_audio.network.limits.GUESSES", 2)
    ann, _ = begin(room)
    right = Invitation.parse(room.invitation)
    for count, name in enumerate(("Cy", "Di"), 1):
        room.hear(room.join(name, invitation=Invitation(right.table, right.renewed().secret).digits), "wrong or out")
        room.until(lambda: ann.screen.table.way_back().wrong_guesses == count)  # noqa: B023
        room.quit(ann)
        ann = room.resume("Ann")
    room.hear(ann, "the invitation is closed")
    room.hear(room.join("Eve"), "That invitation is closed")


def test_a_new_invitation_has_a_new_number_and_seated_guests_still_come_back(room):
    ann, bob = begin(room)
    room.hear(eve := room.join("Eve"), "You are watching")
    table = ann.screen.table
    table.send(Remove(table._list.named("Eve").id))
    room.hear(eve, "removed you")
    ann.press("escape")
    ann.choose("People")
    ann.go_to("New invitation")
    new = re.sub(r"\D", "", ann.press("enter")[0])
    assert new[:5] != room.invitation[:5]
    room.quit(bob)
    room.quit(ann)
    ann = room.resume("Ann")
    room.hear(room.resume("Bob"), "^Connected")
    room.hear(room.join("Fay"), "wrong or out of date")
    room.hear(room.join("Cy", invitation=new), "You are watching")
    assert ann.screen.table.way_back().wrong_guesses == 0
