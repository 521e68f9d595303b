"""The lobby's requests, each with its answer. docs/developing/club.md lists them."""

import itertools
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress

from ludo_audio.club import limits
from ludo_audio.club.admission import Admission
from ludo_audio.club.doorman import Doorman, Rates
from ludo_audio.club.matching import ANY, Matching
from ludo_audio.club.members import BLOCK, FRIEND, Member, Members
from ludo_audio.club.presence import Presence, Session, person
from ludo_audio.club.records import Records, Terms
from ludo_audio.club.tables import Tables, seats_for
from ludo_audio.game.codec import game_from
from ludo_audio.network import clubs
from ludo_audio.network.codec import Junk, field
from ludo_audio.network.connection import Message
from ludo_audio.rules import PRESETS
from ludo_audio.rules.state import USUAL_CORNERS
from ludo_audio.table.loop import Loop
from ludo_audio.text.words import Refusal

log = logging.getLogger(__name__)

Answer = Message | None


class Lobby:
    def __init__(
        self, name: str, members: Members, records: Records, tables: Tables, doorman: Doorman, loop: Loop
    ) -> None:
        self._name, self._members, self._records, self._tables = name, members, records, tables
        self._doorman = doorman
        self.on_change: Callable[[int], None] = lambda member: None  # they have left, or lost devices
        self.presence = Presence(members, loop)
        self._admission = Admission(members, doorman, loop, self._admit)
        self._matching = Matching(loop, members.kept_apart, self._seat)
        self._seeking: dict[int, Session] = {}  # the device on which each last asked
        self._of_strangers: dict[str, Callable[[Session, Message], None]] = {
            "word": self._admission.check_word,
            "join": self._admission.join,
            "claim": self._admission.claim,
        }
        self._of_members: dict[str, Callable[[Session, Member, Message], Answer]] = {
            "seek": self._seek,
            "stop": lambda session, me, message: self._matching.stop(me.number),
            "decline": self._decline,
            "tables": lambda session, me, message: {"tables": self._tables.listing(me.number)},
            "open": self._open,
            "invite": self._invite,
            "who": self._who,
            "follow": self._follow,
            "friends": self._friends,
            "find": lambda session, me, message: person(self._members.called(field(message, "name", str))),
            "tie": self._tie,
            "report": self._report,
            "standings": self._standings,
            "link": lambda session, me, message: {"code": self._admission.offer_link(session)},
            "confirm": lambda session, me, message: self._admission.confirm_link(session, me),
            "unlink": lambda session, me, message: self._admission.forget(session),
            "recovery": lambda session, me, message: {"code": self._members.new_recovery_code(me.number)},
            "leave": self._leave,
        }

    def receive(self, session: Session, message: Message) -> None:
        """Raises `Junk`."""
        kind, me = field(message, "type", str), session.member
        ask = {"ask": message["ask"]} if type(message.get("ask")) is int else {}
        if (kind == "hello") == session.greeted:
            raise Junk
        try:
            if kind == "hello":
                self._greet(session, message)
                return
            _spend(self._doorman.requests, me.number if me else session.token)
            answer = None
            if me and kind in self._of_members:
                answer = self._of_members[kind](session, me, message)
            elif not me and kind in self._of_strangers:
                self._of_strangers[kind](session, message)
            else:
                raise Refusal("club-says-no" if me else "club-not-a-member")
            session.connection.send({"type": "answer", **ask, **(answer or {})})
        except Refusal as refusal:
            session.connection.send(clubs.refusal_message(refusal.reason) | ask)
        else:
            if kind == "leave" and me:
                self.on_change(me.number)

    def depart(self, session: Session) -> None:
        self._admission.forget(session)
        if me := session.member:
            self.presence.remove(session, me)
            if self._seeking.get(me.number) is session:
                del self._seeking[me.number]
                self._matching.stop(me.number)

    def welcome(self, session: Session, me: Member) -> None:
        session.member, apart, here = me, {me.number, *self._members.kept_apart(me.number)}, self.presence.sessions
        counts = {
            "here": len(here) - sum(number in here for number in apart),
            "seeking": sum(number not in apart for number in self._matching.seekers),
            "awaited": self._tables.await_member(me.number),
            "asked": bool(self._members.tied_to(me.number, FRIEND) - self._members.tied(me.number, FRIEND)),
        }
        session.connection.send({"type": "welcome", "club": self._name, **person(me), **counts})

    def _greet(self, session: Session, hello: Message) -> None:
        if field(hello, "protocol", int) != clubs.PROTOCOL:
            raise Refusal("club-must-update")
        session.greeted = True
        if member := self._members.with_token(session.token):
            self._enter(session, member, quietly=hello.get("back") is True)
        else:
            session.connection.send({"type": "stranger", "club": self._name, "closed": self._members.closed})

    def _admit(self, session: Session, member: Member) -> None:
        self._enter(session, member, quietly=False)
        self.on_change(member.number)

    def _enter(self, session: Session, member: Member, *, quietly: bool) -> None:
        if member.banned:
            raise Refusal("club-banned")
        self.presence.add(session, member, quietly=quietly)
        self.welcome(session, member)

    # Games

    def _seek(self, session: Session, me: Member, message: Message) -> None:
        if (players := field(message, "players", int)) not in (ANY, *USUAL_CORNERS):
            raise Junk
        self._tables.check_room(me.number)
        _spend(self._doorman.new_tables, me.number)
        self._seeking[me.number] = session
        (self._matching.start_now if message.get("bots") is True else self._matching.seek)(me.number, players)

    def _seat(self, members: Sequence[int], bots: int) -> None:
        terms = Terms(members[0], True, clubs.USUAL_CLOCK, matched=tuple(members))
        try:
            table = self._tables.open(terms, PRESETS["standard"], "standard", seats_for(len(members), bots))
        except Refusal as refusal:
            for number in members:
                self._seeking[number].connection.send(clubs.refusal_message(refusal.reason) | {"type": "unmatched"})
            return
        for number in members:
            others = [self._members.numbered(other).name for other in members if other != number]
            self._seeking[number].connection.send({"type": "matched", "table": table, "names": others})

    def _decline(self, session: Session, me: Member, message: Message) -> None:
        with suppress(Refusal):  # it has been called off already
            if me.number in self._records.seated_at(name := field(message, "table", str)):
                table = self._tables.find(name)
                if table.record.terms.matched or table.record.terms.opener == me.number:
                    table.call_off()

    def _open(self, session: Session, me: Member, message: Message) -> Answer:
        players, clock = field(message, "players", int), field(message, "clock", int)
        if players not in USUAL_CORNERS or clock not in clubs.CLOCKS:
            raise Junk
        public, coaching, seats = field(message, "public", bool), field(message, "coaching", bool), seats_for(players)
        setup = {name: message.get(name) for name in ("preset", "rules")}
        game = game_from("", setup | {"seats": [{"corner": seat.corner, "name": ""} for seat in seats]}, str)
        self._tables.check_room(me.number)
        _spend(self._doorman.new_tables, me.number)
        terms = Terms(me.number, public, clock if public else 0)
        return {"table": self._tables.open(terms, game.rules, game.preset, seats, coaching=coaching)}

    def _invite(self, session: Session, me: Member, message: Message) -> Answer:
        """A friend, or for a rematch somebody who has a seat there."""
        table, other = field(message, "table", str), self._other(me, message)
        seated = self._records.seated_at(table)
        if me.number not in seated or other.number not in (*seated, *self._members.friends(me.number)):
            raise Refusal("club-table-not-yours")
        _spend(self._doorman.approaches, me.number)
        if other.number in self._members.kept_apart(me.number):
            return {"here": False}
        self._records.invite(other.number, table, me.number)
        self.presence.send(other.number, {"type": "invited", "table": table, **person(me)})
        return {"here": other.number in self.presence.sessions}

    def _standings(self, session: Session, me: Member, message: Message) -> Answer:
        apart = self._members.kept_apart(me.number)
        places = enumerate((row for row in self._records.standings() if row.number not in apart), 1)
        shown = [(place, row) for place, row in places if place <= limits.LISTED or row.number == me.number]
        return {"standings": [{"place": place, **row._asdict()} for place, row in shown]}

    # People

    def _who(self, session: Session, me: Member, message: Message) -> Answer:
        skipped = {me.number, *self._members.kept_apart(me.number)}
        latest = (number for number in reversed(self.presence.sessions) if number not in skipped)
        return {"people": self._people(me, list(itertools.islice(latest, limits.LISTED)))}

    def _follow(self, session: Session, me: Member, message: Message) -> None:
        followers = self.presence.followers
        (followers.add if field(message, "on", bool) else followers.discard)(session)

    def _friends(self, session: Session, me: Member, message: Message) -> Answer:
        members, number = self._members, me.number
        asking = sorted(members.tied_to(number, FRIEND) - members.tied(number, FRIEND))[-limits.LISTED :]
        people = self._people(me, [*asking, *members.tied(number, FRIEND), *members.tied(number, BLOCK)])
        order = ("asking", "friend", "asked", "blocked")
        return {"people": sorted(people, key=lambda one: (order.index(one["tie"]), not one["here"], one["name"]))}

    def _people(self, me: Member, numbers: Sequence[int]) -> list[Message]:
        mine, theirs = self._members.tied(me.number, FRIEND), self._members.tied_to(me.number, FRIEND)
        ties = dict.fromkeys(mine, "asked") | dict.fromkeys(theirs, "asking") | dict.fromkeys(mine & theirs, "friend")
        ties |= dict.fromkeys(self._members.tied(me.number, BLOCK), "blocked")
        apart, here = self._members.kept_apart(me.number), self.presence.sessions
        return [
            person(self._members.numbered(n)) | {"tie": ties.get(n, ""), "here": n in here and n not in apart}
            for n in numbers
        ]

    def _tie(self, session: Session, me: Member, message: Message) -> Answer:
        other, kind = self._other(me, message), field(message, "kind", str)
        if kind not in (FRIEND, BLOCK, ""):
            raise Junk
        if kind != FRIEND:
            self._members.tie(me.number, other.number, kind or None)
            return None
        if other.number not in self._members.tied(me.number, FRIEND):
            _spend(self._doorman.approaches, me.number)
            # Somebody who is blocked is not told so.
            if other.number not in self._members.tied_to(me.number, BLOCK):
                self._members.tie(me.number, other.number, FRIEND)
                mutual = other.number in self._members.friends(me.number)
                self.presence.send(other.number, {"type": "befriended", "mutual": mutual, **person(me)})
        return {"mutual": other.number in self._members.friends(me.number)}

    def _report(self, session: Session, me: Member, message: Message) -> None:
        other = self._other(me, message)
        _spend(self._doorman.reports, me.number)
        self._members.report(me.number, other.number)
        log.info("member %d reported member %d", me.number, other.number)

    def _leave(self, session: Session, me: Member, message: Message) -> None:
        self._tables.forget(me.number)
        self._members.delete(me.number)
        self._matching.stop(me.number)
        log.info("member %d left", me.number)

    def _other(self, me: Member, message: Message) -> Member:
        if (number := field(message, "member", int)) == me.number:
            raise Refusal("club-no-such-member")
        return self._members.numbered(number)


def _spend(rates: Rates, who: int | str) -> None:
    if not rates.spend(who):
        raise Refusal("club-too-fast")
