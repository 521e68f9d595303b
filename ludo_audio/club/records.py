"""Tables as the club stores them, and what their games leave behind: results, standings and chat."""

import json
import time
from collections.abc import Collection
from dataclasses import replace
from typing import Any, NamedTuple

from ludo_audio.club import limits
from ludo_audio.club.database import Database
from ludo_audio.game.codec import game_from, plays_from, plays_text, setup_of
from ludo_audio.game.record import Game, replay
from ludo_audio.table.way_back import AsHost, text_of, way_back_from
from ludo_audio.text.words import Refusal

WAITING, PLAYING, OVER = "waiting", "playing", "over"


class Terms(NamedTuple):
    """Members go by their numbers."""

    opener: int
    public: bool
    clock: int  # seconds for a turn; 0 is no clock
    key: str = ""  # lets anyone in who has it
    matched: tuple[int, ...] = ()  # by Play now: the seats are theirs
    barred: tuple[int, ...] = ()  # by the opener
    players: tuple[int, ...] = ()  # in each seat as the game began; 0 is a bot


class Record(NamedTuple):
    """All that a table is. Until the first game, `game` has only the rules and the seats, and no id."""

    id: str
    phase: str
    terms: Terms
    way: AsHost
    game: Game
    places: frozenset[int] = frozenset()  # who has a seat, or one kept for them
    revision: int = 0  # of the record; 0 is not stored yet


class Remark(NamedTuple):
    member: int
    text: str
    heard_by: Collection[int]


class Standing(NamedTuple):
    number: int
    name: str
    played: int
    won: int


class Records:
    def __init__(self, database: Database) -> None:
        self._database, self._rows = database, database.rows

    def write(self, record: Record, before: Record, winners: Collection[int] | None, remark: Remark | None) -> Record:
        """A table's one way to the store. Refuses unless the stored table is still at the revision of `before`.

        With `winners` the game is counted, unless it has been.
        """
        terms, game, now = record.terms, record.game, self._database.now()
        kept = limits.PUBLIC_TABLE_KEPT if terms.public else limits.FRIENDS_TABLE_KEPT
        row = {"phase": record.phase, "plays": plays_text(game.plays), "kept_until": now + kept}
        # Most changes are a roll and no more, and encoding the rest would be a third of its cost.
        if not before.revision or (terms, record.way) != (before.terms, before.way):
            row |= {"terms": json.dumps(terms._asdict()), "way": text_of(record.way)}
        if not before.revision or replace(game, plays=before.game.plays) != before.game:
            row |= {"game": game.id, "setup": json.dumps(setup_of(game))}
        with self._database.writing():
            if not before.revision:
                self._rows("INSERT INTO tables VALUES (?, '', '', '', '', '', '', 0, 0)", record.id)
            self._rows(
                f"UPDATE tables SET {' = ?, '.join(row)} = ?, revision = revision + 1 WHERE id = ? AND revision = ?",
                *(*row.values(), record.id, before.revision),
            )
            if not self._database.value("SELECT changes()"):
                raise Refusal("club-table-gone")
            if record.places != before.places or not before.revision:
                self._rows("DELETE FROM places WHERE table_id = ?", record.id)
                for member in record.places:
                    self._rows("INSERT INTO places SELECT number, ? FROM members WHERE number = ?", record.id, member)
            if winners is not None:
                self._count(record, winners)
            if remark:
                heard_by = f" {' '.join(map(str, remark.heard_by))} "
                self._rows(
                    "INSERT INTO chat VALUES (?, ?, ?, ?, ?)", record.id, remark.member, now, remark.text, heard_by
                )
        return record._replace(revision=before.revision + 1)

    def read(self, table: str) -> Record:
        found = self._rows("SELECT phase, terms, way, game, setup, plays, revision FROM tables WHERE id = ?", table)
        if not found:
            raise Refusal("club-table-gone")
        phase, terms, way_text, game_id, setup, plays, revision = found[0]
        fields: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value for name, value in json.loads(terms).items()
        }
        game, way = (
            replace(game_from(game_id, json.loads(setup), str), plays=plays_from(plays)),
            way_back_from(way_text),
        )
        assert isinstance(way, AsHost)
        return Record(table, phase, Terms(**fields), way, game, frozenset(self.seated_at(table)), revision)

    def delete(self, table: str) -> None:
        self._database.write("DELETE FROM tables WHERE id = ?", table)

    def seated_at(self, table: str) -> list[int]:
        return [member for (member,) in self._rows("SELECT member FROM places WHERE table_id = ?", table)]

    def tables_of(self, member: int, *, over_too: bool = False) -> list[str]:
        statement = "SELECT id FROM places JOIN tables ON id = table_id WHERE member = ? AND (? OR phase != ?)"
        return [table for (table,) in self._rows(statement, member, over_too, OVER)]

    def tables_naming(self, member: int) -> list[str]:
        """Also those where they gave up, only watched, or left before the game."""
        played = "SELECT 1 FROM json_each(terms, '$.players') WHERE value = ?"
        came = "SELECT 1 FROM json_each(way, '$.guests') WHERE json_extract(value, '$.id') = ?"
        statement = f"SELECT id FROM tables WHERE EXISTS ({played}) OR EXISTS ({came})"
        return [table for (table,) in self._rows(statement, member, str(member))]

    def invite(self, member: int, table: str, sender: int) -> None:
        values = member, table, sender, self._database.now()
        self._database.write("INSERT OR REPLACE INTO invitations VALUES (?, ?, ?, ?)", *values)

    def invitations(self, member: int) -> dict[str, int]:
        """Who sent the one to each table, the latest first. One to play again is soon out of date."""
        statement = (
            "SELECT id, sender FROM invitations JOIN tables ON id = table_id "
            "WHERE member = ? AND (phase != ? OR sent > ?) ORDER BY sent DESC LIMIT ?"
        )
        return dict(self._rows(statement, member, OVER, self._database.now() - limits.REMATCH_KEPT, limits.LISTED))

    def standings(self) -> list[Standing]:
        """Of this month, by the calendar of UTC: the most wins first, and of equals who needed fewer games."""
        statement = (
            "SELECT number, name, played, won FROM standings JOIN members ON number = member "
            "WHERE month = ? AND NOT banned ORDER BY won DESC, played, number"
        )
        return list(map(Standing._make, self._rows(statement, self._month())))

    def clear_old(self, in_use: Collection[str]) -> None:
        now = self._database.now()
        with self._database.writing():
            for (table,) in self._rows("SELECT id FROM tables WHERE kept_until < ?", now):
                if table not in in_use:
                    self._rows("DELETE FROM tables WHERE id = ?", table)
            self._rows("DELETE FROM chat WHERE said < ?", now - limits.CHAT_KEPT)
            self._rows("DELETE FROM reports WHERE made < ?", now - limits.REPORT_KEPT)
            self._rows("DELETE FROM games WHERE ended < ?", now - limits.GAME_KEPT)
            self._rows("DELETE FROM standings WHERE month < ?", self._month(limits.GAME_KEPT))

    def in_phase(self, phase: str) -> list[str]:
        return [table for (table,) in self._rows("SELECT id FROM tables WHERE phase = ?", phase)]

    def public_and_waiting(self) -> list[str]:
        waiting = self._rows("SELECT id, terms FROM tables WHERE phase = ?", WAITING)
        return [table for table, terms in waiting if json.loads(terms)["public"]]

    def _count(self, record: Record, winners: Collection[int]) -> None:
        game, players = record.game, record.terms.players
        if self._rows("SELECT 1 FROM games WHERE id = ?", game.id):
            return
        self._rows("DELETE FROM invitations WHERE table_id = ?", record.id)
        nameless = replace(game, seats=tuple(replace(seat, name="") for seat in game.seats))
        values = game.id, self._database.now(), json.dumps(setup_of(nameless)), plays_text(game.plays)
        self._rows("INSERT INTO games VALUES (?, ?, ?, ?)", *values)
        people = [member for member in players if member]
        for member in people if len(people) > 1 else ():
            self._rows(
                "INSERT INTO standings SELECT ?, number, 1, ? FROM members WHERE number = ? "
                "ON CONFLICT (month, member) DO UPDATE SET played = played + 1, won = won + excluded.won",
                *(self._month(), member in winners, member),
            )

    def _month(self, seconds_ago: float = 0) -> str:
        return time.strftime("%Y-%m", time.gmtime(max(0, self._database.now() - seconds_ago)))


def with_revision(game: Game) -> Game:
    """As a guest counts it from the plays."""
    return replace(game, revision=sum(1 for _ in replay(game)) + len(game.placed))
