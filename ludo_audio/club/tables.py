"""The club's tables: opening one, finding one, listing them, and putting away those that nobody attends."""

import secrets
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial

from ludo_audio.club import limits
from ludo_audio.club.desk import Desk
from ludo_audio.club.members import BLOCK, Members
from ludo_audio.club.records import OVER, WAITING, Record, Records, Terms
from ludo_audio.club.table import ClubTable
from ludo_audio.game import seating
from ludo_audio.game.codec import setup_of
from ludo_audio.game.record import Game, Seat
from ludo_audio.network.connection import Message
from ludo_audio.network.invitation import Invitation
from ludo_audio.rules import Rules
from ludo_audio.rules.state import USUAL_CORNERS
from ludo_audio.table.host import STAND_IN
from ludo_audio.table.loop import Loop
from ludo_audio.table.remote.at_club import NOBODY
from ludo_audio.table.way_back import AsHost
from ludo_audio.text.words import Refusal


def seats_for(people: int, bots: int = 0) -> tuple[Seat, ...]:
    corners = enumerate(USUAL_CORNERS[people + bots])
    return tuple(Seat(corner, remote=True) if n < people else Seat(corner, bot=STAND_IN) for n, corner in corners)


class Tables:
    """A table is read from the store when somebody calls it, so a club starts at once however many it has."""

    def __init__(self, records: Records, members: Members, loop: Loop, former: str) -> None:
        """`former` is the name for the seat of somebody who has left the club."""
        self._records, self._members, self._loop, self._former = records, members, loop, former
        blocked_by = partial(members.tied, kind=BLOCK)
        self._desk = Desk(
            records.write, records.delete, members.kept_apart, blocked_by, self._is_invited, self._has_too_many
        )
        self._live: dict[str, ClubTable] = {}

    def open(self, terms: Terms, rules: Rules, preset: str, seats: Sequence[Seat], *, coaching: bool = False) -> str:
        seating.check_players(rules, len(seats))
        terms = terms._replace(key="" if terms.public else secrets.token_hex(16))
        way, game = AsHost(NOBODY, Invitation.new(), coaching=coaching), Game("", rules, preset, tuple(seats))
        record = Record(secrets.token_hex(8), WAITING, terms, way, game, frozenset(terms.matched or [terms.opener]))
        self._live[record.id] = ClubTable(self._records.write(record, record, None, None), self._desk, self._loop)
        return record.id

    def find(self, table: str) -> ClubTable:
        if table not in self._live or self._live[table].closed:
            self._live.pop(table, None)
            self._live[table] = ClubTable(self._records.read(table), self._desk, self._loop)
        return self._live[table]

    def await_member(self, member: int) -> bool:
        """Whether a game of theirs is going on, or they are invited to one."""
        return bool(self._records.tables_of(member) or self._invitations(member, self._members.kept_apart(member)))

    def check_room(self, member: int) -> None:
        if self._has_too_many(member):
            raise Refusal("club-too-many-tables")

    def expel(self, member: int, *, banned: bool) -> None:
        for table in self._records.tables_of(member, over_too=True):
            found = self.find(table)
            if found.record.phase == WAITING and found.record.terms.opener == member and not found.record.terms.public:
                found.call_off()
            else:
                found.expel(member, banned=banned)

    def forget(self, member: int) -> None:
        """They are leaving the club."""
        self.expel(member, banned=False)
        for table in self._records.tables_naming(member):
            self.find(table).forget(member, self._former)

    def listing(self, member: int) -> list[Message]:
        """Their own and those that they are invited to, then those with a seat, then those to watch."""
        apart, friends = self._members.kept_apart(member), self._members.friends(member)
        senders = self._invitations(member, apart)
        own = [self._records.read(table) for table in dict.fromkeys([*self._records.tables_of(member), *senders])]
        others = [
            record
            for table in self._live.values()
            if table.attended and not table.closed
            if (record := table.record).terms.public or record.terms.opener in friends
            if record.phase != OVER and not (record.phase == WAITING and record.terms.matched)
        ]
        others.sort(key=lambda record: record.phase != WAITING)
        rows: dict[str, Message] = {}
        for record in (*own, *others):
            mine = member in record.places
            if mine or (record.phase != OVER and apart.isdisjoint(record.places) and member not in record.terms.barred):
                sender = self._members.numbered(senders[record.id]).name if record.id in senders else ""
                rows[record.id] = _row(record) | {"mine": mine, "invited_by": sender}
            if len(rows) == limits.LISTED:
                break
        return list(rows.values())

    def put_away(self) -> None:
        for name, table in list(self._live.items()):
            if table.closed or (not table.attended and self._loop.clock() - table.left_at >= limits.UNATTENDED_SECONDS):
                self._live.pop(name).close()
        for name in self._records.public_and_waiting():
            if name not in self._live:
                with suppress(Refusal):
                    self._records.delete(name)

    def clear_old(self) -> None:
        self._records.clear_old(self._live)

    def close(self) -> None:
        for table in self._live.values():
            table.close()

    def _invitations(self, member: int, apart: Collection[int]) -> dict[str, int]:
        return {table: sender for table, sender in self._records.invitations(member).items() if sender not in apart}

    def _is_invited(self, member: int, record: Record) -> bool:
        opener = record.terms.opener
        return member in (opener, *self._members.friends(opener)) or record.id in self._records.invitations(member)

    def _has_too_many(self, member: int) -> bool:
        return len(self._records.tables_of(member)) >= limits.TABLES_OF_MEMBER


def _row(record: Record) -> Message:
    setup, terms = setup_of(record.game), record.terms
    facts = {"id": record.id, "phase": record.phase, "public": terms.public, "clock": terms.clock}
    return facts | {name: setup[name] for name in ("preset", "rules", "seats")}
