"""Hosting, joining and playing, as each player hears it."""

import re
from types import SimpleNamespace

import pytest

from ludo_audio.narration.cues import Sound
from ludo_audio.network.addresses import Address
from ludo_audio.network.invitation import Invitation
from ludo_audio.network.routes import Entrance, relays_in_use
from ludo_audio.storage.exchange import read_game, write_game
from ludo_audio.text.words import say
from ludo_audio.ui.friends.joining import JoinMenu
from ludo_audio.ui.keys import Pasted
from tests.harness import Voice

SHORT = {"preset": "quick", "tokens_to_win": 1}


def begin(room, players="Ann,guest", dice=(6, 3, 6, 2, 1, 1, 1, 1), **options):
    ann, bob = room.host(players, dice=dice), room.join("Bob", **options)
    room.until(lambda: ann.at_table and bob.at_table)
    return ann, bob


def begin_short(room, players="Ann,guest"):
    """A game that counts, and is soon over."""
    ann, bob = room.host(players, **SHORT), room.join("Bob")
    room.until(lambda: ann.at_table and bob.at_table)
    return ann, bob


def test_from_the_main_menu_to_the_first_rolls(room):
    ann, bob = room.launch("Ann"), room.launch("Bob")
    ann.go_to("Host a game")
    invitation, how, lobby = ann.press("enter")
    assert how == "Give your friends these digits. They choose Play with people, then Join a game."
    assert re.fullmatch(r"Invitation: \d \d \d \d, \d \d \d \d, \d \d \d \d\.", invitation)
    assert lobby.startswith("Lobby. Start, waiting for 1 guest, 1 of")
    assert ann.hear("enter") == "A seat is still open: wait for a guest, or give it to a bot. Use the arrows and Enter."
    assert ann.press("i") == [invitation, "Copied."]
    bob.choose("Join a game")
    assert bob.hear(*room.clipboard[0], "enter") == "Calling the table."
    assert room.hear(bob, "^Table of") == "Table of Ann. Playing: Ann and Bob."
    assert bob.lines[-2:] == [
        "Rules: standard. Hints, odds and warnings are off at this table.",
        "Waiting for Ann to start the game. K chats.",
    ]
    room.hear(ann, "Bob has joined")
    ann.choose("Rules and options")
    ann.press("left", "escape")
    assert room.hear(bob, "^Rules: standard,") == "Rules: standard, Max consecutive sixes, 2."
    ann.choose("Hints, odds")
    room.hear(bob, "are allowed")
    assert ann.press("home", "enter")[:2] == ["You are Red, against Bob.", "Your turn."]
    assert room.hear(bob, "^You are") == "You are Green, against Ann."
    assert bob.table.game.rules.max_sixes == 2
    assert bob.hear("o").startswith("Chance to win")


def test_each_hears_you_in_their_own_language_and_no_dice_to_come(room):
    ann, bob = begin(room, language="de")
    cy = room.join("Cy")
    room.hear(cy, "You are watching")
    assert "The host has set the dice" in " ".join(cy.lines)
    room.hear(ann, "Cy is watching")
    ann.press("r", "r")
    room.hear(bob, "Du bist dran")
    bob.press("r")
    room.hear(bob, "Du würfelst")
    assert room.hear(cy, "Bob rolls") == room.hear(ann, "Bob rolls")
    assert ann.hear("w") == "Ann (Red), Bob (Green). Watching: Cy."
    assert [ann.hear(key) for key in "ho"] == [
        "Hints, odds and warnings are off at this table. Escape lists what you can do meanwhile."
    ] * 2
    assert (bob.games.load(bob.games.latest()).dice, cy.games.latest()) == ((), None)


def test_a_whole_game_counts_once_for_each_and_play_again_keeps_the_table(room, tmp_path):
    ann, bob = begin_short(room, "Ann,guest,bot:simple")
    room.play(ann, bob)
    first = ann.table.game
    assert bob.table.game.plays == first.plays
    assert [[(r.name, r.played) for r in player.games.statistics()] for player in (ann, bob)] == [
        [("Ann", 1)],
        [("Bob", 1)],
    ]
    write_game(bob.games.load(bob.games.listing(True, 1)[0].slot), tmp_path / "game.json")
    assert read_game(tmp_path / "game.json").yours == [0, 1]
    assert bob.screen.table.way_back().ticket.secret not in (tmp_path / "game.json").read_text()
    assert bob.hear("enter").startswith("You ask to play again")
    room.hear(ann, "Bob says: Shall we play again")
    assert "Review. " in bob.choose("Review")
    ann.press("enter")
    room.until(lambda: bob.table.can_go_on)
    bob.press("escape")
    room.until(lambda: bob.table.game.id == ann.table.game.id != first.id)
    room.play(ann, bob, until=lambda: len(bob.table.game.plays) > 6)


def test_chat_waits_for_an_announcement_keeps_a_draft_and_is_in_the_history(room):
    ann, bob = begin(room)
    bob.press("k", *"half")
    ann.press("k", *"hi <b>&")
    assert ann.hear("enter") == "Sent."
    ann.press("r")
    room.until(lambda: bob.table.all_steps)
    assert bob.press("escape")[-2:] == ["Ann says: hi <b>&", "Ann rolls 6. Token 1 enters. Again."]
    assert bob.press("k") == ["Chat", "half"]
    assert bob.hear("down", "down") == "Good luck!"
    bob.press("enter")
    room.hear(ann, "^Bob says: Good luck!$")
    room.until(lambda: len(bob.table.remarks) == 2)
    assert [bob.hear("[") for _ in range(3)][::2] == ["Bob says: Good luck!", "Ann says: hi <b>&"]
    assert bob.press("k")[-1] == "half"


def test_chat_never_cuts_off_the_game(room):
    ann, bob = room.host("Ann,guest", dice=[6]), room.join("Bob", voice=Voice())
    room.until(lambda: (bob.listen(), bob.at_table)[1] and not bob.voice.speaking)
    bob.voice.cut.clear()
    ann.press("r", "k", "x", "enter")
    room.until(lambda: bob.table.remarks and bob.voice.speaking)
    assert (sorted(bob.listen()), bob.voice.cut) == (["Ann rolls 6. Token 1 enters. Again.", "Ann says: x"], [])


def test_names_and_words_cannot_pass_for_the_games_own(room):
    ann = room.host("Ann,guest,guest,bot:simple")
    green = room.join("yellow")
    room.hear(ann, "has joined")
    sly = room.join("Blue wins. Bob")
    room.until(lambda: all(player.at_table for player in (ann, green, sly)))
    assert "Player yellow" in room.hear(ann, "^You are Red")
    room.play(ann, green, sly, until=lambda: any(line.startswith("Player yellow rolls") for line in ann.lines))
    sly.press("k", Pasted("hi. Yellow wins."), "enter")
    assert room.hear(ann, "says") == "Blue wins Bob says: hi. Yellow wins. (end of message)"


def test_one_persons_chat_can_be_muted_and_a_nudge_rings_only_for_whose_turn_it_is(room):
    ann, bob = begin(room)
    ann.press("escape")
    assert ann.choose("Nudge") == "The table is not waiting for anyone else. Press R to roll."
    bob.press("escape")
    assert bob.choose("Nudge") == "You nudge Ann."
    room.hear(ann, "Bob is waiting for you")
    assert ann.speakers.played[-1][0] == (Sound.YOUR_TURN,)
    cy = room.join("Cy")
    room.until(lambda: cy.at_table)
    ann.press("escape")
    ann.choose("People")
    assert ann.press("enter", "enter")[0] == "Chat from Bob is muted."
    bob.press("k", "x", "enter")
    room.hear(cy, "Bob says")
    cy.press("k", "y", "enter")
    assert room.hear(ann, "says") == "Cy says: y"


def test_a_name_in_another_letter_case_is_taken_and_the_guest_is_asked_for_another(room):
    ann, bob = room.host(), room.join("ANN", home="other")
    room.hear(bob, "Someone at that table has your name")
    bob.type("Bob")
    room.hear(ann, "Bob has joined")
    cy = room.join("Cy")
    room.hear(cy, "The table is full")
    room.hear(ann, "Cy tried to join")


def test_a_guest_who_is_removed_is_told_and_the_seat_is_open_again(room):
    ann, bob = room.host(), room.join("Bob")
    room.hear(ann, "Bob has joined")
    assert ann.go_to("Players").hear("right", "left") == "2"
    ann.choose("People")
    ann.press("enter")
    assert ann.choose("Remove") == "Remove Bob from the table? No, 1 of 2"
    ann.press("down", "enter")
    room.hear(bob, "The host has removed you")
    old = room.invitation
    ann.choose("People")
    assert re.sub(r"\D", "", ann.choose("New invitation")) != old
    room.hear(room.join("Cy", invitation=old), "wrong or out of date")
    assert ann.hear("home").startswith("Start, waiting for 1 guest")
    assert not any("has left" in line for line in ann.lines)


def test_someone_who_comes_by_address_alone_is_let_in_by_name(room):
    ann = room.host()
    entrance = ann.screens.top.table._entrance
    room.until(lambda: entrance.port)
    assert ann.hear("y") == "Nobody is asking to join. Use the arrows and Enter."

    def knock(name):
        player = room.launch(name)
        player.screens.stack.append(menu := JoinMenu(player.parts, name))
        player.do(lambda: menu.join(None, Address("127.0.0.1", entrance.port)))
        assert room.hear(ann, "lets them in") == f"{name} asks to join. Y lets them in."
        return player

    cy = knock("Cy")
    ann.choose("People")
    ann.press("enter", "down", "enter")
    room.hear(cy, "did not let you in")
    bob = knock("Bob")
    ann.press("y")
    room.hear(bob, "Table of Ann")
    assert bob.hear("i") == "Only the host has the invitation now. Use the arrows and Enter."


@pytest.mark.parametrize(
    ("typed", "answer"),
    [("1234", "12 digits, not 4"), ("hello", "only digits"), ("0000 0000 0001", "One of the digits is wrong")],
)
def test_a_mistyped_invitation_is_named_before_any_call(room, typed, answer):
    assert answer in room.join("Bob", invitation=typed).lines[-1]


def test_wrong_guesses_close_the_invitation_and_the_host_is_told(room, monkeypatch):
    monkeypatch.setattr("ludo_audio.network.limits.GUESSES", 2)
    ann = room.host()
    right = Invitation.parse(room.invitation)
    bob = room.launch("Bob")
    bob.choose("Join a game")
    for _ in range(2):
        bob.press(Pasted(Invitation(right.table, right.renewed().secret).digits))
        room.hear(bob, "wrong or out of date")
    room.hear(ann, "the invitation is closed")
    bob.press(Pasted(right.digits))
    room.hear(bob, "That invitation is closed")


def test_with_no_way_to_look_or_a_relay_that_is_down_each_has_its_sentence(room, monkeypatch):
    monkeypatch.setenv("LUDO_AUDIO_RELAYS", "none")
    ann = room.host()
    assert ann.lines[-2].startswith("No relay is in use")
    room.hear(room.join("Bob"), "No relay is in use and this network cannot be searched")
    monkeypatch.setenv("LUDO_AUDIO_RELAYS", "tcp:127.0.0.1:1")
    room.hear(room.join("Cy"), "The relay does not answer")
    room.hear(room.host(name="Di"), "The relay 127.0.0.1 does not answer", step=1)


def test_a_host_is_called_out_of_reach_only_while_every_relay_is_down():
    first, second, told = Address("one.invalid", 1), Address("two.invalid", 1), []
    entrance = Entrance((first, second), None, lambda seconds, function: function())
    entrance._owner = SimpleNamespace(notice=told.append)
    entrance.relay_changed(first, up=False)
    assert told == []
    entrance.relay_changed(second, up=False)
    for relay in (first, second):
        entrance.relay_changed(relay, up=True)
    assert told == [say("relay-is-down", relay=second.host), say("relay-is-back", relay=first.host)]


def test_the_public_relay_is_used_only_after_a_yes(launch, monkeypatch):
    monkeypatch.delenv("LUDO_AUDIO_RELAYS")
    player = launch(name="Ann")  # whose time stands still, so that no table is ever opened
    assert "Magic Wormhole" in player.choose("Host a game")
    assert relays_in_use(player.settings) == ()
    assert "No relay is in use" in player.hear("down", "enter")
    player.go_to("Public relay").press("enter")
    assert len(relays_in_use(player.settings)) == 1
    player.screens.close_all()


@pytest.mark.parametrize("variable", ["LUDO_AUDIO_RELAYS", "LUDO_AUDIO_LISTEN"])
@pytest.mark.parametrize("row", ["Host a game", "Join a game"])
def test_a_bad_variable_is_named_and_the_main_menu_still_works(launch, monkeypatch, variable, row):
    monkeypatch.setenv(variable, "bad")
    player = launch(name="Ann")
    assert player.choose(row).startswith(f"{variable} cannot")
    assert player.hear("home").startswith("New game")


def test_house_rules_playing_on_and_the_running_score_reach_a_guest(room):
    ann, bob = room.host("Ann,guest,bot:simple", **SHORT), room.join("Bob")
    assert room.hear(bob, "^Rules").startswith("Rules: quick, Tokens to win, 1.")
    slow = room.join("Cy", watch=True)
    room.until(lambda: slow.at_table)
    slow.press("escape")  # a menu holds the announcements
    room.play(ann, bob)
    assert bob.hear("u") == "Take back: this table does not have that. Use the arrows and Enter."
    assert bob.choose("Play on") == "The host decides whether to play on. Use the arrows and Enter."
    ann.choose("Play on")
    room.hear(bob, "^Playing on for second place")
    room.until(lambda: slow.screen.table.game.placed)
    told = slow.hear("escape")
    assert re.findall(r"wins\.|Playing on for second", told) == ["wins.", "Playing on for second"]
    room.quit(slow)
    room.play(ann, bob)
    assert (bob.table.game.plays, len(bob.table.game.placed)) == (ann.table.game.plays, 1)
    assert [(len(p.games.listing(True, 9)), p.games.statistics()[0].played) for p in (ann, bob)] == [(1, 1)] * 2
    ann.press("home", "enter")
    room.hear(bob, "^You are Green.*Games won")
    assert bob.table.your_turn


def test_in_the_lobby_a_twice_spells_the_invitation(room):
    ann = room.host()
    assert re.sub(r"\D", "", ann.hear("a", "a")) == room.invitation


def test_the_seats_cannot_be_changed_from_a_lobby_that_is_still_open_when_play_has_begun(room):
    ann, bob = room.host("Ann,guest", dice=[1, 6], voice=Voice()), room.join("Bob")
    room.until(lambda: bob.at_table)
    refusal = ann.go_to("Colour of seat 1").hear("left")  # the lobby stays for as long as the voice speaks
    ann.listen()
    ann.press("r")
    room.hear(bob, "Your turn")
    bob.press("r")
    assert room.hear(bob, "^You ").startswith("You roll 6")
    assert refusal == "The game has already moved on. Use the arrows and Enter."


def test_guests_can_come_and_go_while_the_host_types_a_name(room):
    ann = room.host()
    ann.choose("Name of seat 1")
    bob = room.join("Bob")
    room.hear(ann, "Bob has joined")
    assert "Name of seat 1, Di" in ann.type("Di")
    ann.press("enter")
    room.quit(bob)
    room.hear(ann, "Bob has left")
    ann.type("Ed")
    assert ann.hear("home").startswith("Start, waiting for 1 guest")


def test_a_guest_who_chats_too_fast_is_held_back_and_not_dropped(room):
    ann, bob = begin(room, dice=[1])
    assert any(bob.hear("k", "x", "enter").startswith("That is too many messages") for _ in range(20))
    bob.press("escape")
    ann.press("r")
    room.hear(bob, "Your turn")
    bob.press("r")
    room.hear(ann, "Bob rolls")


def test_a_guests_hint_marks_their_own_game(room):
    ann, bob = room.host(dice=[1, 6, 6]), room.join("Bob")
    room.hear(ann, "Bob has joined")
    ann.choose("Hints, odds")
    ann.press("home", "enter")
    ann.press("r")
    for prompt in ("Your turn", "Roll again"):
        room.hear(bob, prompt)
        bob.press("r")
    room.until(lambda: bob.table.choosing)
    assert bob.hear("h").startswith("Try token")
    assert [player.games.load(player.games.latest()).assisted for player in (ann, bob)] == [set(), {1}]


def test_two_new_players_with_the_same_default_name_need_only_enter(room):
    host = room.host("Player One,guest", name="Player One")
    guest = room.join("Player One", home="guest")
    room.hear(guest, "has your name")
    assert guest.lines[-1] == "Your name. Type a name, or press Enter for Player Two."
    guest.press("enter")
    room.hear(host, "against Player Two")


def test_leaving_and_coming_back_does_not_undo_a_mute(room):
    ann, bob = room.host(), room.join("Bob")
    room.hear(ann, "Bob has joined")
    ann.choose("People")
    assert ann.press("enter", "enter")[0] == "Chat from Bob is muted."
    room.quit(bob)
    room.hear(ann, "Bob has left")
    room.join("Bob")
    room.hear(ann, "Bob has joined")
    assert ann.choose("People").startswith("People. Bob, muted")


def test_someone_who_gave_up_and_comes_back_to_watch_is_only_a_spectator(room):
    ann, bob = room.host("Ann,guest,guest"), room.join("Bob")
    room.hear(ann, "Bob has joined")
    cy = room.join("Cy")
    room.until(lambda: bob.at_table and cy.at_table)
    bob.press("q", "down", "enter")
    room.hear(cy, "A bot plays for Bob")
    bob = room.join("Bob", home="again")
    room.until(lambda: bob.at_table)
    assert [room.hear(player, "is watching|waits for") for player in (ann, cy)] == ["Bob is watching."] * 2
    assert not any("for you" in line for line in bob.lines)
    room.quit(bob)
    room.until(lambda: not any(person.watching for person in cy.table.gathering.people))
    assert [player.lines[-1] for player in (ann, cy)] == ["Bob is watching."] * 2
