"""Nobody loses a game."""

import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from ludo_audio.network import background
from ludo_audio.network.connection import UNHEARD_SECONDS, Reason
from ludo_audio.table.requests import LetBotPlay
from ludo_audio.table.way_back import text_of
from tests.friends.test_playing import SHORT, begin, begin_short
from tests.harness import Voice


def plays(player):
    return player.table.game.plays


def cut(player):
    """The line dies with no goodbye."""
    connection = player.screen.table._connection
    background.soon(connection.line.cut, Reason.LOST)
    return lambda: player.screen.table._connection not in (None, connection) and player.screen.table.ready


def test_a_line_that_is_cut_and_comes_straight_back_goes_unheard_and_loses_no_key(room):
    ann, bob = begin(room, dice=[1, 6])
    ann.press("r")
    room.hear(bob, "Your turn")
    heard = len(ann.lines), len(bob.lines)
    back = cut(bob)
    bob.press("r")
    room.until(back)
    room.hear(ann, "Bob rolls 6")
    room.pass_time(10)
    assert ann.lines[heard[0] :] == ["Bob rolls 6. Token 1 enters. Again."]
    assert bob.lines[heard[1] :] == ["You roll 6. Token 1 enters. Roll again."]


def test_a_bot_plays_for_someone_who_is_away_and_hands_the_seat_back_with_a_summary(room):
    ann, bob = begin(room, dice=())
    room.quit(bob)
    room.hear(ann, "^Bob is away.$")
    assert ann.hear("t") == "Your turn to roll. Bob is away."
    ann.press("escape")
    assert ann.choose("People").startswith("People. Bob, away")
    ann.press("enter", "enter")
    room.hear(ann, "A bot plays for Bob")
    room.play(ann, until=lambda: len(plays(ann)) > 20 and ann.table.your_turn)
    bob = room.resume("Bob")
    room.hear(ann, "Bob is back")
    room.until(lambda: plays(bob) == plays(ann))
    stand_in, summary = bob.lines[bob.lines.index("Connected.") + 1 :][:2]
    assert stand_in == "A bot played for you while you were away."
    assert re.fullmatch(r"\d+ earlier rolls, in short:", summary)
    assert sum(" roll" in line for line in bob.lines) < 4
    room.play(ann, until=lambda: bob.table.your_turn)
    room.pass_time(10)
    assert bob.table.your_turn
    assert len(bob.games.listing(False, 9)) == 1


def test_when_all_have_quit_continue_brings_the_table_back_in_either_order(room):
    ann, bob = begin(room, dice=(6, 2, 3, 1, 4, 5, 2, 1, 3, 4, 5, 2, 1, 3))
    room.play(ann, bob, until=lambda: len(plays(bob)) > 8 and ann.table.your_turn and not bob.table.your_turn)
    room.play(ann, until=lambda: bob.table.your_turn)  # so Bob has yet to roll, and no key of his is on its way
    room.quit(ann)
    room.hear(bob, "The host has left")
    assert bob.hear("r") == "You are not connected. The game keeps trying. Escape lists what you can do meanwhile."
    before = plays(bob)
    room.quit(bob)
    bob = room.resume("Bob")
    ann = room.resume("Ann")
    room.hear(bob, "^Connected.$")
    room.hear(bob, "^Your turn to")
    assert bob.lines[1:4] == [bob.lines[1], "Calling the table.", "Connected."]
    room.pass_time(10)
    assert "Bob is away." not in ann.lines
    assert plays(ann) == before
    room.play(ann, bob, until=lambda: len(plays(bob)) > 16)


def test_a_guest_hosts_the_same_game_on_and_the_others_come_back_by_name(room):
    ann, bob = room.host("Ann,guest,guest", **SHORT), room.join("Bob")
    room.hear(ann, "Bob has joined")
    cy = room.join("Cy")
    room.play(ann, bob, cy, until=lambda: bob.at_table and len(plays(bob)) > 9 and ann.table.your_turn)
    bob.press("escape")
    assert bob.choose("Host this game myself").startswith("The host is still here.")
    game = ann.table.game
    ann.press("q", "down", "enter")
    room.hear(bob, "Ann has given up. To play on")
    room.until(lambda: not bob.screen.table.online)
    assert not any("when they are back" in line for line in bob.lines)
    bob.press("escape")
    bob.choose("Host this game myself")
    bob.press("down", "enter")
    invitation = re.sub(r"\D", "", room.hear(bob, "^Invitation"))
    assert bob.hear("r").startswith("The table waits for Cy, who may have heard more rolls.")
    room.quit(cy)
    cy = room.join("cy", home="Cy", invitation=invitation)
    room.hear(bob, "Cy is back")
    room.play(bob, cy)
    assert (cy.table.game.id, plays(cy)[:9], plays(bob)) == (game.id, game.plays[:9], plays(cy))
    assert [[record.played for record in player.games.statistics()] for player in (ann, bob, cy)] == [[1]] * 3
    assert [len(player.games.listing(False, 9)) for player in (bob, cy)] == [0, 0]
    assert "The dice were checked, and were fair." in cy.lines  # Ann opened her seal as she gave up


def test_after_hosting_on_nobody_waits_for_those_who_gave_up(room):
    ann, bob = room.host("Ann,guest,guest", dice=[2]), room.join("Bob", menus="short")
    room.hear(ann, "Bob has joined")
    cy, di = room.join("Cy"), room.join("Di", watch=True)
    room.until(lambda: all(player.at_table for player in (ann, bob, cy, di)))
    cy.press("q", "down", "enter")
    room.hear(bob, "A bot plays for Cy")
    ann.press("q", "down", "enter")
    assert room.hear(di, "^Ann has given up") == "Ann has given up."  # a spectator cannot host on
    assert "Host this game myself" in room.hear(bob, "^Ann has given up")
    room.until(lambda: not bob.screen.table.online)
    bob.press("escape")
    assert any("Host this game myself" in bob.hear("down") for _ in range(8))
    bob.press("enter", "down", "enter")
    room.until(lambda: bob.table.your_turn)
    assert "A bot plays for Ann." in bob.lines
    assert not any(line.startswith("Invitation") for line in bob.lines)


def test_a_guest_does_not_host_on_if_the_host_is_back_before_the_answer(room):
    ann, bob = begin(room)
    room.quit(ann)
    room.hear(bob, "The host has left")
    bob.press("escape")
    bob.choose("Host this game myself")
    room.resume("Ann")
    room.until(lambda: bob.screens.stack[-2].table.ready)
    assert any(line.startswith("The host is still here.") for line in bob.press("down", "enter"))
    assert bob.screen.table.online


@pytest.mark.parametrize("host_is_away", [False, True])
def test_a_guest_can_always_give_up_and_it_is_only_their_loss(room, host_is_away):
    ann, bob = begin_short(room)
    room.play(ann, bob, until=lambda: len(plays(bob)) > 2)
    if host_is_away:
        room.quit(ann)
    assert bob.hear("q", "down", "enter").startswith("Game given up.")
    assert [(record.played, record.won) for record in bob.games.statistics()] == [(1, 0)]
    if not host_is_away:
        room.hear(ann, "Bob has given up")
        assert ann.games.statistics() == []
        room.play(ann)
        assert "Careful bot" in ann.hear("enter", "w")  # in the next game the seat is a bot's own


def test_the_invitation_alone_does_not_take_the_seat_of_someone_who_is_away(room):
    ann, bob = begin(room)
    room.quit(bob)
    room.hear(ann, "Bob is away")
    other = room.join("Bob", home="new computer")
    room.hear(other, "Waiting for the host to let you in")
    ann.press("y")
    room.hear(other, "You are Green")
    room.quit(ann)
    room.hear(other, "The host has left")
    room.resume("Ann")
    assert room.hear(other, "^Connected|no longer knows") == "Connected."  # so the new ticket was stored


def test_a_second_window_takes_over_the_seat(room):
    _, bob = begin(room)
    again = room.resume("Bob")
    room.hear(bob, "another window")
    room.until(lambda: again.screen.table.ready)


def test_whoever_missed_the_end_of_a_game_gets_it_before_the_next(room):
    ann, bob = begin_short(room)
    room.quit(bob)
    room.hear(ann, "Bob is away")
    ann.screen.table.send(LetBotPlay(ann.table.gathering.people[0].id, True))
    room.play(ann)
    assert "away" not in ann.hear("r")  # nobody is waited for once the game is over
    assert "Bob is away." in ann.press("enter")
    bob = room.resume("Bob")
    room.until(lambda: bob.table.game.id == ann.table.game.id)
    assert [record.played for record in bob.games.statistics()] == [1]
    assert any(re.search("(?<!to )wins?[.!]", line) for line in bob.lines)


def test_a_short_cut_does_not_skip_what_a_slow_listener_has_yet_to_hear(room):
    ann, bob = begin(room, "Ann,bot:simple,bot:simple,guest", dice=[1, 6, 6, 1, 6, 6, 1])
    bob.press("escape")  # a menu holds the announcements
    back = cut(bob)
    ann.press("r")
    room.until(lambda: back() and len(plays(bob)) == 7)
    bob.press("escape")
    room.hear(bob, "Your turn")
    assert sum(" rolls " in line for line in bob.lines) == 7


def test_a_host_who_resumes_is_told_who_is_missing_and_has_the_same_port_and_invitation(room, monkeypatch):
    ann, bob = begin(room)
    room.until(lambda: ann.screen.table._entrance.port)
    room.quit(bob)
    room.hear(ann, "Bob is away")
    ann.press("escape")
    ann.choose("People")
    ann.go_to("New invitation")
    invitation = ann.press("enter")[0]
    port = ann.screen.table.way_back().port
    room.quit(ann)
    # On Windows, with a relay in use, a table listens only if it did before.
    monkeypatch.setattr("ludo_audio.ui.friends.tables.LISTEN_VARIABLE", "NOT_SET")
    monkeypatch.setattr("ludo_audio.ui.friends.tables.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("ludo_audio.ui.friends.tables.listen_address", lambda: "127.0.0.1")
    ann = room.resume("Ann")
    assert (ann.screen.table._entrance.address, ann.screen.table._entrance.port) == ("127.0.0.1", port)
    assert "Bob is away." not in ann.lines
    room.pass_time(UNHEARD_SECONDS)
    assert ann.lines[-1] == "Bob is away."
    assert ann.press("i")[0] == invitation


def test_a_guest_is_promised_no_return_of_a_lobby_whose_host_has_vanished(room, monkeypatch):
    monkeypatch.setattr("ludo_audio.network.dialer.ABSENT_SECONDS", 0.5)
    ann, bob = room.host(), room.join("Bob")
    room.hear(bob, "Waiting for Ann to start")
    table = ann.screens.top.table
    background.soon(table._list.guests[0].connection.line.cut, Reason.LOST)
    table.close()
    room.hear(bob, "^You are not connected", step=1)
    room.hear(bob, "^Nobody is there")


def test_a_guest_who_is_behind_hears_and_keeps_its_rolls_when_the_host_comes_back_with_an_older_copy(room):
    ann, bob = begin(room, dice=[6, 1])
    backup, state, way_back = ann.screen.table.game, ann.screen.table.state, text_of(ann.screen.table.way_back())
    bob.press("escape")  # a menu holds the announcements
    ann.press("r", "r")
    room.until(lambda: len(plays(bob)) == 2)
    room.quit(ann)
    ann = room.launch("Ann")
    ann.games.delete(ann.games.latest())
    ann.games.keep(ann.games.new_slot(), backup, state, None, way_back)
    ann.press("enter")
    room.until(lambda: bob.table.ended)
    bob.press("escape")
    room.hear(bob, "^Ann rolls 1")
    room.hear(bob, "The host's copy of the game differs")
    assert bob.games.load(bob.games.latest()).rolls == [6, 1]


def test_a_roll_out_of_turn_says_if_the_player_in_turn_is_away(room):
    ann, bob = begin(room, dice=[1])
    room.quit(bob)
    room.hear(ann, "^Bob is away.$")
    assert ann.hear("r", "r") == "Bob's turn to roll. Bob is away. Escape lists what you can do meanwhile."


def test_a_game_that_4eaeb13_stored_for_its_host_and_a_guest_goes_on(room, tmp_path):
    """Stored after 15 rolls, at Bob's choice. Cy had given up, and Dee was watching."""
    shutil.copytree(Path(__file__).parents[1] / "released/4eaeb13/friends", tmp_path, dirs_exist_ok=True)
    bob, ann = room.resume("Bob"), room.resume("Ann")
    before = plays(ann)
    room.hear(bob, "^Connected.$")
    room.hear(bob, "^Your turn to")
    assert len(before) == 15
    assert ann.hear("t") == "Bob's turn to choose a token. The roll is 4. A bot plays for Cy."
    assert ann.press("i")[0] == "Invitation: 7 3 7 4, 1 4 9 9, 1 6 7 9."
    room.play(ann, bob)
    assert (plays(bob), plays(bob)[:14]) == (plays(ann), before[:14])
    assert [[record.played for record in player.games.statistics()] for player in (ann, bob)] == [[1], [1]]


def test_whoever_comes_back_while_the_others_play_on_gets_a_summary(room):
    ann, bob = begin_short(room, "Ann,guest,bot:simple,bot:simple")
    room.quit(bob)
    room.hear(ann, "Bob is away")
    ann.screen.table.send(LetBotPlay(ann.table.gathering.people[0].id, True))
    room.play(ann)
    ann.choose("Play on")
    bob = room.resume("Bob")
    room.hear(bob, "^Playing on for second place")
    room.hear(bob, r"^\d+ earlier rolls, in short:$")
    assert re.search("wins?[.!]", " ".join(bob.lines[bob.read :]))
    assert sum(" roll" in line for line in bob.lines) == 1


def test_a_host_who_resumes_far_behind_hears_who_plays_and_then_one_summary(room):
    ann = room.host("Ann,bot:simple,bot:simple,guest", dice=[6, 1, 6, 1, 6, 1])
    bob = room.join("Bob")
    room.until(lambda: ann.at_table and bob.at_table)
    ann.queue.speech, ann.queue._waits = Voice(), True  # one that finishes nothing
    ann.press("r", "r")
    room.until(lambda: len(plays(bob)) == 6)
    room.quit(ann)
    ann = room.resume("Ann")
    assert ann.lines[1].startswith("Game resumed.")
    assert re.findall(r"\d+ earlier rolls", " ".join(ann.lines)) == ["6 earlier rolls"]
