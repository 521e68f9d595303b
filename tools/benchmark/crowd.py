"""Tables of four that play at a club, over the console's own transport, and notice any roll that it takes back."""

import random
import secrets
import time

from websockets.asyncio.client import connect

from ludo_audio.game.codec import setup_of
from ludo_audio.game.record import Game
from ludo_audio.network import background
from ludo_audio.network.club_caller import ClubCaller
from ludo_audio.network.clubs import LOBBY, TABLE
from ludo_audio.rules import Rules
from ludo_audio.table.remote import wire

_RULES = setup_of(Game("", Rules(), "standard", ()))["rules"]


def token_of(member: int) -> str:
    return f"{member:064x}"


class _Caller(ClubCaller):
    """From a loopback address of its table's own, since the club limits each address."""

    def __init__(self, table: "Table", member: int, path: str, handler: object) -> None:
        self._source = f"127.1.{table.number // 250}.{table.number % 250 + 1}"
        super().__init__(table.crowd.url, token_of(member), path, lambda function: function(), handler)

    def _connect(self, *arguments, **options) -> connect:
        return super()._connect(*arguments, local_addr=(self._source, 0), **options)


class Crowd:
    """All but its figures is for the network's thread."""

    def __init__(self, url: str, pace: tuple[float, float]) -> None:
        self.url, self.pace, self.tables = url, pace, list[Table]()
        self.delays: list[float] = []
        self.begun, self.ended, self.faults = set[str](), set[str](), list[str]()
        self.more_games = True
        self.random = random.Random(1)

    def add_table(self) -> None:
        self.tables.append(Table(self, len(self.tables)))

    def close(self) -> None:
        for table in self.tables:
            table.close()


class _Line:
    def __init__(self, table: "Table", member: int, path: str) -> None:
        self.table, self.connection, self.seat = table, None, None
        self.caller = _Caller(table, member, path, self)

    def disconnected(self, connection, reason) -> None:
        self.connection, self.seat = None, None
        if reason != "lost":
            self.table.crowd.faults.append(f"dropped: {reason}")

    def failed(self, failure) -> None:
        pass


class _InLobby(_Line):
    def connected(self, connection) -> None:
        self.connection = connection
        connection.send({"type": "hello", "protocol": 1})

    def received(self, connection, message) -> None:
        if message["type"] == "welcome":
            self.table.open_if_needed(self)
        elif "table" in message:
            self.table.sit_at(message["table"])
        elif message["type"] == "refused":
            self.table.crowd.faults.append(f"refused: {message['why']}")


class _AtTable(_Line):
    heard = 0  # steps, on this connection or an earlier one

    def connected(self, connection) -> None:
        self.connection = connection
        connection.send({"type": "hello", "watch": False, "checks": True})

    def received(self, connection, message) -> None:
        if message["type"] == "game":
            self.seat = message["you"]
            if not (seal := message["seals"][-1]).get("salts"):
                connection.send({"type": "salt", "digest": seal["digest"], "salt": secrets.token_hex(16)})
            self.table.take_game(self, message)
        elif message["type"] == "played":
            self.table.take_steps(self, message)
        elif message["type"] in ("refused", "clock"):
            self.table.crowd.faults.append(str(message))


class Table:
    def __init__(self, crowd: Crowd, number: int) -> None:
        self.crowd, self.number, self._members = crowd, number, range(4 * number + 1, 4 * number + 5)
        self._lobby = [_InLobby(self, member, LOBBY) for member in self._members]
        self.lines: list[_AtTable] = []
        self.played_at = 0.0  # when a request was last answered with all four there
        self._game, self._steps, self._state = "", [], None
        self._asked: tuple[_AtTable, int, float] | None = None
        self._thinking = False

    def open_if_needed(self, line: _InLobby) -> None:
        if line is self._lobby[0] and line.connection and not self.lines and self.crowd.more_games:
            wishes = {"public": True, "players": 4, "clock": 60, "coaching": False}
            line.connection.send({"type": "open", **wishes, "preset": "standard", "rules": _RULES})

    def sit_at(self, table: str) -> None:
        self._game, self._steps, self._state = "", [], None
        self.lines = [_AtTable(self, member, TABLE + table) for member in self._members]

    def take_game(self, line: _AtTable, message) -> None:
        game, steps = wire.game_from_host(message)
        told, now = ([step.event for step in some] for some in (self._steps, steps))
        if self._game not in ("", game.id) or told[: len(now)] != now[: len(told)] or len(now) < line.heard:
            self.crowd.faults.append(f"a told roll is lost in {self._game}")
        self._game, line.heard = game.id, len(steps)
        self.crowd.begun.add(game.id)
        if len(steps) >= len(self._steps):
            self._steps, self._state = steps, steps[-1].after if steps else game.start()
        if self._asked and self._asked[0] is line:
            self._asked = None
        self._go_on()

    def take_steps(self, line: _AtTable, message) -> None:
        line.heard = message["revision"]
        if message["revision"] > len(self._steps):
            self._steps += wire.steps_from(message, self._state, len(self._steps))
            self._state = self._steps[-1].after
        if self._asked and self._asked[0] is line and message["revision"] > self._asked[1]:
            self.crowd.delays.append(time.perf_counter() - self._asked[2])
            self._asked = None
            if all(other.seat is not None for other in self.lines):
                self.played_at = time.monotonic()
        self._go_on()

    def close(self) -> None:
        for line in (*self._lobby, *self.lines):
            line.caller.close()

    def _go_on(self) -> None:
        if self._state.winner is not None:
            self.crowd.ended.add(self._game)
            for line in self.lines:
                line.caller.close()
            self.lines, self._asked = [], None
            self.open_if_needed(self._lobby[0])
        elif not (self._thinking or self._asked):
            self._thinking = True
            background.loop().call_later(self.crowd.random.uniform(*self.crowd.pace), self._act)

    def _act(self) -> None:
        self._thinking, state = False, self._state
        if state and (line := next((line for line in self.lines if line.seat == state.turn), None)):
            request = {"type": "choose", "token": state.moves[-1].token} if state.moves else {"type": "roll"}
            self._asked = line, len(self._steps), time.perf_counter()
            line.connection.send(request | {"seat": state.turn, "revision": len(self._steps), "automatic": "single"})
