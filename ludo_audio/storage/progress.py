"""Each person's rating and positions to practise. docs/developing/coach.md says what goes into them."""

import json
import sqlite3
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from ludo_audio.coach import practice
from ludo_audio.coach.rating import RECENT, Assessment, Score, assess
from ludo_audio.game.codec import game_from, plays_from, plays_text, setup_of
from ludo_audio.game.record import Game
from ludo_audio.storage.rows import UNREADABLE
from ludo_audio.text.names import name_key, printable

MOST_POSITIONS = 100  # for one person
_DAY = 24 * 3600
# The rest after one right answer and after two; the third retires a position. Under a day, so that tomorrow counts.
_RESTS = (0.6 * _DAY, 3.6 * _DAY)
_SOUND = "choices BETWEEN 1 AND 1e9 AND cost BETWEEN 0 AND 1e9"

Rows = Callable[[str, tuple[Any, ...]], list[Any]]
Write = Callable[[Callable[[sqlite3.Connection], object]], None]


class Waiting(NamedTuple):
    """A person's game that the expert has yet to look at. It is a copy, because the game may be deleted first."""

    id: str
    person: str
    seat: int
    setup: str
    plays: str

    def assess(self) -> Assessment:
        """Slow, and for any thread. A game that will not replay had no choices."""
        with suppress(*UNREADABLE):
            game = game_from(self.id, json.loads(self.setup), printable)
            return assess(replace(game, plays=plays_from(self.plays)), self.seat)
        return Assessment(Score(0, 0.0))


class Result(NamedTuple):
    """What one game did for one person."""

    name: str
    helped: bool
    scores: list[Score]  # of this game and those before it, the latest first


class Exercise(NamedTuple):
    position: Game
    missed: bool  # at the last try


def note_game(connection: sqlite3.Connection, game: Game, seat: int) -> None:
    """Called as the game is counted, so that no crash can come between."""
    person = _note_person(connection, game.seats[seat].name)
    connection.execute(
        "INSERT INTO ratings (id, person, seat, helped, setup, plays) VALUES (?, ?, ?, ?, ?, ?)",
        (game.id, person, seat, seat in game.assisted, json.dumps(setup_of(game)), plays_text(game.plays)),
    )


def _note_person(connection: sqlite3.Connection, name: str) -> str:
    query = "INSERT INTO learners (person, name) VALUES (?, ?) ON CONFLICT (person) DO UPDATE SET name = excluded.name"
    connection.execute(query, (name_key(name), name))
    return name_key(name)


class Progress:
    """Neither `rows` nor `write` raises: a disk that fails is reported, and the game is then rated later."""

    def __init__(self, rows: Rows, write: Write) -> None:
        self._rows, self._write = rows, write

    def names(self) -> list[str]:
        return [printable(str(name)) for (name,) in self._rows("SELECT name FROM learners ORDER BY person", ())]

    def waiting(self) -> list[Waiting]:
        query = "SELECT id, person, seat, setup, plays FROM ratings WHERE choices IS NULL ORDER BY number"
        return [Waiting(*row) for row in self._rows(query, ())]

    def is_waiting(self, name: str) -> bool:
        # Asked by person, SQLite would go through all their games, and not just the few that wait.
        return (name_key(name),) in self._rows("SELECT person FROM ratings WHERE choices IS NULL ORDER BY number", ())

    def keep(self, assessed: list[tuple[Waiting, Assessment]]) -> None:
        def work(connection: sqlite3.Connection) -> None:
            for game, (score, costliest) in assessed:
                done = "UPDATE ratings SET choices = ?, cost = ?, setup = NULL, plays = NULL"
                # No row is left if the statistics were reset meanwhile, or another copy came first.
                where = "WHERE person = ? AND id = ? AND choices IS NULL"
                if connection.execute(f"{done} {where}", (*score, game.person, game.id)).rowcount:
                    for position, cost in costliest:
                        _add_position(connection, game.person, position, cost)

        self._write(work)

    def scores(self, name: str, until: int = 2**63 - 1) -> list[Score]:
        """The latest first: enough for the rating, and for the one before it."""
        where = f"person = ? AND number <= ? AND NOT helped AND {_SOUND}"
        query = f"SELECT choices, cost FROM ratings WHERE {where} ORDER BY number DESC LIMIT {RECENT + 1}"
        return [Score(*row) for row in self._rows(query, (name_key(name), until))]

    def results(self, game: Game) -> list[Result]:
        """For each person here who had a choice in the game, once it has been assessed."""
        query = f"SELECT number, helped FROM ratings WHERE person = ? AND id = ? AND {_SOUND}"
        return [
            Result(name, bool(helped), self.scores(name, number))
            for name in dict.fromkeys(game.seats[seat].name for seat in game.yours)
            for number, helped in self._rows(query, (name_key(name), game.id))
        ]

    def due(self, name: str, skip: Collection[Game] = ()) -> list[Exercise]:
        """Those that were missed come first, and then the costliest."""
        query = "SELECT position, missed FROM practice WHERE person = ? AND due <= ? ORDER BY missed DESC, cost DESC"
        skipped, found = set(map(practice.text_of, skip)), []
        for text, missed in self._rows(query, (name_key(name), time.time())):
            if text not in skipped:
                with suppress(*UNREADABLE):
                    found.append(Exercise(practice.from_text(text), bool(missed)))
        return found

    def drawn(self, name: str) -> int:
        """How many positions from self-play this person has answered."""
        query = "SELECT CAST(drawn AS INTEGER) FROM learners WHERE person = ?"
        return sum(count for (count,) in self._rows(query, (name_key(name),)))

    def answered(self, name: str, position: Game, cost: float, *, right: bool, drawn: bool) -> None:
        """A missed position is kept, and is due at once. It rests longer after each right answer."""

        def work(connection: sqlite3.Connection) -> None:
            key = (person := _note_person(connection, name), practice.text_of(position))
            connection.execute("UPDATE learners SET drawn = drawn + ? WHERE person = ?", (drawn, person))
            where = "WHERE person = ? AND position = ?"
            if not right:
                _add_position(connection, person, position, cost, missed=True)
                connection.execute(f"UPDATE practice SET missed = 1, streak = 0, due = 0 {where}", key)
            elif found := connection.execute(f"SELECT streak FROM practice {where}", key).fetchone():
                if found[0] in range(len(_RESTS)):
                    rest = "missed = 0, streak = streak + 1, due = ?"
                    connection.execute(f"UPDATE practice SET {rest} {where}", (time.time() + _RESTS[found[0]], *key))
                else:
                    connection.execute(f"DELETE FROM practice {where}", key)

        self._write(work)


def _add_position(
    connection: sqlite3.Connection, person: str, position: Game, cost: float, *, missed: bool = False
) -> None:
    # Room is made first, so that the new one stays.
    kept = f"SELECT rowid FROM practice WHERE person = ?1 ORDER BY missed DESC, cost DESC LIMIT {MOST_POSITIONS - 1}"
    values = (person, practice.text_of(position))
    connection.execute(f"DELETE FROM practice WHERE person = ?1 AND position != ?2 AND rowid NOT IN ({kept})", values)
    query = "INSERT OR IGNORE INTO practice (person, position, cost, missed) VALUES (?, ?, ?, ?)"
    connection.execute(query, (*values, cost, missed))
