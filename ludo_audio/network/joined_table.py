"""A guest's side of a table: its own copy of the game, checked against the rules and kept in step with the host's."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any

from ludo_audio.game.gathering import GAVE_UP, Remark
from ludo_audio.game.record import Game, Step, replay
from ludo_audio.network import wire
from ludo_audio.network.addresses import Address, BadAddress, parse_address
from ludo_audio.network.connection import Connection, Failure, Message, Reason, Ticket
from ludo_audio.network.invitation import Invitation
from ludo_audio.network.limits import Allowance
from ludo_audio.network.shared_table import UNHEARD_SECONDS, SharedTable, Wiring, worded
from ludo_audio.table.keeper import Keeper
from ludo_audio.table.requests import Choose, GiveUp, Request, Roll, TakeHelp
from ludo_audio.text.words import Refusal, Say, say

if TYPE_CHECKING:
    from ludo_audio.network.dialer import Dialer

REFUSALS = ("name-taken", "table-full", "not-admitted", "removed")
_PATIENCE = 0.8  # seconds of silence after a key, before it is explained


class JoinedTable(SharedTable):
    def __init__(
        self, wiring: Wiring, name: str, invitation: Invitation | None, address: Address | None, *, watch: bool = False
    ) -> None:
        super().__init__(wiring, name, invitation)
        self._address, self._watch = address, watch
        self._table = invitation.table if invitation else None
        self._ticket: Ticket | None = None
        self._dialer: Dialer | None = None
        self._connection: Connection | None = None
        self._in_step = False  # the host's game has arrived on this connection
        self._asked: Roll | Choose | None = None  # and not yet answered
        self._outage: set[Failure] | None = None  # once the player knows of one: the causes that have been told
        self._returning = False  # from an outage that the player was told of
        self._failure: Failure | None = None  # why the latest try to get back failed
        self._lost: Connection | None = None  # the line that dropped last
        self._chatter = Allowance(burst=300, per_second=30)  # for the host's messages, other than play

    @classmethod
    def stored(cls, wiring: Wiring, game: Game) -> "JoinedTable":
        fields: dict[str, Any] = dict(game.network or {})
        try:
            address = parse_address(wire.field(fields, "address", str)) if fields.get("address") else None
            table = cls(wiring, wire.field(fields, "name", str), None, address)
            table._table, table._ticket = wire.field(fields, "table", str), wire.ticket_from(fields)
        except (wire.Illegal, BadAddress):
            raise Refusal("game-will-not-replay") from None
        table._outage = set()
        table._begin(game)
        return table

    @property
    def online(self) -> bool:
        return self._connection is not None

    @property
    def ready(self) -> bool:
        return self._in_step and self._asked is None

    def open(self) -> None:
        from ludo_audio.network.dialer import Dialer

        wiring, credential = self._wiring, self._ticket or self.invitation
        self._dialer = Dialer(self._table, credential, wiring.relays, self._address, True, wiring.call, self)

    def close(self) -> None:
        super().close()
        if self._dialer:
            self._dialer.close()

    def send(self, request: Request) -> None:
        assert self.keeper
        if isinstance(request, TakeHelp):
            self.keeper.commit(replace(self.keeper.game, assisted=frozenset({request.seat})))
        elif isinstance(request, GiveUp):
            self.keeper.commit(replace(self.keeper.game, given_up=True))
            self._send(wire.request_message(request))
        elif not isinstance(request, Roll | Choose):
            raise Refusal("not-your-seat")
        elif self._outage is not None:
            raise Refusal("not-connected")
        elif self._asked:
            raise Refusal("waiting-for-host")
        else:
            self._asked = request
            self._later(
                _PATIENCE, lambda: self._handler.notice(say("waiting-for-host")) if self._asked is request else None
            )
            self._send(wire.request_message(request))

    def say(self, remark: Remark) -> None:
        if not self._connection or not self.gathering:
            raise Refusal("not-connected")
        self._send(wire.remark_message(remark))

    # What the dialer reports

    def connected(self, connection: Connection) -> None:
        self._connection, self._failure = connection, None
        known = self.keeper.game.id if self.keeper else None
        connection.send({"type": "hello", "name": self.name, "watch": self._watch, "game": known})

    def received(self, connection: Connection, message: Message) -> None:
        if connection is not self._connection:
            return
        try:
            self._take(message)
        except wire.Illegal as fault:
            connection.close(Reason.JUNK)
            self._end(say("failure-guest-must-update" if isinstance(fault, wire.UnknownRule) else "host-broke-rules"))

    def disconnected(self, connection: Connection, reason: Reason) -> None:
        if connection is not self._connection:
            return
        self._connection, self._in_step = None, False
        if reason is Reason.REPLACED:
            self._end(say("seat-taken-over"))
        elif not self._ticket:
            self._end(say("failure-nobody-there"))
        elif reason is Reason.LEFT and not self.keeper:
            self._end(say("table-closed"))
        elif reason is Reason.LEFT:
            self._begin_outage(say("host-left" if self._playing() else "table-closed"))
        elif reason is Reason.LOST:
            self._later(UNHEARD_SECONDS, lambda: self._note_loss(connection))
            self._lost = connection
        else:
            self._end(say("dropped-by-table", reason=worded(reason)))

    def failed(self, failure: Failure) -> None:
        self._failure = failure
        if not self._ticket or (failure is Failure.UNKNOWN_TICKET and not self.keeper):
            self._end(say("table-closed") if self._ticket else worded(failure))
        elif self._outage is not None and failure not in self._outage and (self._playing() or not self.keeper):
            self._outage.add(failure)
            may_reopen = failure is Failure.NOBODY_THERE and self.keeper  # a lobby is not stored
            self._handler.notice(say("table-not-open") if may_reopen else worded(failure))

    def _note_loss(self, connection: Connection) -> None:
        if connection is self._lost and not self._connection:
            self._begin_outage(say("connection-lost" if self.keeper else "not-connected"))
            if self._failure:
                self.failed(self._failure)

    def _begin_outage(self, words: Say) -> None:
        if self._outage is None:
            self._asked = None
            self._outage = {Failure.NOBODY_THERE} if self.keeper else set()  # in a game, `words` have said as much
            self._handler.notice(words)

    # What the host sends

    def _take(self, message: Message) -> None:
        kind = wire.field(message, "type", str)
        if kind != "played" and not self._chatter.spend():
            raise wire.Illegal
        if kind == "ticket" and self._dialer:
            self.name, self._ticket = wire.name_from(message.get("name")), wire.ticket_from(message)
            self._table = self._dialer.table
            self._dialer.use_ticket(self._ticket)
        elif kind == "wait":
            self._handler.notice(say("waiting-to-be-let-in"))
        elif kind == "refused":
            why = message.get("why")
            self._end(say(f"refused-{why if why in REFUSALS else 'not-admitted'}"))
        elif kind == "gathering":
            gathering = wire.gathering_from(message)
            if self._outage is not None and not self._in_step:
                self._outage, self._returning = None, True
                self._handler.notice(say("connected-again"))
            self._gather(gathering)
        elif kind == "game":
            self._take_game(message)
        elif kind == "played":
            if not (self.keeper and self._in_step):
                raise wire.Illegal
            steps, self._asked = wire.steps_from(message, self.keeper.state, self.keeper.game.revision), None
            self.keeper.commit(self.keeper.game, *steps)
        elif kind == "remark":
            remark = wire.remark_from(message, wire.name_from(message.get("name")))
            self._handler.remarked(remark)
            if remark.phrase == GAVE_UP and self.gathering and remark.name == self.gathering.host:
                self._outage = set(Failure)  # the host will not be back, and that is all there is to say

    def _take_game(self, message: Message) -> None:
        if not (self._ticket and self.gathering):
            raise wire.Illegal
        (game, steps), keeper = wire.game_from_host(message), self.keeper
        same = keeper is not None and keeper.game.id == game.id
        self._in_step, returning, self._returning = True, self._returning, False
        if (
            keeper
            and same
            and keeper.game.seats == game.seats
            and _starts_with(steps, known := list(replay(keeper.game)))
        ):
            if news := steps[len(known) :]:
                self._asked = None
            ours = replace(keeper.game, stand_in_plays=game.stand_in_plays)
            if game.placed != keeper.game.placed:
                keeper.rewrite(replace(ours, plays=game.plays, placed=game.placed, revision=game.revision))
            elif news:
                keeper.commit(ours, *news)
            elif self._asked:  # it was lost with the old line
                self._send(wire.request_message(self._asked))
            if returning:
                self._handler.caught_up(len(news))
            return
        if keeper and same:
            keeper.closed = True  # or hearing the rest of the old copy would store it over the host's
            self._handler.notice(say("game-differs"))
        self._asked, address = None, str(self._address) if self._address else None
        network = {"role": "guest", "name": self.name, "table": self._table, "address": address, **asdict(self._ticket)}
        self._begin(replace(game, network=network))

    def _begin(self, game: Game) -> None:
        copy = self._handler.began(game)
        self.keeper = Keeper(copy.game, copy.store, self._wiring.clock)
        self.keeper.listeners.append(copy.receive)
        self.keeper.keep()

    def _playing(self) -> bool:
        return self.keeper is not None and self.keeper.state.winner is None

    def _send(self, message: Message) -> None:
        if self._connection:
            self._connection.send(message)

    def _end(self, reason: Say) -> None:
        self.close()
        self._connection, self._in_step = None, False
        self._handler.ended(reason)


def _starts_with(steps: Sequence[Step], known: Sequence[Step]) -> bool:
    return [(s.before, s.event) for s in steps[: len(known)]] == [(s.before, s.event) for s in known]
