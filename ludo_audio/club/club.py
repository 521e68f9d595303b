"""The club as one thing: it answers calls, follows its owner's orders, and tidies up. It knows no socket."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ludo_audio.club import limits
from ludo_audio.club.database import Database
from ludo_audio.club.doorman import Doorman
from ludo_audio.club.lobby import Lobby
from ludo_audio.club.members import Member, Members
from ludo_audio.club.presence import Session
from ludo_audio.club.records import Records
from ludo_audio.club.table import ClubTable
from ludo_audio.club.tables import Tables
from ludo_audio.network.clubs import LOBBY, TABLE, refusal_message
from ludo_audio.network.codec import Junk
from ludo_audio.network.connection import Connection, Failure, Message, Reason, Refused
from ludo_audio.table.loop import Loop
from ludo_audio.text.messages import Messages
from ludo_audio.text.names import table_name
from ludo_audio.text.words import Refusal, Say, say

log = logging.getLogger(__name__)

_ORDERS_SECONDS = 1
_RETRY_SECONDS = 2  # while nothing can be stored


class Club:
    """For the thread of its `loop` only."""

    def __init__(self, database: Database, loop: Loop, name: str, messages: Messages | None = None) -> None:
        self.name, self.loop, self._database = name, loop, database
        self.members, self.records, self.doorman = Members(database), Records(database), Doorman(loop.clock)
        former = table_name((messages or Messages()).text(say("club-former-member")))
        self.tables = Tables(self.records, self.members, loop, former)
        self.lobby = Lobby(name, self.members, self.records, self.tables, self.doorman, loop)
        self.lobby.on_change = self._review
        self.callers: dict[int | None, set[Caller]] = {}  # by member; None for strangers
        self._closed = False
        with suppress(Refusal):
            self._follow_orders()  # a ban since it stopped frees the seats; a notice finds nobody
        self._every(_ORDERS_SECONDS, self._follow_orders)
        self._every(_RETRY_SECONDS, self._try_to_store)
        self._every(limits.MINUTE, self._cut_strangers)
        self._every(limits.UNATTENDED_SECONDS, self.tables.put_away)
        self._every(limits.HOUR, self.tables.clear_old, first=limits.UNATTENDED_SECONDS)

    @property
    def storing(self) -> bool:
        return not self._database.failing

    def answer(self, path: str, token: str, address: str) -> "Caller":
        """Raises `Refused` if the device should call again later. What it returns must be released."""
        if self._closed or (path != LOBBY and not self.storing):
            raise Refused(Failure.NOBODY_THERE)
        member = self.members.with_token(token)
        if not self.doorman.enter(address, member.number if member else None):
            raise Refused(Failure.TOO_MANY_CONNECTIONS)
        return Caller(self, path, token, address, member)

    def close(self) -> None:
        """To the members it is a lost line, so they come back when the club does."""
        self._closed = True
        self.tables.close()
        for caller in [caller for callers in self.callers.values() for caller in callers]:
            caller.cut()

    def _review(self, number: int) -> None:
        """Turns out each of a member's devices that no longer belongs."""
        sessions = self.lobby.presence.sessions.get(number, [])
        strangers = (caller for caller in self.callers.get(None, ()) if caller.session in sessions)
        for caller in [*self.callers.get(number, ()), *strangers]:
            member = self.members.with_token(caller.token)
            if not member or member.banned:
                caller.turn_out(say("club-banned" if member else "club-not-a-member"))
            elif caller.session and caller.session.member not in (None, member):
                self.lobby.welcome(caller.session, member)  # under their new name

    def _follow_orders(self) -> None:
        for number, text in self.members.take_orders() if self.storing else ():
            if number is None:
                for member in list(self.lobby.presence.sessions):
                    self.lobby.presence.send(member, {"type": "notice", "text": text})
                continue
            self._review(number)
            with suppress(Refusal):
                if self.members.numbered(number).banned:
                    self.tables.expel(number, banned=True)

    def _cut_strangers(self) -> None:
        long_ago = self.loop.clock() - limits.STRANGER_SECONDS
        for caller in [caller for callers in self.callers.values() for caller in callers if caller.since < long_ago]:
            if caller.session and not caller.session.member:
                caller.cut()

    def _try_to_store(self) -> None:
        if not self.storing:
            self._database.set_fact("tried", str(self._database.now()))

    def _every(self, seconds: float, work: Callable[[], None], first: float | None = None) -> None:
        def run() -> None:
            if not self._closed:
                self.loop.later(seconds, run)
                with suppress(Refusal):  # the disk is full, and the log says so
                    work()

        self.loop.later(first or seconds, run)


class Caller:
    """The handler of one connection, to the lobby or to a table."""

    def __init__(self, club: Club, path: str, token: str, address: str, member: Member | None) -> None:
        self._club, self._path, self.token, self._address = club, path, token, address
        self._number, self.since = member.number if member else None, club.loop.clock()
        self._connection: Connection | None = None
        self._table: ClubTable | None = None
        self.session: Session | None = None
        club.callers.setdefault(self._number, set()).add(self)

    def connected(self, connection: Connection) -> None:
        self._connection, club = connection, self._club
        with self._guarded():
            if self._path == LOBBY:
                self.session = Session(connection, self.token, self._address)
                return
            if not (member := club.members.with_token(self.token)) or member.banned:
                raise Refusal("club-banned" if member else "club-not-a-member")
            if not club.doorman.requests.spend(member.number):
                self.cut()
                return
            table = club.tables.find(self._path.removeprefix(TABLE))
            if table.closed:
                self.cut()
            else:
                self._table = table
                table.arrive(connection, member)

    def received(self, connection: Connection, message: Message) -> None:
        with self._guarded():
            if self._table:
                self._table.received(connection, message)
            elif self.session:
                self._club.lobby.receive(self.session, message)

    def disconnected(self, connection: Connection, reason: Reason) -> None:
        table, session, self._table, self.session = self._table, self.session, None, None
        with self._guarded():
            if table:
                table.disconnected(connection, reason)
            elif session:
                self._club.lobby.depart(session)

    def release(self) -> None:
        self._club.doorman.leave(self._address, self._number)
        self._club.callers[self._number].discard(self)
        if not self._club.callers[self._number]:
            del self._club.callers[self._number]

    def turn_out(self, why: Say) -> None:
        if connection := self._connection:
            connection.send(refusal_message(why))
            connection.close()
            self.disconnected(connection, Reason.CLOSED)

    def cut(self, reason: Reason = Reason.LOST) -> None:
        if self._connection:
            self._connection.close(reason)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Junk:
            self.cut(Reason.JUNK)
        except Refusal as refusal:
            self.turn_out(refusal.reason)
        except Exception:
            log.exception("unexpected error at %s", "the lobby" if self._path == LOBBY else "a table")
            if self._table:
                self._table.close()  # it may be half changed
            self.cut()
