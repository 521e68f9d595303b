"""A table at a club: a hosted table with nobody at its keyboard, whose guests are members."""

import hmac
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import NamedTuple

from ludo_audio.club import limits
from ludo_audio.club.clock import WARNING_SECONDS, TurnClock
from ludo_audio.club.desk import Desk
from ludo_audio.club.members import Member
from ludo_audio.club.names import unlike
from ludo_audio.club.records import OVER, PLAYING, WAITING, Record, Remark, with_revision
from ludo_audio.club.restoring import has_false_roll
from ludo_audio.game.gathering import Gathering
from ludo_audio.game.record import Game, Seat
from ludo_audio.network.clubs import refusal_message
from ludo_audio.network.codec import Junk, field
from ludo_audio.network.connection import Connection, Message, Reason, Ticket
from ludo_audio.rules import State
from ludo_audio.rules.sides import side
from ludo_audio.table.host import STAND_IN
from ludo_audio.table.loop import Loop
from ludo_audio.table.remote.guests import Guest
from ludo_audio.table.remote.hosted import HostedTable
from ludo_audio.table.requests import Choose, LetBotPlay, Plan, PlayOn, Remove, Request, Roll
from ludo_audio.table.updates import Began, Changed, Gathered, GaveUp, Played, Removed, Spoke, Update
from ludo_audio.table.way_back import AsHost, WayBack
from ludo_audio.text.names import name_key
from ludo_audio.text.words import Refusal

_MISSED_TURNS = 3  # after so many in a row, a bot keeps the seat
_RETURN_SECONDS = 6  # after a restart, before a player is said to be away
_HELLO_SECONDS = 15
_OWN_TYPES = ("start", "again", "back", "play_on", "remove", "bot_plays")


class _Store(NamedTuple):
    keep: Callable[[Game, State, WayBack | None], None]

    def recall(self, game: Game, way_back: WayBack | None) -> Game:
        return game


class ClubTable(HostedTable):
    """A guest's id, and that of their ticket, is their number in the club."""

    def __init__(self, record: Record, desk: Desk, loop: Loop) -> None:
        game = record.game
        super().__init__(_Store(self._keep), loop, record.way, game.seats, Plan(game.rules, game.preset), None)
        self.record, self._terms, self._desk, self.starts_when_full = record, record.terms, desk, True
        self._members: dict[Connection, Member] = {}
        self._clock = TurnClock(loop, record.terms.clock, self._warn, self._run_out)
        self._missed, self._again = Counter[str](), set[str]()
        self._false_copiers: set[Guest] = set()  # get no second try, or they could guess the next roll
        self._one_turn: dict[Guest, bool] = {}  # for whom a bot plays one turn, and whether it has
        self.left_at = loop.clock()  # when the last connection ended
        for guest in self._list.guests:
            guest.id = guest.ticket.id if guest.ticket else guest.id
            guest.corner = guest.corner if game.id else None  # before a game, a seat is for whoever is there
        if game.id:
            for guest in self._seated():
                guest.present = True
            self._later(_RETURN_SECONDS, self._miss_the_absent)
            self.begin(with_revision(game), resumed=True)
            if self._awaited and record.terms.public:
                self._later(limits.NO_SHOW_SECONDS, self._wait_for_no_more_copies)
        elif record.terms.matched:
            self._later(limits.NO_SHOW_SECONDS, self.call_off)

    @property
    def attended(self) -> bool:
        return bool(self._members)

    def arrive(self, connection: Connection, member: Member) -> None:
        self._members[connection] = member
        self._silent.add(connection)
        # As a lost line, since a hello may be late through the club's own fault when everyone calls at once.
        self._later(_HELLO_SECONDS, lambda: connection.close(Reason.LOST) if connection in self._silent else None)

    def call_off(self) -> None:
        """Before the first game: the opener closes it, or somebody whom Play now has found does not come."""
        if not self.begun:
            self._end("club-no-show" if self._terms.matched else "club-table-gone")

    def expel(self, number: int, *, banned: bool) -> None:
        if (guest := self._list.with_id(str(number))) and not guest.gone:
            self._dismiss(guest, (Removed if banned else GaveUp)(guest.person))
            self._publish()

    def forget(self, number: int, former: str) -> None:
        """Of a member who has left the club and been expelled, only a seat stays, under the name `former`."""
        guests, players = self._list.guests, self._terms.players
        corner = self.game.seats[players.index(number)].corner if self.begun and number in players else None
        guests[:] = [guest for guest in guests if guest.id != str(number) or guest.corner is not None]
        for guest in (guest for guest in guests if corner is not None and guest.corner == corner):
            self._has_no_more(guest)
            guest.name = unlike(former, [other.name for other in guests])
            self._commit(replace(self.game, seats=self._list.seats))
        self._publish()

    def close(self) -> None:
        """Its guests call again, and find it as it was last stored."""
        super().close()
        self._clock.stop()
        for connection in list(self._members):
            connection.close(Reason.LOST)

    def keep(self) -> None:
        if self.begun:
            super().keep()
        else:
            self._note()

    def way_back(self) -> AsHost:
        way, brief = super().way_back(), [guest.name for guest in self._one_turn]
        return replace(way, stand_ins=tuple(n for n in way.stand_ins if n not in brief)) if brief else way

    def begin(self, game: Game, *, resumed: bool = False) -> None:
        if not resumed:
            numbers = {guest.corner: int(guest.id) for guest in self._seated()}
            self._terms = self._terms._replace(players=tuple(numbers.get(seat.corner, 0) for seat in game.seats))
        self._clock.game_began(game.people)
        super().begin(game, resumed=resumed)

    # What a connection reports

    def received(self, connection: Connection, message: Message) -> None:
        guest = self._list.on(connection)
        if self.closed or connection not in self._members:
            return
        if guest is None or message.get("type") not in _OWN_TYPES:
            super().received(connection, message)
            return
        try:
            self._take_own(guest, message)
        except Junk:
            self._drop(connection, Reason.JUNK)
        except Refusal:
            connection.send({"type": "declined"})

    def disconnected(self, connection: Connection, reason: Reason) -> None:
        self._members.pop(connection, None)
        self.left_at = self._loop.clock()
        if not self.closed:
            if reason is Reason.LOST and (guest := self._list.on(connection)) and guest is self._to_play():
                self._clock.forgive()
            super().disconnected(connection, reason)

    def submit(self, sender: str, request: Request) -> None:
        if isinstance(request, Roll | Choose) and request.revision == self.game.revision:
            self._missed.pop(sender, None)
            self._clock.acted(request.seat)
        super().submit(sender, request)

    def _take_own(self, guest: Guest, message: Message) -> None:
        kind = message["type"]
        if kind in ("remove", "bot_plays"):
            other = self._list.with_id(str(field(message, "member", int)))
            # In public, an opener who is losing must not be able to put out the others.
            if not other or other is guest or (self._terms.public and self.begun and other.corner is not None):
                raise Refusal("not-your-seat")
            plays = kind == "bot_plays" and field(message, "plays", bool)
            self.submit(guest.id, Remove(other.id) if kind == "remove" else LetBotPlay(other.id, plays))
        elif kind == "play_on":
            opener = self._list.with_id(self.host)
            stands_for_opener = guest.corner is not None and opener is not None and not opener.present
            self.submit(self.host if stands_for_opener else guest.id, PlayOn())
        elif kind == "start" and guest.id == self.host and not self.begun:
            seats = [seat if seat.name else Seat(seat.corner, bot=STAND_IN) for seat in self._list.seats]
            self._list.arrange(seats)
            self._start()
        elif kind == "again" and guest.corner is not None and self.begun:
            if not self.playing:  # or else it crossed the start of the next game
                self._again.add(guest.id)
                self._play_again_if_agreed()
        elif kind == "back":
            guest.stand_in = False
            self._publish()
        else:
            raise Refusal("not-your-seat")

    # Coming and going

    def _greet(self, connection: Connection, hello: Message) -> None:
        member, watches = self._members[connection], field(hello, "watch", bool)
        guest = self._list.with_id(str(member.number))
        if guest is None or guest.corner is None:
            try:
                watches = self._check_newcomer(member, hello, watches=watches, known=guest is not None)
            except Refusal as refusal:
                connection.send(refusal_message(refusal.reason))
                connection.close()
                return
            guest = guest or Guest(member.name, Ticket(str(member.number), "club"), id=str(member.number))
            guest.watches = watches
        elif guest.gone:
            connection.send(refusal_message(Refusal("club-table-not-yours").reason))
            connection.close()
            return
        guest.checks = hello.get("checks") is True
        self._let_in(connection, guest, hello.get("game"))

    def _check_newcomer(self, member: Member, hello: Message, *, watches: bool, known: bool) -> bool:
        """Refuses one who does not belong here. Returns whether they only watch."""
        terms, number, seated = self._terms, member.number, {int(guest.id) for guest in self._seated()}
        has_key = bool(terms.key) and hmac.compare_digest(str(hello.get("key")).encode(), terms.key.encode())
        welcome = terms.public or known or has_key or self._desk.is_invited(number, self.record)
        unwanted = not (seated | self._kept_for()).isdisjoint(self._desk.kept_apart(number))
        if not welcome or number in terms.barred or unwanted:
            raise Refusal("club-table-not-yours")
        if not known and any(name_key(guest.name) == name_key(member.name) for guest in self._list.guests):
            raise Refusal("club-table-not-yours")  # they gave up, or somebody since renamed sits here under that name
        if not known and self.begun and hello.get("game") not in (None, self.game.id):
            raise Refusal("club-table-gone")  # the others have begun another game without them
        if watches or self.begun:
            return True
        if number not in self._kept_for():
            if sum(seat.remote and not seat.name for seat in self._list.seats) <= len(self._kept_for() - seated):
                raise Refusal("club-table-full")
            if self._desk.has_too_many_tables(number):
                raise Refusal("club-too-many-tables")
        return False

    def _dismiss(self, guest: Guest, why: GaveUp | Removed) -> None:
        if isinstance(why, Removed):
            self._terms = self._terms._replace(barred=(*self._terms.barred, int(guest.id))[-limits.BLOCKS :])
        guest.ticket, guest.gone = None, True
        self.keep()  # if that fails, their line is lost like the others, and they hear nothing of this
        if line := guest.connection:
            self._members.pop(line, None)
        super()._dismiss(guest, why)
        if line:
            line.close()
        if self.begun and not self._seated():
            self._end("club-table-gone")

    def _mark_away(self, guest: Guest) -> None:
        self._again.discard(guest.id)
        super()._mark_away(guest)
        self._play_again_if_agreed()

    def _miss_the_absent(self) -> None:
        for guest in self._seated():
            if not (guest.connection or guest.lost) and guest.present:
                self._mark_away(guest)

    def _play_again_if_agreed(self) -> None:
        here = [guest for guest in self._seated() if guest.present]
        if self._again and len(here) >= min(2, len(self._seated())) and all(g.id in self._again for g in here):
            for guest in self._seated():
                guest.stand_in = False
                if not guest.present:
                    guest.ticket, guest.gone = None, True
            self._missed.clear()
            self._again.clear()
            self._start()

    def _end(self, why: str) -> None:
        try:
            self._desk.delete(self.record.id)
        except Refusal:
            pass
        else:
            for connection in list(self._members):
                connection.send(refusal_message(Refusal(why).reason))
                connection.close()
        self.close()

    def _seated(self) -> list[Guest]:
        return [guest for guest in self._list.guests if guest.corner is not None and not guest.gone]

    def _kept_for(self) -> set[int]:
        """For whom a seat is kept until the first game."""
        terms = self._terms
        return set() if self.begun else set(terms.matched) or (set() if terms.public else {terms.opener})

    # After a restore

    def _take_copy(self, guest: Guest, message: Message) -> None:
        if self._awaited is not None and has_false_roll(message, self.game, self._sealing):
            self._false_copiers.add(guest)
        if guest in self._false_copiers:
            self._has_no_more(guest)
        else:
            super()._take_copy(guest, message)

    def _has_no_more(self, guest: Guest) -> None:
        super()._has_no_more(guest)
        self._follow_turn()

    def _wait_for_no_more_copies(self) -> None:
        """In public nobody may let a bot play for those who stay away."""
        for guest in self._list.guests:
            self._has_no_more(guest)

    # The clock

    def _to_play(self) -> Guest | None:
        corner = self.game.seats[self.state.turn].corner if self.playing else None
        return next((guest for guest in self._seated() if guest.corner == corner), None)

    def _follow_turn(self) -> None:
        guest = self._to_play()
        self._one_turn = {other: done or other is not guest for other, done in self._one_turn.items() if other.stand_in}
        if guest and self._one_turn.get(guest):  # only now, when "The table waits for Ann" is true
            guest.stand_in = False
            self._publish()
        # Only while somebody is there and waiting, so that a club's outage costs nobody a turn.
        playing = (other for other in self._seated() if not other.stand_in or other in self._one_turn)
        waiting = any(other is not guest and other.present for other in playing)
        if guest and not guest.stand_in and waiting and not (self.closed or self.missing):
            self._clock.run_for(self.state.turn, (self.game.id, self.game.revision))
        else:
            self._clock.stop()

    def _warn(self) -> None:
        if (guest := self._to_play()) and guest.connection:
            guest.connection.send({"type": "clock", "event": "warning", "seconds": WARNING_SECONDS})

    def _run_out(self) -> None:
        if guest := self._to_play():
            self._missed[guest.id] += 1
            for_good = self._missed[guest.id] >= _MISSED_TURNS
            guest.stand_in = True
            self._one_turn |= {} if for_good else {guest: False}
            if guest.connection:
                guest.connection.send({"type": "clock", "event": "turn"})
            self._publish()
            if guest.connection and for_good:
                guest.connection.send({"type": "clock", "event": "seat"})

    # Storing and telling

    def _keep(self, game: Game, state: State, way: WayBack | None) -> None:
        winner, winners = game.winner(state), None
        if winner is not None:
            staying = {int(guest.id) for guest in self._seated()}
            winners = staying & {self._terms.players[seat] for seat in side(game.rules, winner)}
        self._store_record(PLAYING if state.winner is None else OVER, game, winners, None)

    def _note(self, remark: Remark | None = None) -> None:
        """Stores what has changed apart from the game."""
        game = self.game if self.begun else replace(self.record.game, seats=self._list.seats)
        try:
            self._store_record(self.record.phase, game, None, remark)
        except Refusal:
            self.close()

    def _store_record(self, phase: str, game: Game, winners: Collection[int] | None, remark: Remark | None) -> None:
        if self.closed:
            raise Refusal("club-table-gone")
        before, places = self.record, {int(guest.id) for guest in self._seated()}
        places |= self._kept_for() if phase == WAITING else set()
        game = replace(game, seconds=0.0)
        record = Record(before.id, phase, self._terms, self.way_back(), game, frozenset(places), before.revision)
        if record != before or remark:
            self.record = self._desk.write(record, before, winners, remark)

    def _publish(self) -> Gathering:
        seated = [guest.id for guest in self._seated()]
        deputies = seated if self._terms.public or self.begun else []
        self.host = opener if (opener := str(self._terms.opener)) in seated else next(iter(deputies), "")
        if not self.begun:
            self._note()
        gathering = super()._publish()
        self._follow_turn()
        return gathering

    def _tell(self, update: Update) -> None:
        if isinstance(update, Began | Changed):
            self._again.clear()
        if isinstance(update, Spoke):
            speaker = int(update.person.id)
            deaf = self._desk.kept_apart(speaker)
            hearers = [guest for guest in self._list.guests if guest.connection and int(guest.id) not in deaf]
            if update.text:
                self._note(Remark(speaker, update.text, [int(guest.id) for guest in hearers]))
            for guest in hearers:
                self._write(guest, update)
            return
        if isinstance(update, Played) and update.steps[0].is_roll:
            self._clock.rolled()
        super()._tell(update)
        if isinstance(update, Played | Began):
            self._follow_turn()

    def _write(self, guest: Guest, update: Update) -> None:
        if isinstance(update, Gathered) and guest.connection:
            terms, opener = self._terms, self._list.with_id(self.host)
            members = {other.name: int(other.id) for other in self._list.guests if not other.gone}
            facts = {"public": terms.public, "clock": terms.clock, "matched": bool(terms.matched), "key": terms.key}
            unwanted = self._desk.blocked_by(int(guest.id))
            people = {"members": members, "blocked": [name for name, number in members.items() if number in unwanted]}
            guest.connection.send({"type": "terms", "opener": opener.name if opener else "", **people, **facts})
        super()._write(guest, update)
