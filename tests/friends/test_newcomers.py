"""Two fresh installs meet."""

import re

import pytest

from ludo_audio.network.addresses import Address
from ludo_audio.ui.friends.joining import JoinMenu
from tests.guided import check_guidance
from tests.harness import Player

QUESTION = "What should the others call you? Type your name, then press Enter."


@pytest.fixture
def install(room, tmp_path):
    def install(folder, **options):
        room.players.append(player := Player(tmp_path / folder, first_launch=True, **options))
        player.name = folder
        return player

    return install


def meet(room, ann, bob):
    for player, way in ((ann, "Host a game"), (bob, "Join a game")):
        player.choose("Play with people")
        assert player.choose(way) == QUESTION
        player.type(player.name)
    bob.type(re.sub(r"\D", "", room.hear(ann, "^Invitation")))
    assert room.hear(bob, "^Table of") == "Table of Ann. Playing: Ann and Bob."
    room.hear(ann, "Bob has joined")


def test_each_is_asked_for_a_name_once(room, install):
    meet(room, ann := install("Ann"), bob := install("Bob"))
    assert bob.lines[-1] == "Waiting for Ann to start the game. K chats."
    ann.press("enter")
    assert room.hear(bob, "^You are") == "You are Green, against Ann."
    assert not [line for line in ann.lines + bob.lines if "Player One" in line or "has your name" in line]
    room.quit(bob)
    bob = install("Bob")
    bob.choose("Play with people")
    assert bob.choose("Join a game").startswith("Join a game.")
    assert bob.go_to("Your name").lines[-1].startswith("Your name, Bob")


def test_a_script_is_not_asked_for_a_name(install):
    assert install("script", scripted=True).choose("Join a game").startswith("Join a game.")


def test_a_bot_has_one_name_in_the_lobby_and_at_the_table(room):
    ann, bob = room.host("Ann,guest,bot:simple,guest", dice=[1, 1, 1]), room.join("Bob")
    assert "Green (Simple bot)" in room.hear(bob, "^Table of")
    bob.go_to("Green (Simple bot)")
    cy = room.join("Cy")
    assert room.hear(bob, "^You are") == "You are Blue, against Ann, Green and Cy."
    room.play(ann, bob, cy, until=lambda: any(line.startswith("Green rolls 1") for line in bob.lines))


def test_every_screen_among_friends_says_what_to_press(room, install):
    meet(room, ann := install("Ann"), bob := install("Bob"))
    for player in (ann, bob):
        check_guidance(player)
    assert "Waiting for Ann" in bob.hear("home", "f1")
    bob.press("escape", "k")
    check_guidance(bob)
    bob.press("escape")
    ann.press("home", "enter")
    room.hear(bob, "^You are")
    assert bob.hear("r") == "Ann's turn to roll. Escape lists what you can do meanwhile."
    check_guidance(bob)
    assert bob.hear("escape").startswith("Actions. Whose turn")
    assert len(bob.rows()) <= 10
    assert "Chat" in bob.rows()
    room.quit(bob)
    bob = install("Bob")
    bob.choose("Play with people")
    bob.choose("Join a game")
    check_guidance(bob)


@pytest.mark.parametrize("hints", [True, False])
def test_the_hint_is_taught_only_where_hints_are_on(room, install, hints):
    ann, bob = install("Ann", entry="any"), install("Bob", choices_made=3)
    meet(room, ann, bob)
    if hints:
        ann.choose("Hints")
    ann.press("home", "enter")
    room.play(ann, bob, until=lambda: sum(line.startswith("Which token?") for line in bob.lines) > 2)
    assert any("H for a hint" in line for line in bob.lines) == hints


def test_a_rival_has_its_name_for_a_guest_who_is_called_like_it(room):
    ann, guest = room.host("Ann,guest,bot:wolf", dice=[1, 1, 1]), room.join("Wolf")
    assert room.hear(guest, "^You are") == "You are Blue, against Ann and Wolf."
    assert room.hear(ann, "^You are") == "You are Red, against Player Wolf and Wolf."
    assert "Player Wolf has joined." in ann.lines
    room.play(ann, guest, until=lambda: any(line.startswith("Wolf rolls 1") for line in guest.lines))


def test_a_spectator_is_promised_no_bell_and_no_stored_game(room):
    ann = room.host("Ann,bot:simple", dice=[1])
    cy = room.join("Cy")
    room.until(lambda: ann.at_table and cy.at_table)
    assert "You are watching." in cy.press("?")[0]
    assert cy.hear("escape", "n").startswith("Start a new game? No")


def test_the_table_is_called_open_to_the_network_only_once_it_listens(room, monkeypatch):
    ann = room.host()
    entrance = ann.screens.top.table._entrance
    room.until(lambda: entrance.port)
    entrance.address = None
    with monkeypatch.context() as patch:
        patch.setattr(entrance._door, "listen", lambda *_: entrance.cannot_listen(port_is_taken=False))
        assert ann.choose("Let this network").startswith("The table cannot listen")
    assert "The table is open to this network." not in ann.lines
    ann.press("enter")
    room.hear(ann, "The table is open to this network")


def test_a_host_who_closes_the_table_on_a_knock_was_there(room):
    ann = room.host()
    entrance = ann.screens.top.table._entrance
    room.until(lambda: entrance.port)
    cy = room.launch("Cy")
    cy.screens.stack.append(menu := JoinMenu(cy.parts, "Cy"))
    cy.do(lambda: menu.join(None, Address("127.0.0.1", entrance.port)))
    room.hear(cy, "Waiting for the host to let you in")
    room.quit(ann)
    assert room.hear(cy, "closed|Nobody|broke") == "The host has closed the table."
