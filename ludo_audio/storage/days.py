"""Each person's first try at each day. It outlives its game, so that deleting that gives no second one."""

import sqlite3
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from ludo_audio.game import daily
from ludo_audio.game.codec import day_from, of_type, plays_from, position
from ludo_audio.game.daily import ME
from ludo_audio.game.record import Daily, Game
from ludo_audio.storage.progress import Rows
from ludo_audio.storage.rows import GIVEN_UP, PLAYING, UNREADABLE, WON, Row
from ludo_audio.text.names import name_key, printable
from ludo_audio.text.words import Refusal

LOST = "lost"
PRACTISED = "practised"  # its dice were first seen in practice, so the day has no first try

_DAY = timedelta(days=1)
_DATE_LINE = 12 * 60  # minutes. Only a journey across it moves a clock on by more, and that can skip a date


class Try(NamedTuple):
    day: str
    name: str
    outcome: str
    id: str
    slot: int
    seed: int
    plays: str
    helped: bool
    zone: int  # minutes east of Greenwich, where it began

    @property
    def is_over(self) -> bool:
        return self.outcome in (WON, LOST, GIVEN_UP)

    def game(self) -> Game:
        try:
            game = replace(
                daily.game_of(Daily(day_from(self.day), of_type(self.seed, int, "seed"), True), printable(self.name)),
                id=self.id,
                plays=plays_from(self.plays),
                assisted=frozenset([ME] if self.helped else []),
                given_up=self.outcome == GIVEN_UP,
            )
            position(game)
        except UNREADABLE:
            raise Refusal("game-will-not-replay") from None
        return game


_COLUMNS = ", ".join(Try._fields)


def note_day(connection: sqlite3.Connection, row: Row, game: Game) -> bool:
    """Called as the game is stored, so that no crash can come between. False if another first try came first."""
    if not game.daily:
        return True
    new, person = _try_of(row, game), name_key(game.seats[ME].name)
    query = f"SELECT {_COLUMNS} FROM days WHERE person = ? AND day = ?"
    if found := connection.execute(query, (person, new.day)).fetchone():
        if not game.daily.first_try:
            return True
        old = Try(*found)
        if old.outcome != PLAYING:
            return old.is_over and (old.id, old.plays) == (new.id, new.plays)
        if old.id != new.id or not new.plays.startswith(str(old.plays)):
            return False
        new = new._replace(helped=new.helped or bool(old.helped), zone=old.zone)
    connection.execute(f"REPLACE INTO days (person, {_COLUMNS}) VALUES (?{', ?' * len(new)})", (person, *new))
    return True


def _try_of(row: Row, game: Game) -> Try:
    assert game.daily
    day, seed, first_try = game.daily
    outcome = PRACTISED if not first_try else LOST if row.status == WON and row.winner != ME else row.status
    plays = row.plays if first_try else ""
    return Try(day.isoformat(), game.seats[ME].name, outcome, row.id, row.slot, seed, plays, bool(row.assisted), zone())


def zone() -> int:
    return (datetime.now().astimezone().utcoffset() or timedelta()) // timedelta(minutes=1)


class Days:
    """`unwritten` gives the games that a failing disk has left in memory."""

    def __init__(self, rows: Rows, unwritten: Callable[[], Iterable[tuple[Row, Game]]]) -> None:
        self._rows, self._unwritten = rows, unwritten

    def of(self, name: str) -> dict[date, Try]:
        found: dict[date, Try] = {}
        for one in self._tries("WHERE person = ?", name_key(name)):
            with suppress(*UNREADABLE):
                day, _ = day_from(one.day), of_type(one.zone, int, "zone")
                if name_key(one.name) == name_key(name) and found.get(day, one).id == one.id:
                    found[day] = one
        return found

    def as_heard(self, name: str) -> dict[date, Try]:
        """The same, but a game whose end is still to be told counts as being played, so that no menu gives it away."""
        unheard = {slot for (slot,) in self._rows("SELECT slot FROM games WHERE ended = 0 AND status = ?", (WON,))}
        return {
            day: one._replace(outcome=PLAYING) if one.is_over and one.slot in unheard else one
            for day, one in self.of(name).items()
        }

    def last_player(self) -> str | None:
        tries = self._tries("ORDER BY rowid DESC LIMIT 1")
        return printable(str(tries[-1].name)) if tries else None

    def would_spoil(self, day: date) -> bool:
        """Whether somebody here could learn from that day's dice before the end of their first try."""
        outcomes = {one.outcome for one in self._tries("WHERE day = ?", day.isoformat()) if one.day == day.isoformat()}
        return PLAYING in outcomes or (not outcomes and day >= daily.today())

    def _tries(self, clause: str, *values: Any) -> list[Try]:
        """Those that the clause picks from the disk, and then all that are in memory."""
        stored = [Try(*row) for row in self._rows(f"SELECT {_COLUMNS} FROM days {clause}", values)]
        return stored + [_try_of(row, game) for row, game in self._unwritten() if game.daily]


def streak(tries: Mapping[date, Try], day: date) -> int:
    """The days won in a row up to this one. It is worked out afresh, so that no wrong clock can end it for good."""
    won = 0
    while (this := tries.get(day)) and this.outcome == WON:
        won, day = won + 1, day - _DAY
        if day not in tries and (before := tries.get(day - _DAY)) and this.zone - before.zone > _DATE_LINE:
            day -= _DAY
    return won
