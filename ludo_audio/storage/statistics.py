"""Running totals, added to as each game ends. docs/developing/statistics.md says what counts."""

import sqlite3
from collections import Counter
from dataclasses import astuple, dataclass, fields, replace
from typing import Any, NamedTuple

from ludo_audio.game.record import Game, replay
from ludo_audio.game.strength import WEAKEST_FIRST
from ludo_audio.rules import Moved, Penalty
from ludo_audio.rules.board import FACES
from ludo_audio.rules.sides import side
from ludo_audio.storage.badges import award_badges
from ludo_audio.storage.ladder import count_match_game
from ludo_audio.storage.progress import note_game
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
    assisted: int = 0  # games with a hint, a warning or a choice taken back


PEOPLE, UNKNOWN = "people", "unknown"


class Rivalry(NamedTuple):
    """The part of a record that was played against one kind of opponent."""

    name: str
    opponents: int
    strongest: str  # a level, a rival, `PEOPLE`, or `UNKNOWN` for games that version 1 counted
    played: int
    won: int


class _Tally(NamedTuple):
    winners: tuple[int, ...]
    rolls: Counter[int]  # by seat
    captures: list[tuple[int, int]]  # the taker and victim of each that stood


_COLUMNS = ", ".join(field.name for field in fields(Record))


def count_leavers(connection: sqlite3.Connection, game: Game) -> None:
    """A person who hands their seat to a bot has lost, there and then."""
    for number, (seat, name, rolls) in enumerate(game.handovers):
        late = any(earlier.seat == seat and earlier.rolls for earlier in game.handovers[:number])
        counts = game.counts and name and rolls and not late and not _counted(connection, game.id)
        if counts and _mark_counted(connection, _leaver(game, name)):
            _add(connection, game, seat, name, _tally(replace(game, plays=game.plays[:rolls]))._replace(winners=()))


def count_game(connection: sqlite3.Connection, game: Game) -> None:
    """Add a game that was won or given up, unless it has been added before."""
    if not game.counts or not game.plays or (game.people and not game.yours) or not _mark_counted(connection, game.id):
        return
    tally, late = _tally(game), {handover.seat for handover in game.handovers if handover.rolls}
    # One name in two seats is one person, who has played one game: the winning seat, if there is one.
    seats = sorted(set(game.yours) - late, key=lambda seat: seat in tally.winners)
    for seat in {name_key(game.seats[seat].name): seat for seat in seats}.values():
        if not _counted(connection, _leaver(game, game.seats[seat].name)):
            _add(connection, game, seat, game.seats[seat].name, tally)
            if all(handover.seat != seat for handover in game.handovers):
                note_game(connection, game, seat)
    count_match_game(connection, game)
    award_badges(connection, game)
    thrown = Counter(play.roll for play in game.plays)
    totals = [(face, before + thrown[face]) for face, before in zip(FACES, faces(connection), strict=True)]
    connection.executemany("REPLACE INTO faces VALUES (?, ?)", totals)


def _leaver(game: Game, name: str) -> str:
    return f"{game.id}\n{name_key(name)}"  # no id has a line break


def _counted(connection: sqlite3.Connection, key: str) -> bool:
    return connection.execute("SELECT 1 FROM counted WHERE id = ?", (key,)).fetchone() is not None


def _mark_counted(connection: sqlite3.Connection, key: str) -> bool:
    """False if it was already."""
    return bool(connection.execute("INSERT OR IGNORE INTO counted VALUES (?)", (key,)).rowcount)


def _add(connection: sqlite3.Connection, game: Game, seat: int, name: str, tally: _Tally) -> None:
    person, opponents = name_key(name), len(game.seats) - len(side(game.rules, seat))
    query = f"SELECT {_COLUMNS} FROM records WHERE person = ? AND opponents = ?"
    found = connection.execute(query, (person, opponents)).fetchone()
    old = _record(found) if found else Record("", opponents)
    won, rolls = seat in tally.winners, tally.rolls[seat]
    streak = old.streak + 1 if won else 0
    new = Record(
        name=name,
        opponents=opponents,
        played=old.played + 1,
        won=old.won + won,
        streak=streak,
        best_streak=max(old.best_streak, streak),
        captures_made=old.captures_made + sum(taker == seat for taker, _ in tally.captures),
        captures_suffered=old.captures_suffered + sum(victim == seat for _, victim in tally.captures),
        best_seconds=min(old.best_seconds or game.seconds, game.seconds) if won else old.best_seconds,
        fewest_rolls=min(old.fewest_rolls or rolls, rolls) if won else old.fewest_rolls,
        assisted=old.assisted + (seat in game.assisted),
    )
    values = (person, *astuple(new))
    connection.execute(f"REPLACE INTO records (person, {_COLUMNS}) VALUES ({', '.join('?' * len(values))})", values)
    more = "ON CONFLICT (person, opponents, strongest) DO UPDATE SET played = played + 1, won = won + excluded.won"
    connection.execute(
        f"INSERT INTO rivals VALUES (?, ?, ?, 1, ?) {more}", (person, opponents, _strongest(game, seat), won)
    )


def _strongest(game: Game, seat: int) -> str:
    """A person's strength is not known, so a table with one is counted apart, also if they left it to a bot."""
    against = [other for other in range(len(game.seats)) if other not in side(game.rules, seat)]
    left = {handover.seat for handover in game.handovers if handover.name and handover.rolls}
    bots = [bot for other in against if (bot := game.seats[other].bot) and other not in left]
    return max(bots, key=WEAKEST_FIRST.index) if len(bots) == len(against) else PEOPLE


def _tally(game: Game) -> _Tally:
    """Up to the win. Playing on for the other places counts nowhere."""
    rolls = Counter[int]()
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
        if isinstance(event, Moved) and event.won:
            return _Tally(side(game.rules, event.seat), rolls, captures)
    return _Tally((), rolls, captures)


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


def rivalries(connection: sqlite3.Connection) -> list[Rivalry]:
    """Each record in its parts, from the weakest bot up. One that has only games of version 1 has no parts."""
    found, order = [], (*WEAKEST_FIRST, PEOPLE)
    for record in records(connection):
        query = "SELECT strongest, played, won FROM rivals WHERE person = ? AND opponents = ?"
        rows = connection.execute(query, (name_key(record.name), record.opponents)).fetchall()
        if not all(kind in order and type(played) is type(won) is int for kind, played, won in rows):
            raise Damaged
        parts = [Rivalry(record.name, record.opponents, *row) for row in rows]
        found += sorted(parts, key=lambda part: order.index(part.strongest))
        if parts and (earlier := record.played - sum(part.played for part in parts)) > 0:
            found.append(
                Rivalry(record.name, record.opponents, UNKNOWN, earlier, record.won - sum(p.won for p in parts))
            )
    return found


def faces(connection: sqlite3.Connection) -> tuple[int, ...]:
    totals = dict(connection.execute("SELECT face, rolls FROM faces"))
    if not all(type(total) is int for total in totals.values()):
        raise Damaged
    return tuple(totals.get(face, 0) for face in FACES)


def reset(connection: sqlite3.Connection) -> None:
    # `counted` stays, so that an old save of a counted game does not count again. So does the ladder.
    for table in ("records", "faces", "rivals", "ratings", "practice", "learners", "badges", "unjudged"):
        connection.execute(f"DELETE FROM {table}")
