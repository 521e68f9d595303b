"""A guest's side of a table: its own copy of the game, checked against the rules and kept in step with the host's."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from typing import Protocol

from ludo_audio.game.gathering import Gathering
from ludo_audio.game.record import Game, Step, replay
from ludo_audio.network.addresses import Address
from ludo_audio.network.codec import Junk, field, ticket_from
from ludo_audio.network.connection import (
    UNHEARD_SECONDS,
    Caller,
    Connection,
    DialerHandler,
    Failure,
    Message,
    Reason,
    Ticket,
    worded,
)
from ludo_audio.network.invitation import Invitation
from ludo_audio.network.limits import Allowance
from ludo_audio.table import requests
from ludo_audio.table.loop import Loop
from ludo_audio.table.remote import checks, copies, wire
from ludo_audio.table.remote.checks import Cheat, Verdict
from ludo_audio.table.requests import Choose, GiveUp, HostOn, Request, Roll, Speak, TakeHelp
from ludo_audio.table.table import Store, Table
from ludo_audio.table.updates import Absent, Checked, Ended, Gathered, GaveUp, PlayedOn, Reconnected
from ludo_audio.table.way_back import AsGuest, AsHost, Notes, WayBack
from ludo_audio.text.words import Refusal, Say, say

# Starts to call a table, by its number, with a credential and perhaps at an address.
Dial = Callable[[str | None, Invitation | Ticket | None, Address | None, DialerHandler], Caller]

REFUSALS = ("name-taken", "table-full", "not-admitted", "removed")
_PATIENCE = 0.8  # seconds of silence after a key, before it is explained


class GuestsStore(Store, Protocol):
    def copy_of(self, game: Game) -> tuple[Game, WayBack] | None: ...


class JoinedTable(Table):
    role = requests.GUEST

    def __init__(self, store: GuestsStore, loop: Loop, name: str, *, watch: bool = False) -> None:
        super().__init__(store, loop)
        self._name, self._watch = name, watch
        self._gathering: Gathering | None = None
        self._ticket: Ticket | None = None
        self._caller: Caller | None = None
        self._connection: Connection | None = None
        self._in_step = False  # the host's game has arrived on this connection
        self._asked: Roll | Choose | None = None  # and not yet answered
        self._outage: set[Failure] | None = None  # once the player knows of one: the causes that have been told
        self._returning = False  # from an outage that the player was told of
        self._failure: Failure | None = None  # why the latest try to get back failed
        self._lost: Connection | None = None  # the line that dropped last
        self._chatter = Allowance(burst=300, per_second=30, clock=loop.clock)  # the host's messages, other than play
        self._copy_of, self._notes, self._host = store.copy_of, Notes(), ""
        self._invited = False  # by an invitation or a knock, so the first game may be with another host than before
        self._stand_ins: list[str] = []  # as announced. A gathering's people do not include us
        self._ahead = False  # the host is being handed our longer copy
        self._host_gave_up = False
        self._judged: tuple[str, int] | None = None  # the game and the step of the latest verdict

    def call(self, dial: Dial, invitation: Invitation | None, address: Address | None) -> None:
        self.invitation, self._invited = invitation, True
        self._dial(dial, invitation.table if invitation else None, address)

    def come_back(self, dial: Dial, game: Game, way: AsGuest) -> None:
        self._ticket, self._outage = way.ticket, set()
        self._notes, self._host = way.notes, way.host
        self._dial(dial, way.table, way.address)
        self._begin(game, resumed=True)
        if self.begun and not self.playing:  # its end has yet to be heard
            self._tell_verdict(checks.verdict_on(self.game, self._notes))

    @property
    def online(self) -> bool:
        return self._connection is not None

    @property
    def ready(self) -> bool:
        return self._in_step and self._asked is None

    def way_back(self) -> AsGuest | None:
        if self._ticket is None:
            return None
        return AsGuest(self._name, self._table or "", self._address, self._ticket, self._host, self._notes)

    def way_on(self, invitation: Invitation) -> AsHost:
        way, people = self.way_back(), self._gathering.people if self._gathering else ()
        assert way
        gone = [person.name for person in people if person.stand_in and not person.away]  # gave up, or were removed
        return copies.hosting_on(self.game, way, invitation, [*gone, self._host] if self._host_gave_up else gone)

    def close(self) -> None:
        super().close()
        if self._caller:
            self._caller.close()

    def send(self, request: Request) -> None:
        match request:
            case TakeHelp():
                self._commit(replace(self.game, assisted=frozenset({request.seat})))
            case GiveUp():
                self._commit(replace(self.game, given_up=True))
                self._write(request)
            case HostOn() if HostOn in self.role:
                if self.online:
                    raise Refusal("host-is-here")
                self.close()
            case Speak() if self._connection and self._gathering:
                self._write(request)
            case Roll() | Choose() if self._outage is None and not self._returning:  # the last may have been answered
                if self._asked:
                    raise Refusal("waiting-for-host")
                self._asked, self._notes = request, replace(self._notes, asked=request)
                self.keep()  # after a kill, we must still know that the answer was asked for
                self._later(_PATIENCE, lambda: self.notice(say("waiting-for-host")) if self._asked is request else None)
                self._write(request)
            case _:
                raise Refusal("not-connected" if type(request) in self.role else "not-your-seat")

    def _dial(self, dial: Dial, table: str | None, address: Address | None) -> None:
        def begin() -> None:
            self._caller = dial(table, self._ticket or self.invitation, address, self)

        self._table, self._address = table, address
        self._later(0.02, begin)  # after the first words, because the libraries take a moment to load

    # What the caller reports

    def connected(self, connection: Connection) -> None:
        self._connection, self._failure = connection, None
        connection.send(self._hello())

    def _hello(self) -> Message:
        known = self.game.id if self.begun else None
        return {"type": "hello", "name": self._name, "watch": self._watch, "game": known, "checks": True}

    def received(self, connection: Connection, message: Message) -> None:
        if connection is not self._connection:
            return
        try:
            self._take(message)
        except Cheat as cheat:
            connection.close()
            self._end(cheat.words)
        except Junk as fault:
            connection.close(Reason.JUNK)
            self._end(say("failure-guest-must-update" if isinstance(fault, wire.UnknownRule) else "host-broke-rules"))

    def disconnected(self, connection: Connection, reason: Reason) -> None:
        if connection is not self._connection:
            return
        self._connection, self._in_step = None, False
        if reason is Reason.REPLACED:
            self._end(say("seat-taken-over"))
        elif not self._ticket:  # somebody was there, since they answered
            self._end(say("table-closed" if reason is Reason.LEFT else "lost-before-joining"))
        elif reason is Reason.LEFT and not self.begun:
            self._end(say("table-closed"))
        elif reason is Reason.LEFT:
            self._begin_outage(say("host-left" if self.playing else "table-closed"))
        elif reason is Reason.LOST:
            self._later(UNHEARD_SECONDS, lambda: self._note_loss(connection))
            self._lost = connection
        else:
            self._end(say("dropped-by-table", reason=worded(reason)))

    def failed(self, failure: Failure) -> None:
        self._failure = failure
        if not self._ticket or (failure is Failure.UNKNOWN_TICKET and not self.begun):
            self._end(say("table-closed") if self._ticket else worded(failure))
        elif self._outage is not None and failure not in self._outage and (self.playing or not self.begun):
            self._outage.add(failure)
            may_reopen = failure is Failure.NOBODY_THERE and self.begun  # a lobby is not stored
            self.notice(say("table-not-open") if may_reopen else worded(failure))

    def _note_loss(self, connection: Connection) -> None:
        if connection is self._lost and not self._connection:
            self._begin_outage(say("connection-lost" if self.begun else "not-connected"))
            if self._failure:
                self.failed(self._failure)

    def _begin_outage(self, words: Say) -> None:
        if self._outage is None:
            self._asked = None
            self._outage = {Failure.NOBODY_THERE} if self.begun else set()  # in a game, `words` have said as much
            self.notice(words)

    # What the host sends

    def _take(self, message: Message) -> None:
        kind = field(message, "type", str)
        if kind != "played" and not self._chatter.spend():
            raise Junk
        if kind == "ticket" and self._caller:
            self._name, self._ticket = wire.name_from(message.get("name")), ticket_from(message)
            self._table, self._stand_ins = self._caller.table, []  # none has been announced to this name
            self._caller.use_ticket(self._ticket)
        elif kind == "wait":
            self.notice(say("waiting-to-be-let-in"))
        elif kind == "refused":
            why = message.get("why")
            if why == "table-full" and self._watch:
                self._end(say("no-room-to-watch"))
                return
            self._end(say(f"refused-{why if why in REFUSALS else 'not-admitted'}"))
        elif kind == "gathering":
            before, self._gathering = self._gathering, wire.gathering_from(message, self._name)
            if self._outage is not None and not self._in_step:
                self._outage, self._returning = None, True
                self.notice(say("connected-again"))
            if self._gathering != before:
                self._tell(Gathered(self._gathering))
            had, self._stand_ins = self._stand_ins, wire.names_from(message, "stand_ins")
            if self._name in self._stand_ins and self._name not in had and message.get("you") is not None:
                self.notice(say("bot-plays-for-you"))
        elif kind == "game":
            self._take_game(message)
        elif kind == "played":
            self._take_steps(message)
        elif kind == "remark":
            self._tell(update := wire.remark_from(message))
            if isinstance(update, GaveUp) and self._gathering and update.person == self._gathering.host:
                self._host_gave_up = True
                self._outage = set(Failure)  # the host will not be back, and that is all there is to say
                if self._in_step:
                    game, verdict = self._checked(self.game, message)
                    self._commit(game)
                    self._tell_verdict(verdict if verdict and not verdict.counts else None)

    def _take_steps(self, message: Message) -> None:
        if not self._in_step or not self.begun:
            raise Cheat(say("game-differs")) if self._ahead else Junk
        game, stand_ins = self.game, self._stand_ins
        steps, self._asked = wire.steps_from(message, self.state, game.revision), None
        if checks.unasked(steps, game, self._notes.asked) and self._name not in stand_ins:
            raise Cheat(say("host-played-your-seat"))
        self._notes = replace(self._notes, takes_copies=False)
        if not steps[0].is_roll and game.seats[self.state.turn].name in stand_ins:
            game = replace(game, stand_in_plays=(*game.stand_in_plays, len(game.plays) - 1))
        verdict = None
        if "seals" in message or steps[-1].after.winner is not None:
            after, verdict = self._checked(reduce(Game.after, steps, game), message)
            game = replace(game, seals=after.seals, counts=after.counts)
        self._commit(game, *steps)
        self._tell_verdict(verdict)

    def _take_game(self, message: Message) -> None:
        if not (self._ticket and self._gathering and self._connection):
            raise Junk
        hosts, steps = wire.game_from_host(message)
        # A spectator has no copy to lose, and watches whatever the host has.
        same = self.begun and self.game.id == hosts.id and bool(self.game.yours or copies.continues(hosts, self.game))
        ours, notes = (self.game, self._notes) if same else self._stored(hosts)
        wants_copy = message.get("copies") is True and bool(hosts.yours)
        self._ahead = not copies.continues(hosts, ours)
        if self._ahead:
            if not (wants_copy and copies.continues(ours, hosts)):
                raise Cheat(say("game-differs"))
            self._connection.send(copies.copy_message(ours, hosts))
            return
        news = steps[len(list(replay(ours))) :]
        told = self._account_for(news, len(steps), ours, hosts, notes)
        old_host = "seals" not in message
        if old_host and hosts.counts and (self._invited or not self.begun or not self._notes.old_host):
            told.append(say("host-is-old"))
        takes_copies = wants_copy and (self._invited or notes.takes_copies)
        owed = () if self._invited else notes.owed
        self._notes = replace(notes, old_host=old_host, owed=owed, takes_copies=takes_copies)
        self._host, self._invited = self._gathering.host.name, False
        self._in_step, returning, self._returning = True, self._returning, False
        game, verdict = self._checked(replace(hosts, seals=ours.seals, counts=ours.counts), message)
        if news or not same:
            self._asked = None
        ours = replace(ours, stand_in_plays=game.stand_in_plays, seals=game.seals, counts=game.counts)
        if not same:
            self._begin(game)
        elif game.placed != ours.placed:
            self._change(PlayedOn, replace(ours, plays=game.plays, placed=game.placed, revision=game.revision))
        else:
            self._commit(ours, *news)
        if self.closed:  # the salt could not be stored
            return
        if hosts.seals and not hosts.seals[-1].salts and (salt := dict(self._notes.salts).get(hosts.seals[-1].digest)):
            self._connection.send({"type": "salt", "digest": hosts.seals[-1].digest, "salt": salt})
        if wants_copy:
            self._connection.send(copies.copy_message(game, hosts))
        if self._asked:  # it was lost with the old line
            self._write(self._asked)
        if returning and same:
            self._tell(Reconnected(len(news)))
        for words in told:
            self.notice(words)
        if verdict and (verdict.steps > len(steps) - len(news) or not self.playing):
            self._tell_verdict(verdict)

    def _stored(self, hosts: Game) -> tuple[Game, Notes]:
        """Our copy of a game other than the one in play. Of a new game, we have only its start."""
        if (stored := self._copy_of(hosts)) is None:
            return replace(hosts, plays=(), placed=(), seals=(), revision=0), Notes()
        return stored[0], stored[1].notes if isinstance(stored[1], AsGuest) else Notes()

    def _account_for(self, news: list[Step], end: int, ours: Game, hosts: Game, notes: Notes) -> list[Say]:
        """What to say of our seat's part in the steps that we lacked. With them, the game has `end` steps."""
        unnoted = unasked = checks.unasked(news, ours, notes.asked)
        # 4eaeb13 noted no request, and a longer copy may answer one that we made of the host before.
        if unnoted and not self._invited and (not self._host or (notes.takes_copies and notes.asked)):
            unasked = checks.unasked(news, ours, checks.presumed(news, ours, hosts))
        told = self._who_played(hosts, unasked)
        if self._returning or unnoted or (self._invited and ours.plays):
            numbers = {id(step): number for number, step in enumerate(news, end - len(news))}
            by_bot = {id(step) for _, step in unasked} if say("bot-played-for-you") in told else set()
            self._tell(Absent(hosts.id, end, {numbers[id(step)]: id(step) in by_bot for _, step in unnoted}))
        return told

    def _who_played(self, hosts: Game, unasked: list[tuple[int, Step]]) -> list[Say]:
        """Of our seat's steps in a history. There the host announces a stand-in by listing each choice that it made."""
        if not unasked:
            return []
        unlisted = any(len(step.before.moves) > 1 and play not in hosts.stand_in_plays for play, step in unasked)
        if self._invited or (unlisted and self._notes.takes_copies):  # we may have made them at another computer
            return [say("seat-was-played-elsewhere")]
        if unlisted:
            raise Cheat(say("host-played-your-seat"))
        return [say("bot-played-for-you")]

    def _checked(self, game: Game, message: Message) -> tuple[Game, Verdict | None]:
        """Before the game is stored, since storing a win counts it."""
        game, self._notes = checks.noting(wire.seals_from(message, game), game, self._notes, self._host)
        verdict = checks.verdict_on(game, self._notes)
        return replace(game, counts=game.counts and (verdict is None or verdict.counts)), verdict

    def _tell_verdict(self, verdict: Verdict | None) -> None:
        if verdict and not self.closed and self._judged != (self.game.id, verdict.steps):
            self._judged = self.game.id, verdict.steps
            self._tell(Checked(self.game.id, verdict.steps, verdict.words))

    def _write(self, request: Roll | Choose | GiveUp | Speak) -> None:
        if self._connection:
            self._connection.send(wire.request_message(request, self._name))

    def _end(self, reason: Say) -> None:
        self.close()
        self._connection, self._in_step = None, False
        self._tell(Ended(reason))
