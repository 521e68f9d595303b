"""Running totals, added to as each game ends. docs/saved-games.md says what counts."""

import sqlite3
from collections import Counter
from dataclasses import astuple, dataclass, fields
from typing import Any

from ludo_audio.game.record import Game, replay
from ludo_audio.rules import Moved, Penalty
from ludo_audio.rules.board import FACES
from ludo_audio.storage.schema import Damaged
from ludo_audio.text.names import name_key, printable


@dataclass(frozen=True, slots=True)
class Record:
    """One person's games against one number of opponents."""

    name: str
    opponents: int
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    captures_made: int = 0
    captures_suffered: int = 0
    best_seconds: float | None = None  # None before the first win
    fewest_rolls: int | None = None
    assisted: int = 0  # games with a hint or a warning


_COLUMNS = ", ".join(field.name for field in fields(Record))


def count_game(connection: sqlite3.Connection, game: Game) -> None:
    """Add a game that was won or given up, unless it has been added before."""
    if not game.counts or not game.plays or (game.people and not game.yours):
        return
    if not connection.execute("INSERT OR IGNORE INTO counted VALUES (?)", (game.id,)).rowcount:
        return
    winner, rolls, captures = _tally(game)
    opponents = len(game.seats) - 1
    # One name in two seats is one person, who has played one game: the winning seat, if there is one.
    people = {name_key(game.seats[seat].name): seat for seat in sorted(game.yours, key=lambda seat: seat == winner)}
    for person, seat in people.items():
        query = f"SELECT {_COLUMNS} FROM records WHERE person = ? AND opponents = ?"
        found = connection.execute(query, (person, opponents)).fetchone()
        old = _record(found) if found else Record("", opponents)
        won = seat == winner
        streak = old.streak + 1 if won else 0
        new = Record(
            name=game.seats[seat].name,
            opponents=opponents,
            played=old.played + 1,
            won=old.won + won,
            streak=streak,
            best_streak=max(old.best_streak, streak),
            captures_made=old.captures_made + sum(taker == seat for taker, _ in captures),
            captures_suffered=old.captures_suffered + sum(victim == seat for _, victim in captures),
            best_seconds=min(old.best_seconds or game.seconds, game.seconds) if won else old.best_seconds,
            fewest_rolls=min(old.fewest_rolls or rolls[seat], rolls[seat]) if won else old.fewest_rolls,
            assisted=old.assisted + game.assisted,
        )
        values = (person, *astuple(new))
        connection.execute(f"REPLACE INTO records (person, {_COLUMNS}) VALUES ({', '.join('?' * len(values))})", values)
    thrown = Counter(play.roll for play in game.plays)
    totals = [(face, before + thrown[face]) for face, before in zip(FACES, faces(connection), strict=True)]
    connection.executemany("REPLACE INTO faces VALUES (?, ?)", totals)


def _tally(game: Game) -> tuple[int | None, Counter[int], list[tuple[int, int]]]:
    """The winner, each seat's number of rolls, and the taker and victim of each capture that stood."""
    winner, rolls = None, Counter[int]()
    captures: list[tuple[int, int]] = []
    before_this_turn = 0
    for before, event, after in replay(game):
        if isinstance(event, Moved):
            captures += [(event.seat, capture.seat) for capture in event.move.captures]
        else:
            rolls[event.seat] += 1
        if isinstance(event, Penalty) and game.rules.sixes_penalty == "rollback":
            del captures[before_this_turn:]
        if after.turn != before.turn:
            before_this_turn = len(captures)
        winner = after.winner
    return winner, rolls, captures


def _record(values: tuple[Any, ...]) -> Record:
    name, *counts, best_seconds, fewest_rolls, assisted = values
    numbers = (*counts, fewest_rolls or 0, assisted)
    if not (isinstance(name, str) and isinstance(best_seconds, float | None) and all(type(n) is int for n in numbers)):
        raise Damaged
    return Record(printable(name), *values[1:])


def records(connection: sqlite3.Connection) -> list[Record]:
    return [
        _record(found) for found in connection.execute(f"SELECT {_COLUMNS} FROM records ORDER BY person, opponents")
    ]


def faces(connection: sqlite3.Connection) -> tuple[int, ...]:
    totals = dict(connection.execute("SELECT face, rolls FROM faces"))
    if not all(type(total) is int for total in totals.values()):
        raise Damaged
    return tuple(totals.get(face, 0) for face in FACES)


def reset(connection: sqlite3.Connection) -> None:
    # `counted` stays, so that an old save of a counted game does not count again.
    connection.execute("DELETE FROM records")
    connection.execute("DELETE FROM faces")
