"""Whole applications in one process, joined by real sockets and the real relay, all on loopback."""

import re
import time

import pytest

from ludo_audio.cli.arguments import parse
from ludo_audio.ui.friends.hosting import host
from ludo_audio.ui.friends.joining import JoinMenu
from ludo_audio.ui.keys import Pasted
from tests.harness import Player
from tests.relay import Relay


class Room:
    def __init__(self, folder):
        self._folder, self.players = folder, []

    def launch(self, name, home=None, **options):
        self.players.append(Player(self._folder / (home or name), name=name, **options))
        self.players[-1].name = name
        return self.players[-1]

    def until(self, happened, limit=30, step=0):
        """The players' clocks move only by `step`, so that a slow machine cannot make anyone seem away."""
        end = time.monotonic() + limit
        self.pass_time(0.03)  # a table opens a moment after its first words
        while not happened():
            assert time.monotonic() < end, {player.name: player.lines[-8:] for player in self.players}
            self.pass_time(step)
            time.sleep(0.002)

    def pass_time(self, seconds):
        for player in self.players:
            player.now += seconds
            player.do(lambda: None)

    def hear(self, player, pattern, step=0):
        """Wait for a line that this player has not been asked about yet."""

        def found():
            start = getattr(player, "read", 0)
            return next((n for n, line in enumerate(player.lines[start:], start + 1) if re.search(pattern, line)), None)

        self.until(found, step=step)
        player.read = found()
        return player.lines[player.read - 1]

    def host(self, players=None, name="Ann", dice=(), **options):
        player = self.launch(name, **options)
        seats = parse(["host", "--players", players]).seats() if players else None
        player.do(lambda: host(player.parts, seats, dice))
        self.invitation = re.sub(r"\D", "", self.hear(player, "^Invitation"))
        return player

    def join(self, name, watch=False, invitation=None, **options):
        player = self.launch(name, **options)
        player.do(lambda: player.screens.open(JoinMenu(player.parts, name, watch=watch)))
        player.press(Pasted(invitation or self.invitation))
        return player

    def quit(self, player):
        player.press("ctrl-c")
        self.players.remove(player)
        player.close()

    def resume(self, name):
        player = self.launch(name)
        player.press("enter")
        return player

    def play(self, *players, until=None):
        """Everyone takes the first choice."""

        def step():
            for player in players:
                if player.at_table and player.table.your_turn and player.screen.table.ready:
                    player.press("enter")
            return until() if until else all(player.at_table and player.table.over for player in players)

        self.until(step, 90)


@pytest.fixture(scope="module")
def relay():
    with Relay() as running:
        yield running


@pytest.fixture
def room(tmp_path, relay, monkeypatch, fair_die):
    monkeypatch.setenv("LUDO_AUDIO_RELAYS", relay.env["LUDO_AUDIO_RELAYS"])
    monkeypatch.setattr("pyperclip.copy", (clipboard := []).append)
    monkeypatch.setattr("pyperclip.paste", lambda: clipboard[-1])
    monkeypatch.setattr("ludo_audio.network.dialer._SECOND_LOOKS", 0)  # no two tables share a number here
    room = Room(tmp_path)
    room.clipboard = clipboard
    yield room
    for player in room.players:
        player.screens.close_all()
        player.close()
