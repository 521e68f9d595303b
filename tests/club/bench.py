"""A club with no socket and no real time, and members of two kinds: whole applications, and bare connections."""

import heapq
import itertools
import re
from collections import deque

from ludo_audio.club.club import Club
from ludo_audio.club.database import Database
from ludo_audio.club.in_process import InProcess
from ludo_audio.club.members import Members
from ludo_audio.game.codec import setup_of
from ludo_audio.game.record import Game
from ludo_audio.network.clubs import new_token
from ludo_audio.rules import Rules
from ludo_audio.table.loop import Loop
from ludo_audio.table.remote import wire
from ludo_audio.ui.club.entering import enter
from tests.harness import Player

ADDRESS = "https://club.test"
DECEMBER = 1_796_100_000  # the first of December 2026
STANDARD = {"preset": "standard", "rules": setup_of(Game("", Rules(), "standard", ()))["rules"]}


class Bench:
    def __init__(self, folder):
        self.folder, self.now, self.players, self._ways = folder, 0.0, [], []
        self._calls, self._timers, self._order = deque(), [], itertools.count()
        self.loop = Loop(lambda: self.now, self._later, lambda job, then: self._calls.append(lambda: then(job())))
        self.start()

    def start(self):
        self.database = Database(self.folder / "club", lambda: DECEMBER + self.now)
        self.database.rows("PRAGMA synchronous = OFF")
        self.club, self.owner = Club(self.database, self.loop, "Sunny Club"), Members(self.database)
        for way in self._ways:
            way.club = self.club

    def kill(self):
        """Closing stores nothing, so this leaves what a kill would."""
        self.club.close()
        self.settle()
        self.database.close()

    def reload_proxy(self):
        for callers in list(self.club.callers.values()):
            for caller in list(callers):
                caller.cut()

    def way(self, token="", address="192.0.2.1", only=None):
        self._ways.append(InProcess(self.club, self._calls.append, token, address, only))
        return self._ways[-1]

    def settle(self):
        while True:
            while self._timers and self._timers[0][0] <= self.now:
                self._calls.append(heapq.heappop(self._timers)[2])
            while self._calls:
                self._calls.popleft()()
            for player in self.players:
                player.now = self.now
                player.wait = player.app.tick()
            if not self._calls:
                return

    def wait(self, seconds, step=1.0):
        end = self.now + seconds
        self.settle()
        while self.now < end:
            self.now = min(end, self.now + step)
            self.settle()

    def launch(self, name, **options):
        self.players.append(player := Member(self, self.folder / name, **options))
        return player

    def enter(self, name, now=False, **options):
        player = self.launch(name, **options)
        player.do(lambda: enter(player.parts, ADDRESS, name, now))
        return player

    def pair(self):
        """Ann and Bob, at the start of a game."""
        ann, bob = self.enter("Ann", now=True), self.enter("Bob", now=True)
        self.wait(0.1, 0.05)
        return ann, bob

    def quit(self, player):
        player.app.close()
        self.players.remove(player)
        self.settle()

    def play(self, *players, until=None):
        for _ in range(3000):
            if until() if until else all(player.at_table and player.table.over for player in players):
                return
            for player in players:
                if player.at_table and player.table.your_turn and player.screen.table.ready:
                    player.press("enter")
                    break
            else:
                self.wait(0.5)
        raise AssertionError([player.lines[-5:] for player in players])

    def device(self, name=None, **where):
        device = Device(self, **where)
        if name:
            assert device.ask("join", name=name, word="")["type"] == "answer"
            device.number = device.last("welcome")["number"]
        return device

    def _later(self, seconds, function):
        heapq.heappush(self._timers, (self.now + seconds, next(self._order), function))


class Member(Player):
    """Each key is followed by all that it brings from the club."""

    bench = None

    def __init__(self, bench, folder, **options):
        super().__init__(folder, **options)
        self.bench, self.now, self.parts.club.access = bench, bench.now, bench.way()

    def do(self, action):
        before = len(self.lines)
        super().do(action)
        if self.bench:
            self.bench.wait(0.03)
        return self.lines[before:]

    def heard(self, pattern):
        return [line for line in self.lines if re.search(pattern, line)]

    def pick(self, *labels):
        """Each row in turn, wherever the cursor is."""
        for label in labels:
            said = self.hear("enter") if self.hear("home").startswith(label) else self.choose(label)
        return said


class Line:
    """A connection that keeps what it receives, and does not call again."""

    def __init__(self, bench, token, address, path):
        self.bench, self.got, self.connection, self.ended, self.failure = bench, [], None, None, None
        self._caller = bench.way(address=address).call(ADDRESS, token, path, lambda function: function(), self)
        bench.settle()

    def connected(self, connection):
        self.connection = connection

    def received(self, connection, message):
        self.got.append(message)

    def disconnected(self, connection, reason):
        self.ended = reason
        self._caller.close()

    def failed(self, failure):
        self.failure = failure
        self._caller.close()

    def send(self, kind, **fields):
        before = len(self.got)
        self.connection.send({"type": kind, **fields})
        self.bench.settle()
        return self.got[before:]

    def all(self, kind):
        return [message for message in self.got if message["type"] == kind]

    def last(self, kind):
        return self.all(kind)[-1]

    def close(self):
        self._caller.close()
        self.bench.settle()


class Device(Line):
    def __init__(self, bench, token=None, address="192.0.2.1"):
        self.token, self.address = token or new_token(), address
        super().__init__(bench, self.token, address, "/lobby")
        if self.connection and not self.ended:
            self.send("hello", protocol=1)

    def ask(self, request, **fields):
        before = len(self.got)
        self.connection.send({"type": request, "ask": 1, **fields})
        self.bench.settle()
        return next(message for message in self.got[before:] if "ask" in message)

    def open(self, **wishes):
        wishes = {"public": True, "players": 2, "clock": 60, "coaching": False, **STANDARD, **wishes}
        answer = self.ask("open", **wishes)
        return answer.get("table") or answer["why"]

    def sit(self, table, watch=False, **hello):
        seat = Seat(self.bench, self.token, self.address, f"/table/{table}")
        if seat.connection and not seat.ended:
            seat.send("hello", name="Anybody", watch=watch, **hello)
        return seat

    def befriend(self, other):
        self.ask("tie", member=other.number, kind="friend")
        other.ask("tie", member=self.number, kind="friend")


class Seat(Line):
    @property
    def refused(self):
        return next((message["why"] for message in self.all("refused")), None)

    def say(self, text):
        self.send("remark", text=text, phrase="")

    def position(self):
        """The state and the revision, from all that has been told."""
        start = self.got.index(self.last("game"))
        game, steps = wire.game_from_host(self.got[start])
        state, revision = steps[-1].after if steps else game.start(), game.revision
        for message in self.got[start:]:
            if message["type"] == "played":
                state, revision = wire.steps_from(message, state, revision)[-1].after, message["revision"]
        return state, revision

    def act(self):
        state, revision = self.position()
        if state.moves:
            return self.send("choose", seat=state.turn, revision=revision, token=state.moves[0].token)
        return self.send("roll", seat=state.turn, revision=revision, automatic="never")

    def finish_turn(self):
        while self.position()[0].turn == self.last("game")["you"]:
            assert self.act()
