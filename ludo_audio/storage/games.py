"""Stored games, each in a slot. Play never stops for storage: what cannot be written waits in memory."""

import os
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ludo_audio.game.codec import position
from ludo_audio.game.record import Game, Play
from ludo_audio.rules import State
from ludo_audio.rules.board import FACES
from ludo_audio.storage import statistics
from ludo_audio.storage.database import Database, GamesUnavailable, Work
from ludo_audio.storage.rows import COLUMNS, GIVEN_UP, PLAYING, SAVED, Row, Summary, row_of
from ludo_audio.storage.schema import Damaged
from ludo_audio.storage.statistics import Record
from ludo_audio.text.names import clean_name, name_key
from ludo_audio.text.words import Refusal, Say, say

__all__ = ["Conflict", "Games", "Record", "Summary"]

T = TypeVar("T")

_ABSENT = ("", "")  # the mark of an empty slot


class Conflict(Refusal):
    """Another copy has advanced, given up or deleted the game."""


class Games:
    """For one thread at a time.

    `add`, `keep`, `give_up` and `resume` report a disk that fails, once, and go on in memory. `save_as`, `rename`,
    `delete` and `reset_statistics` refuse instead, because the player is about to be told that it is done.
    """

    def __init__(self, folder: Path, report: Callable[[Say], None]) -> None:
        self._report = report
        self._said: set[str] = set()
        self._waiting: dict[int, tuple[Row, Game]] = {}  # not on the disk yet, oldest first
        self._seen: dict[int, set[tuple[str, str]]] = {}  # the marks that this copy expects to find in a slot
        self._last: dict[int, tuple[Row, Game]] = {}  # the latest write, which a backup may lack
        self._reached: tuple[State, tuple[Play, ...], State] | None = None
        self._database = Database(folder, report, self._start_over)
        try:
            self._database.open()
        except GamesUnavailable as fault:
            self._report_fault(fault)

    @property
    def storing(self) -> bool:
        """False while some play is in memory only."""
        return not self._waiting

    def add(self, game: Game) -> int:
        slot = _new_slot()
        self.keep(slot, game)
        return slot

    def keep(self, slot: int, game: Game) -> None:
        """Store the game as it stands, and count it if it is won. Raises `Conflict`."""
        self._store(self._row(slot, game, PLAYING), game)

    def give_up(self, slot: int, game: Game) -> None:
        """End the game as a loss for each person, if a die was rolled. Raises `Conflict`."""
        self._store(self._row(slot, game, GIVEN_UP), game)

    def save_as(self, game: Game, name: str) -> int:
        """A save that later play never changes. An earlier one of the same name stays too."""
        row = self._row(_new_slot(), game, SAVED, clean_name(name))
        self._database.write(lambda connection: _put(connection, row))
        return row.slot

    def load(self, slot: int) -> Game:
        return self._open(slot)[1]

    def resume(self, slot: int) -> tuple[int, Game]:
        """The slot to play on in, and its game. A named save is copied."""
        row, game = self._open(slot)
        if row.ended or self._position(game).winner is not None:
            raise Refusal("game-has-ended")
        return (self.add(game) if row.status == SAVED else slot), game

    def latest(self) -> int | None:
        """The unfinished game that was played last, named saves aside."""
        offset = 0
        while rows := self._rows(False, 20, offset):
            for row in rows:
                if row.status == PLAYING:
                    try:
                        row.game()
                    except Refusal:
                        self._report_once("skipped", say("game-skipped"))
                    else:
                        return row.slot
            offset += len(rows)
        return None

    def named(self, name: str) -> int | None:
        """The game of this name, in any letter case; of several, the one played last."""
        query = "SELECT last_played, slot, name FROM games WHERE name != ''"
        found: list[tuple[float, int, str]] = self._read(lambda connection: connection.execute(query).fetchall(), [])
        matches = [(when, slot) for when, slot, given in found if name_key(str(given)) == name_key(name)]
        return max(matches)[1] if matches else None

    def listing(self, finished: bool, limit: int, offset: int = 0) -> list[Summary]:
        """Newest first: games that were won or given up, or else unfinished games and named saves."""
        return [entry for row in self._rows(finished, limit, offset) if (entry := row.entry())]

    def count(self, finished: bool) -> int:
        query = f"SELECT count(*) FROM games WHERE ended = ? {self._not_waiting()}"
        stored: int = self._read(lambda connection: connection.execute(query, (finished,)).fetchone()[0], 0)
        return stored + sum(row.ended == finished for row, _ in self._waiting.values())

    def rename(self, slot: int, name: str) -> None:
        name = clean_name(name)
        self._catch_up()
        query = "UPDATE games SET name = ? WHERE slot = ?"
        if not self._database.write(lambda connection: connection.execute(query, (name, slot)).rowcount):
            raise Refusal("game-gone")

    def delete(self, slot: int) -> None:
        """The statistics stay as they are: an unfinished game counts nowhere, and a counted one stays counted."""
        self._catch_up()
        self._database.write(lambda connection: connection.execute("DELETE FROM games WHERE slot = ?", (slot,)))
        self._waiting.pop(slot, None)
        self._last.pop(slot, None)

    def statistics(self) -> list[Record]:
        """By name, then by number of opponents."""
        self._catch_up()
        return self._read(statistics.records, [])

    def faces(self) -> tuple[int, ...]:
        """How often 1 to 6 came up in the games that counted."""
        self._catch_up()
        return self._read(statistics.faces, (0,) * len(FACES))

    def reset_statistics(self) -> None:
        self._catch_up()
        self._database.write(statistics.reset)

    def close(self) -> None:
        self._catch_up()
        self._database.back_up()
        self._catch_up()  # the backup may have found damage
        self._database.close()

    def _start_over(self) -> None:
        """An older file has taken the place of the database: what it lacks is no other copy's doing."""
        self._seen.clear()
        self._waiting = self._last | self._waiting

    def _row(self, slot: int, game: Game, status: str, name: str = "") -> Row:
        return row_of(slot, game, self._position(game), status, name, time.time())

    def _position(self, game: Game) -> State:
        """Replays only what is new since the last call, so that a late roll is stored as fast as an early one."""
        start = game.start()
        origin, known, state = self._reached or (start, (), start)
        if origin != start or game.plays[: len(known)] != known:
            known, state = (), start
        settled = game.plays[:-1]  # the last play may still gain its token
        if len(known) <= len(settled):
            known, state = settled, position(state, settled[len(known) :])
        self._reached = start, known, state
        return position(state, game.plays[len(known) :])

    def _store(self, row: Row, game: Game) -> None:
        earlier = self._waiting.get(row.slot)
        if not (earlier and earlier[0].ended):
            self._waiting.pop(row.slot, None)
            self._waiting[row.slot] = row, game
        if row.slot in self._catch_up():
            raise Conflict("game-conflict")

    def _catch_up(self) -> list[int]:
        """Write all that waits. Gives the slots in which another copy came first."""
        if not self._waiting:
            return []
        try:
            lost = self._database.write(
                lambda connection: [
                    slot for slot, (row, game) in self._waiting.items() if not self._advance(connection, row, game)
                ]
            )
        except GamesUnavailable as fault:
            self._report_fault(fault)
            return []
        for slot, (row, _) in self._waiting.items():
            if slot in lost:
                self._seen[slot] = set()
            elif row.mark in self._seen[slot]:
                self._seen[slot] = {row.mark}
        self._last = {slot: kept for slot, kept in self._waiting.items() if slot not in lost}
        self._waiting = {}
        return lost

    def _advance(self, connection: sqlite3.Connection, row: Row, game: Game) -> bool:
        stored, seen = _get(connection, row.slot), self._seen.get(row.slot)
        if seen is not None and (stored.mark if stored else _ABSENT) not in seen:
            return False
        if stored is not None:
            if stored.id != row.id or not row.plays.startswith(str(stored.plays)):
                return False
            if stored.status != PLAYING:
                self._seen[row.slot] = {stored.mark}
                return stored.plays == row.plays
            row = row._replace(name=stored.name, assisted=row.assisted or stored.assisted)
        _put(connection, row)
        if row.ended:
            statistics.count_game(connection, game)
        # After a failed or interrupted commit the slot may hold either, and neither is another copy's doing.
        self._seen[row.slot] = {stored.mark if stored else _ABSENT, row.mark}
        return True

    def _open(self, slot: int) -> tuple[Row, Game]:
        if slot in self._waiting:
            return self._waiting[slot]
        row = self._database.read(lambda connection: _get(connection, slot))
        if row is None:
            raise Refusal("game-gone")
        game = row.game()
        self._seen[slot] = {row.mark}
        return row, game

    def _rows(self, finished: bool, limit: int, offset: int) -> list[Row]:
        waiting = [row for row, _ in reversed(self._waiting.values()) if row.ended == finished]
        rows = waiting[offset : offset + limit]
        query = f"SELECT {COLUMNS} FROM games WHERE ended = ? {self._not_waiting()} ORDER BY sequence DESC LIMIT ?, ?"
        window = finished, max(0, offset - len(waiting)), limit - len(rows)
        stored: list[Row] = self._read(lambda connection: [Row(*row) for row in connection.execute(query, window)], [])
        return rows + stored

    def _not_waiting(self) -> str:
        return f"AND slot NOT IN ({', '.join(map(str, self._waiting))})" if self._waiting else ""

    def _read(self, work: Work[T], otherwise: T) -> T:
        try:
            return self._database.read(work)
        except GamesUnavailable as fault:
            self._report_fault(fault)
            return otherwise

    def _report_fault(self, fault: GamesUnavailable) -> None:
        # Another copy's passing lock must not use up the one notice of a full disk.
        self._report_once(
            "busy" if fault.cause.id == "cause-busy" else "fault", say("games-not-saved", cause=fault.cause)
        )

    def _report_once(self, topic: str, notice: Say) -> None:
        if topic not in self._said:
            self._said.add(topic)
            self._report(notice)


def _new_slot() -> int:
    # Random, so that a slot handed out in memory or before a backup came back is never another game's.
    return int.from_bytes(os.urandom(7)) + 1


def _get(connection: sqlite3.Connection, slot: int) -> Row | None:
    found = connection.execute(f"SELECT {COLUMNS} FROM games WHERE slot = ?", (slot,)).fetchone()
    return Row(*found) if found else None


def _put(connection: sqlite3.Connection, row: Row) -> None:
    # The order of games is counted, not timed, because a clock can be set back.
    following = "(SELECT coalesce(max(sequence), 0) + 1 FROM games WHERE ended = ?)"
    query = f"REPLACE INTO games ({COLUMNS}, ended, sequence) VALUES ({'?, ' * len(row)}?, {following})"
    connection.execute(query, (*row, row.ended, row.ended))
    # SQLite does not notice keys that are out of order: the row goes in, and cannot be found again.
    if _get(connection, row.slot) is None:
        raise Damaged
