"""Stored games, each in a slot. Play never stops for storage: what cannot be written waits in memory."""

import os
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from ludo_audio.game.codec import position
from ludo_audio.game.record import Game
from ludo_audio.rules import State
from ludo_audio.rules.board import FACES
from ludo_audio.storage import statistics
from ludo_audio.storage.badges import Badges
from ludo_audio.storage.database import Database, GamesUnavailable, Work
from ludo_audio.storage.days import Days, note_day
from ludo_audio.storage.ladder import Ladder, note_meeting
from ludo_audio.storage.progress import Progress
from ludo_audio.storage.rows import COLUMNS, PLAYING, SAVED, WON, Row, Summary, row_of
from ludo_audio.storage.schema import Damaged
from ludo_audio.storage.statistics import Record, Rivalry
from ludo_audio.text.names import clean_name, name_key
from ludo_audio.text.words import Refusal, Say, say

__all__ = ["Conflict", "Games", "Record", "Summary"]

T = TypeVar("T")

_ABSENT = ("", 0)  # the mark of an empty slot


class Conflict(Refusal):
    """Another copy has advanced, given up or deleted the game."""


class Games:
    """For one thread at a time.

    `add`, `keep` and `resume` report a disk that fails, once, and go on in memory. `save_as`, `rename`,
    `delete` and `reset_statistics` refuse instead, because the player is about to be told that it is done.
    """

    def __init__(self, folder: Path, report: Callable[[Say], None]) -> None:
        self._report = report
        self._said: set[str] = set()
        self.unreadable: Say | None = None  # why the latest look failed. What it did not find may well be there
        self._waiting: dict[int, tuple[Row, Game]] = {}  # not on the disk yet, oldest first
        self._seen: dict[int, set[tuple[str, int]]] = {}  # the marks that this copy expects to find in a slot
        self._last: dict[int, tuple[Row, Game]] = {}  # the latest write, which a backup may lack
        self._database = Database(folder, report, self._start_over)
        self.progress = Progress(self._select, self._write_if_possible)
        self.ladder, self.badges = Ladder(self._select), Badges(self._select, self._write_if_possible)
        self.days = Days(self._select, lambda: self._waiting.values())
        try:
            self._database.open()
        except GamesUnavailable as fault:
            self._report_fault(fault)

    @property
    def storing(self) -> bool:
        """False while some play is in memory only."""
        return not self._waiting

    @property
    def keeps_a_game(self) -> bool:
        """Whether a game has been played in this run, and all of it is on the disk."""
        return bool(self._last) and self.storing

    def check_readable(self) -> None:
        """Refuses if the latest look failed. Call it before telling the player that something is not there."""
        if self.unreadable:
            raise Refusal(self.unreadable.id, **self.unreadable.arguments)

    def add(self, game: Game, heard: int | None = None) -> int:
        self.keep(slot := self.new_slot(), game, position(game), heard)
        return slot

    @staticmethod
    def new_slot() -> int:
        # Random, so that a slot handed out in memory or before a backup came back is never another game's.
        return int.from_bytes(os.urandom(7)) + 1

    def keep(self, slot: int, game: Game, state: State, heard: int | None = None, way_back: str | None = None) -> None:
        """Store the game, whose plays lead to `state`, and count it if it has ended. Raises `Conflict`.

        `heard` is the number of steps that the player has heard; None is all.
        """
        earlier = self._waiting.get(slot)
        if not (earlier and earlier[0].ended and earlier[0].revision >= game.revision):
            self._waiting.pop(slot, None)
            self._waiting[slot] = row_of(slot, game, state, heard, way_back=way_back), game
        if slot in self._flush():
            raise Conflict("game-conflict")

    def save_as(self, game: Game, name: str, heard: int | None = None) -> int:
        """A save that later play never changes. An earlier one of the same name stays too."""
        row = row_of(self.new_slot(), game, position(game), heard, clean_name(name))
        self._database.write(lambda connection: _put(connection, row))
        return row.slot

    def load(self, slot: int) -> Game:
        return self._open(slot)[1]

    def way_back(self, slot: int) -> str | None:
        return self._open(slot)[0].network

    def resume(self, slot: int) -> tuple[int, Game, int | None]:
        """The slot to play on in, its game, and how much of it was heard. A named save is copied."""
        row, game = self._open(slot)
        if row.ended:
            raise Refusal("game-has-ended")
        return (self.add(game, row.heard) if row.status == SAVED else slot), game, row.heard

    def latest(self) -> int | None:
        """The unfinished game that was played last, named saves aside."""
        offset = 0
        while rows := self._rows(False, 20, offset):
            for row in rows:
                if row.status != SAVED:
                    try:
                        row.game()
                    except Refusal:
                        self._report_once("skipped", say("game-skipped"))
                    else:
                        return row.slot
            offset += len(rows)
        return None

    def can_continue(self) -> bool:
        return self.latest() is not None or self.ladder.between_games() is not None

    def last_played(self) -> int | None:
        """The stored game that was played last, whether it has ended or not."""
        query = "SELECT slot FROM games ORDER BY sequence DESC LIMIT 1"
        return self._read(lambda connection: next((slot for (slot,) in connection.execute(query)), None), None)

    def named(self, name: str) -> int | None:
        """The game of this name, in any letter case; of several, the one played last."""
        query = "SELECT sequence, slot, name FROM games WHERE name != ''"
        found: list[tuple[int, int, str]] = self._read(lambda connection: connection.execute(query).fetchall(), [])
        matches = [(place, slot) for place, slot, given in found if name_key(str(given)) == name_key(name)]
        return max(matches)[1] if matches else None

    def copies(self, game_id: str, *, ended: bool = False) -> list[int]:
        """The slots that hold this network game: unfinished, or else `ended`."""
        query = "SELECT slot FROM games WHERE ended = ? AND id = ? AND network IS NOT NULL"
        stored: list[int] = self._read(
            lambda connection: [slot for (slot,) in connection.execute(query, (ended, game_id))], []
        )
        waiting = [slot for slot, (row, _) in self._waiting.items() if row.id == game_id and row.ended == ended]
        return list(dict.fromkeys([*waiting, *stored]))

    def listing(self, finished: bool, limit: int, offset: int = 0) -> list[Summary]:
        """Newest first: games that were won or given up, or else unfinished games and named saves."""
        return [summary for row in self._rows(finished, limit, offset) if (summary := row.summary())]

    def rename(self, slot: int, name: str) -> None:
        name = clean_name(name)
        self._flush()
        query = "UPDATE games SET name = ? WHERE slot = ?"
        if not self._database.write(lambda connection: connection.execute(query, (name, slot)).rowcount):
            raise Refusal("game-gone")

    def delete(self, slot: int) -> None:
        """The statistics stay as they are: an unfinished game counts nowhere, and a counted one stays counted."""
        self._flush()
        self._database.write(lambda connection: connection.execute("DELETE FROM games WHERE slot = ?", (slot,)))
        self._waiting.pop(slot, None)
        self._last.pop(slot, None)

    def statistics(self) -> list[Record]:
        """By name, then by number of opponents."""
        self._flush()
        return self._read(statistics.records, [])

    def rivalries(self) -> list[Rivalry]:
        self._flush()
        return self._read(statistics.rivalries, [])

    def faces(self) -> tuple[int, ...]:
        """How often 1 to 6 came up in the games that counted."""
        self._flush()
        return self._read(statistics.faces, (0,) * len(FACES))

    def reset_statistics(self) -> None:
        self._flush()
        self._database.write(statistics.reset)

    def stop_syncing(self) -> None:
        self._database.stop_syncing()

    def close(self) -> None:
        self._flush()
        self._database.back_up()
        self._flush()  # the backup may have found damage
        self._database.close()

    def _start_over(self) -> None:
        """The backup has replaced the database. Write our latest game again, and do not take the gap for a conflict."""
        self._seen.clear()
        self._waiting = self._last | self._waiting

    def _flush(self) -> list[int]:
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
            if stored.id != row.id or (isinstance(stored.revision, int) and stored.revision > row.revision):
                return False
            plays_on = stored.status == WON and row.revision != stored.revision and game.placed
            if (stored.ended and not plays_on) or stored.status == SAVED:
                self._seen[row.slot] = {stored.mark}
                return stored.revision == row.revision
            row = row._replace(
                name=stored.name, assisted=row.assisted | (stored.assisted if isinstance(stored.assisted, int) else 0)
            )
        if not note_day(connection, row, game):
            return False
        _put(connection, row)
        if stored is None:
            note_meeting(connection, game, row.slot)
        statistics.count_leavers(connection, game)
        if row.status != PLAYING or game.placed:
            statistics.count_game(connection, game)
        # If this commit fails or is interrupted, the slot holds the old mark or the new. Neither is a conflict.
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
        where = f"WHERE ended = ? AND slot NOT IN ({', '.join(map(str, self._waiting))})"
        query = f"SELECT {COLUMNS} FROM games {where} ORDER BY sequence DESC LIMIT ?, ?"
        window = finished, max(0, offset - len(waiting)), limit - len(rows)
        stored: list[Row] = self._read(lambda connection: [Row(*row) for row in connection.execute(query, window)], [])
        return rows + stored

    def _read(self, work: Work[T], otherwise: T) -> T:
        try:
            found = self._database.read(work)
        except GamesUnavailable as fault:
            self._report_fault(fault)
            self.unreadable = fault.reason
            return otherwise
        self.unreadable = None
        return found

    def _select(self, query: str, values: tuple[Any, ...]) -> list[Any]:
        self._flush()
        return self._read(lambda connection: connection.execute(query, values).fetchall(), [])

    def _write_if_possible(self, work: Work[object]) -> None:
        try:
            self._database.write(work)
        except GamesUnavailable as fault:
            self._report_fault(fault)

    def _report_fault(self, fault: GamesUnavailable) -> None:
        # Two topics, so that a full disk is still reported after a brief lock was.
        self._report_once(
            "busy" if fault.cause.id == "cause-busy" else "fault", say("games-not-saved", cause=fault.cause)
        )

    def _report_once(self, topic: str, notice: Say) -> None:
        if topic not in self._said:
            self._said.add(topic)
            self._report(notice)


def _get(connection: sqlite3.Connection, slot: int) -> Row | None:
    found = connection.execute(f"SELECT {COLUMNS} FROM games WHERE slot = ?", (slot,)).fetchone()
    return Row(*found) if found else None


def _put(connection: sqlite3.Connection, row: Row) -> None:
    # The order of games is counted, not timed, because a clock can be set back.
    last = (f"(SELECT coalesce(max(sequence), 0) FROM games WHERE ended = {ended})" for ended in (0, 1))
    following = f"max({', '.join(last)}) + 1"  # in two parts, so that the index serves each
    query = f"REPLACE INTO games ({COLUMNS}, sequence) VALUES ({'?, ' * len(row)}{following})"
    connection.execute(query, row)
    # SQLite does not notice keys that are out of order: the row goes in, and cannot be found again.
    if _get(connection, row.slot) is None:
        raise Damaged
