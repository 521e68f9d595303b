"""Each person's badges, and the games from before there were any. docs/developing/ladder.md describes the tables."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from ludo_audio.game.feats import BADGES, STREAK, WINS_IN_A_ROW, feats
from ludo_audio.game.record import Game
from ludo_audio.storage.progress import Rows, Write
from ludo_audio.storage.rows import COLUMNS, Row
from ludo_audio.text.names import name_key
from ludo_audio.text.words import Refusal

BATCH = 20  # old games that are judged at a time

_AWARD = "INSERT OR IGNORE INTO badges (person, name, badge, game, told)"


class Untold(NamedTuple):
    new: list[str]
    old: list[str]  # earned before there were badges


class OldGames(NamedTuple):
    slots: list[int]
    rows: list[Row]  # but for those that have been deleted

    def judge(self) -> list[tuple[str, str]]:
        """Slow, and for any thread. A game that will not replay earns nothing."""
        earned = []
        for row in self.rows:
            with suppress(Refusal):
                earned += feats(row.game())
        return earned


def award_badges(connection: sqlite3.Connection, game: Game) -> None:
    """Called once the game has been added to the records, so that no crash can come between."""
    _award(connection, feats(game), game.id)


def _award(connection: sqlite3.Connection, earned: Iterable[tuple[str, str]], game_id: str | None) -> None:
    rows = [(name_key(name), name, badge, game_id) for name, badge in earned]
    connection.executemany(f"{_AWARD} VALUES (?, ?, ?, ?, 0)", rows)
    streaks = "SELECT person, name, ?, ?, 0 FROM records WHERE best_streak >= ?"
    connection.execute(f"{_AWARD} {streaks}", (STREAK, game_id, WINS_IN_A_ROW))


class Badges:
    def __init__(self, rows: Rows, write: Write) -> None:
        self._rows, self._write = rows, write

    def earned(self, name: str) -> list[str]:
        return self._where(name, "1")

    def untold(self, name: str) -> Untold:
        """The old ones wait until all are known, so that they are told in one sentence."""
        old = [] if self.unjudged() else self._where(name, "NOT told AND game IS NULL")
        return Untold(self._where(name, "NOT told AND game IS NOT NULL"), old)

    def mark_told(self, name: str, badges: Sequence[str]) -> None:
        query = "UPDATE badges SET told = 1 WHERE person = ? AND badge = ?"
        self._write(lambda connection: connection.executemany(query, [(name_key(name), badge) for badge in badges]))

    def unjudged(self) -> list[int]:
        """The slots of the next few old games."""
        return [slot for (slot,) in self._rows(f"SELECT slot FROM unjudged LIMIT {BATCH}", ())]

    def old_games(self, slots: list[int]) -> OldGames:
        query = f"SELECT {COLUMNS} FROM games WHERE slot IN ({', '.join('?' * len(slots))})"
        return OldGames(slots, [Row(*row) for row in self._rows(query, tuple(slots))])

    def keep(self, judged: OldGames, earned: list[tuple[str, str]]) -> None:
        def work(connection: sqlite3.Connection) -> None:
            # No row is left if the statistics were reset meanwhile, or another copy came first.
            if connection.executemany("DELETE FROM unjudged WHERE slot = ?", zip(judged.slots)).rowcount:
                _award(connection, earned, None)

        self._write(work)

    def _where(self, name: str, condition: str) -> list[str]:
        found = self._rows(f"SELECT badge FROM badges WHERE person = ? AND {condition}", (name_key(name),))
        return [badge for badge in BADGES if (badge,) in found]
