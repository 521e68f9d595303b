"""Play with a phone: a console player with speech, and phones on the page that the console serves."""

import re
import socket
import subprocess
import sys
from functools import partial
from urllib.parse import urlsplit

import pytest
import segno
from websockets.exceptions import InvalidStatus

from ludo_audio.table.requests import Remove, RenewInvitation
from ludo_audio.ui.friends import phone_door
from ludo_audio.ui.terminal.display import Display
from ludo_audio.ui.terminal.transcript import Transcript
from tests.web.walking import CONSOLE_KEYS, watching


@pytest.fixture
def phone(console, tabs):
    def join(name, **options):
        tab = tabs(console.url, link=console.code, meanwhile=console.tick, **options)
        tab.type(name)
        console.hear(f"{name} has joined")
        return tab

    return join


def test_a_console_and_two_phones_play_to_the_end_with_one_cut_off(console, phone):
    bob, cat = phone("Bob"), phone("Cat")
    assert console.press("home").startswith("Start, Ann, Bob and Cat")
    console.press("enter")
    table = console.player.table
    bob.until(lambda: console.move() or bob.move() or cat.move() or len(table.game.plays) > 12)
    cat.cut()
    console.hear("Cat.*(away|connection|left)", step=1)
    bob.until(lambda: console.move() or bob.move() or table.game.seats[table.state.turn].name == "Cat")
    cat.open()
    console.hear("Cat is back")
    bob.until(lambda: console.move() or bob.move() or cat.move() or (bob.over and cat.over))
    assert [t["at"] for t in bob.frame["tokens"]] == [t["at"] for t in cat.frame["tokens"]]
    rolls = [int(die) for line in bob.lines for die in re.findall(r"^(?:You roll|\w+ rolls) (\d)", line)]
    assert rolls == [play.roll for play in table.game.plays]
    console.hear(r"\bwins?\b")
    cat.hear(r"\bwins?\b")
    assert [line for line in cat.lines if "onnect" in line] == []
    assert [line for line in bob.lines + cat.lines if re.search(CONSOLE_KEYS, line)] == []


def test_the_address_is_said_for_the_ear_and_drawn_as_a_qr_code(console):
    player = console.player
    assert any("127 dot 0 dot 0 dot 1, colon, " in line for line in player.voice.heard)
    player.settings.set("screen", "quiet")
    display = Display(player.parts, Transcript(lambda: 0))
    assert display._is_quiet()
    assert console.url.removeprefix("http://") in console.press("i")
    assert not display._is_quiet()
    wanted = segno.make_qr(f"{console.url}/#{console.code}", error="l", boost_error=False).matrix
    lines = [line[0][1][2:-2] for line in display.full(79, 24)[1:]]
    drawn = [[int(mark in dark) for mark in line] for line in lines for dark in ("▀█", "▄█")]
    assert drawn[: len(wanted)] == [list(row) for row in wanted]


def test_only_those_who_have_the_code_get_in(console, tabs):
    wrong = f"{(int(console.code) + 1) % 10**6:06}"
    tab = tabs(console.url, link=wrong, meanwhile=console.tick)
    assert (tab.frame["title"], tab.lines[0][:14]) == ("Type the table's code", "That is not it")
    assert tab.type("") == ["Type, then press OK."]
    assert not (console.player.parts.folder / "phones").exists()
    tab.type(f"{console.code[:3]} {console.code[3:]}")
    tab.until(lambda: tab.frame["title"] == "What should the others call you?")
    with pytest.raises(InvalidStatus, match="403"):
        tabs(console.url, origin="http://elsewhere.example")

    guesser = tabs(console.url)
    while not guesser.ended:
        guesser.type(wrong)
    assert guesser.ended.startswith("Too many wrong tries")


def test_start_waits_for_a_phone_and_a_taken_name_is_asked_for_again(console, tabs):
    assert console.press("enter").startswith("No phone has come yet")
    console.player.choose("Seat 4")
    console.press("up", "enter")
    assert console.press("home").startswith("Start, waiting for 2 guests")
    tab = tabs(console.url, link=console.code, meanwhile=console.tick)
    tab.type("ann")
    tab.hear("name")
    tab.type("Anna")
    console.hear("Anna has joined")


def test_a_phone_has_no_game_of_its_own_and_reaches_nothing_of_the_hosts(console, phone):
    bob = phone("Bob")
    bob.hear("Waiting for Ann")
    (folder,) = (console.player.parts.folder / "phones").iterdir()
    with watching(folder) as reached:
        assert "does not have that" in bob.key("i")[0]
        console.press("enter")
        bob.until(lambda: bob.frame["roll"])
        assert all("does not have that" in bob.key(key)[0] for key in "in")
        bob.tap("Chat")
        bob.type("<i>hi</i>")
        console.hear("Bob.*<i>hi</i>")
        bob.tap("More", "Leave", "Keep")
    assert (reached, bob.labels) == ([], ["Play with Ann", "Options", "How to play"])
    bob.tap("Play with Ann")
    bob.until(lambda: bob.frame["roll"])


def test_leaving_stops_the_page_and_continue_brings_the_phones_back(console, phone):
    bob = phone("Bob")
    console.press("enter")
    bob.until(lambda: console.move() or bob.move() or len(console.player.table.game.plays) > 4)
    console.leave()
    assert bob.until(lambda: bob.ended) == "The host has closed the table."
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", urlsplit(console.url).port))
    console.come_back()
    console.tick()
    bob.open()
    bob.until(lambda: console.move() or bob.move() or len(console.player.table.game.plays) > 10)


def test_a_host_who_closes_the_table_is_not_told_that_the_phones_have_left(console, phone):
    bob = phone("Bob")
    console.leave()
    bob.until(lambda: bob.ended)
    console.tick(5)
    assert [line for line in console.player.lines if "Bob has left" in line] == []


def test_a_phone_that_was_removed_needs_the_new_code(console, phone):
    bob = phone("Bob")
    for row in ("People", "Bob", "Remove", "Yes", "People", "New invitation"):
        console.player.choose(row)
    console.read_address()
    bob.until(lambda: "Play with Ann" in bob.labels)
    assert bob.tap("Play with Ann") == ["The table has a new code. Reload the page, and type it."]
    bob.close()
    bob.open().type(console.code)
    bob.tap("Play with Ann")
    console.hear("Bob has joined")


@pytest.mark.parametrize("started", [False, True])
def test_a_new_code_keeps_out_a_removed_phone_and_not_one_that_was_locked(console, phone, started):
    bob, cat = phone("Bob"), phone("Cat")
    if started:
        console.press("enter")
        cat.until(lambda: cat.frame.get("roll"))
    top = console.player.screens.top
    (unwanted,) = (person.id for person in top.listener.gathering.people if person.name == "Cat")
    for request in (Remove(unwanted), RenewInvitation()):
        console.player.do(partial(top.table.send, request))
    cat.until(lambda: "Play with Ann" in cat.labels)
    for tab in (bob, cat):
        tab.cut()
        tab.open()
    assert (bob.frame["title"], cat.frame["title"]) == ("Table" if started else "Lobby", "Type the table's code")
    bob.tap("Chat")
    bob.type("still here")
    console.hear("Bob.*still here")


def test_a_family_at_the_keyboard_plays_with_a_phone_and_any_empty_seat_is_closed(console, phone):
    bob, cat, player = phone("Bob"), phone("Cat"), console.player
    player.choose("Seat 4")
    console.press("up", "enter")
    for row in ("Rules and options", "Rules preset", "family"):
        player.choose(row)
    console.press("escape")
    bob.tap("Leave", "Yes")
    console.hear("Bob has left")
    assert console.press("home").startswith("Start, Ann, Cat and Player Four")
    console.press("enter")
    cat.until(lambda: console.move() or cat.move() or len(player.table.game.plays) > 12)
    game = player.table.game
    assert (game.preset, [seat.remote for seat in game.seats]) == ("family", [False, True, False])
    for roller in ("Ann rolls", "You roll", "Player Four rolls"):
        cat.hear(f"^{roller}")


def test_with_several_addresses_the_home_networks_comes_first(monkeypatch):
    monkeypatch.setattr(phone_door, "own_addresses", lambda: ["172.17.0.1", "10.8.0.2", "192.168.1.20"])
    assert phone_door._reachable("0.0.0.0") == ["192.168.1.20", "10.8.0.2", "172.17.0.1"]


def test_nothing_of_the_page_is_on_the_consoles_way_to_its_first_word():
    code = "import sys, ludo_audio.cli.run, ludo_audio.cli.launch, ludo_audio.ui.friends.phones; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert [name for name in modules if name.startswith(("aiohttp", "segno", "ludo_audio.ui.web"))] == []
