"""The host's side of a table: it lets guests in, takes their requests to the `Host`, and sends everyone the updates."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from ludo_audio.game import seating
from ludo_audio.game.gathering import GAVE_UP, NUDGE, READY_PHRASES, REMOVED, Gathering, Remark
from ludo_audio.game.record import Game, Seat
from ludo_audio.network import wire
from ludo_audio.network.connection import Connection, Message, Reason, Ticket, Way
from ludo_audio.network.entrance import Entrance
from ludo_audio.network.guest_list import Guest, GuestList
from ludo_audio.network.invitation import Invitation, Mistyped
from ludo_audio.network.limits import Allowance
from ludo_audio.network.shared_table import UNHEARD_SECONDS, SharedTable, Wiring, worded
from ludo_audio.rules import Rules
from ludo_audio.table.host import STAND_IN, Host
from ludo_audio.table.requests import Choose, GiveUp, Request, Roll
from ludo_audio.table.updates import Changed, Played, Update
from ludo_audio.text.words import Refusal, Say, say

_HELLO_SECONDS = 5.0
_MOST_KNOCKING = 8


class Plan(NamedTuple):
    """For the next game."""

    rules: Rules
    preset: str
    dice: Sequence[int] = ()
    seed: int | None = None


class HostedTable(SharedTable):
    invitation: Invitation
    keeper: Host | None

    def __init__(self, wiring: Wiring, name: str, seats: Sequence[Seat], plan: Plan) -> None:
        super().__init__(wiring, name, Invitation.new())
        self.plan, self.coaching, self.starts_when_full = plan, False, False
        self.list = GuestList(name, seats)
        self.knocking: dict[Connection, Guest] = {}  # waiting for the host's word
        self.entrance = Entrance(wiring, self, self._keep)
        self._silent: set[Connection] = set()  # have yet to say hello
        self._previous: Game | None = None  # for a guest who missed its end
        self._strangers = Allowance(burst=5, per_second=0.1)  # notices of them must not drown the game

    @classmethod
    def stored(cls, wiring: Wiring, game: Game) -> "HostedTable":
        """From the host's own copy. From a guest's it is a new table, to which the others come back by name."""
        fields: dict[str, Any] = dict(game.network or {})
        try:
            table = cls(wiring, wire.field(fields, "name", str), game.seats, Plan(game.rules, game.preset))
            if fields.get("role") == "host":
                table.invitation = Invitation.parse(wire.field(fields, "invitation", str))
                table.coaching = wire.field(fields, "coaching", bool)
                table.entrance.port = wire.field(fields, "port", int)
                table.list.restore(fields)
        except (wire.Illegal, Mistyped):
            raise Refusal("game-will-not-replay") from None
        table._begin(game)
        return table

    def open(self) -> None:
        self.entrance.open(self.invitation, self.name)

    def close(self) -> None:
        super().close()
        self.entrance.close()
        if self.keeper:
            self.keeper.closed = True

    # What the host does

    def arrange(self, seats: Sequence[Seat]) -> None:
        if self.keeper:  # the last guest has come while the host was busy in the lobby
            raise Refusal("request-too-late")
        self.list.arrange(seats)
        self.name = self.list.host
        self.publish()

    def start(self) -> None:
        """The first game, or with the same people the next."""
        if self.gathering and self.gathering.open_seats:
            raise Refusal("seats-still-open", count=self.gathering.open_seats)
        rules, preset, dice, seed = self.plan
        seats = [Seat(seat.corner, bot=STAND_IN) if seat.name in self.list.gone else seat for seat in self.list.seats]
        game = seating.begin(rules, preset, seats, dice, seed)
        self.list.seats, self.list.gone = game.seats, set()
        if self.keeper:
            game = seating.following(game, self.keeper.game, self.keeper.state)
            self._previous, self.keeper.closed = self.keeper.game, True
        self._begin(game)
        self._send_game(game)

    def send(self, request: Request) -> None:
        assert self.keeper
        self.keeper.submit(self.keeper.game.yours if isinstance(request, Roll | Choose) else [request.seat], request)
        if isinstance(request, GiveUp):
            self.say(Remark(self.name, phrase=GAVE_UP))

    def say(self, remark: Remark) -> None:
        for guest in self.list.guests:
            _send(guest, wire.remark_message(remark))
        self._handler.remarked(remark)

    def renew_invitation(self) -> None:
        self.invitation = self.invitation.renewed()
        self.entrance.renew(self.invitation)
        self._keep()

    def answer_knock(self, connection: Connection, *, admit: bool) -> None:
        if (guest := self.knocking.pop(connection, None)) is None:
            raise Refusal("nobody-is-knocking")
        if not admit:
            _refuse(connection, "not-admitted")
        elif why := self._let_in(connection, guest):
            raise Refusal(why.id, **why.arguments)

    def remove(self, name: str) -> None:
        if (guest := self.list.named(name)) and guest.connection:
            _refuse(guest.connection, "removed")
        self._lose(name, REMOVED)

    def let_bot_play(self, name: str, plays: bool) -> None:
        if not (self.gathering and name in self.gathering.away):
            raise Refusal("is-back", name=name)
        self.list.stand_ins = self.list.stand_ins | {name} if plays else self.list.stand_ins - {name}
        self.publish()

    def publish(self) -> None:
        """Store who is here, and tell everyone."""
        host, people = self.keeper, self.list
        rules, preset, dice, seed = self.plan
        present = {guest.name for guest in people.guests if guest.present}
        gathering = Gathering(
            host=self.name,
            seats=people.in_turn,
            rules=host.game.rules if host else rules,
            preset=host.game.preset if host else preset,
            coaching=self.coaching,
            fair=host.game.counts if host else not dice and seed is None,
            playing=host is not None and host.state.winner is None,
            watchers=tuple(guest.name for guest in people.unseated if guest.present),
            away=tuple(name for name in people.seated if name not in present | people.gone),
            stand_ins=tuple(name for name in people.seated if name in people.stand_ins | people.gone),
        )
        self._keep()
        self.entrance.allow(guest.ticket for guest in people.guests)
        if gathering != self.gathering:
            for guest in people.guests:
                _send(guest, wire.gathering_message(gathering, people.seat_of(guest)))
        self._gather(gathering)
        if host:
            host.set_stand_ins([n for n, seat in enumerate(gathering.seats) if seat.name in gathering.stand_ins])

    # What the guests do

    def connected(self, connection: Connection) -> None:
        self._silent.add(connection)
        self._later(_HELLO_SECONDS, lambda: connection.close(Reason.JUNK) if connection in self._silent else None)

    def received(self, connection: Connection, message: Message) -> None:
        guest = self.list.on(connection)
        try:
            kind = wire.field(message, "type", str)
            if kind == "hello" and connection in self._silent:
                self._silent.remove(connection)
                self._greet(connection, message)
            elif guest is None or kind == "hello":
                raise wire.Illegal
            elif kind in ("roll", "choose", "give_up"):
                self._submit(guest, wire.request_from(message))
            elif kind == "remark":
                remark = wire.remark_from(message, guest.name)
                if not guest.chat_allowance.spend():
                    self._drop(connection, Reason.TOO_FAST)
                elif remark.text or remark.phrase in (*READY_PHRASES, NUDGE):
                    self.say(remark)
        except wire.Illegal:
            self._drop(connection, Reason.JUNK)

    def disconnected(self, connection: Connection, reason: Reason) -> None:
        self._silent.discard(connection)
        self.knocking.pop(connection, None)
        if not (guest := self.list.on(connection)):
            return
        guest.connection, guest.lost = None, connection
        if reason in (Reason.LOST, Reason.REPLACED):
            self._later(UNHEARD_SECONDS, lambda: self._miss(guest) if guest.lost is connection else None)
            return
        if reason not in (Reason.LEFT, Reason.CLOSED, *guest.faults):
            guest.faults.add(reason)
            self._handler.notice(say("guest-dropped", name=guest.name, reason=worded(reason)))
        self._miss(guest)

    def _greet(self, connection: Connection, hello: Message) -> None:
        if connection.way is Way.TICKET:
            if guest := next((guest for guest in self.list.guests if guest.ticket.id == connection.ticket), None):
                self._let_in(connection, guest, hello.get("game"))
            else:
                _refuse(connection, "removed")
            return
        guest = Guest(wire.name_from(hello.get("name")), Ticket.new(), wire.field(hello, "watch", bool))
        # The invitation alone must not hand someone the seat of a player who is away.
        claims_seat = self.keeper and (old := self.list.named(guest.name)) and self.list.seat_of(old) is not None
        if (connection.way is Way.INVITATION and not claims_seat) or self.list.name_is_taken(guest):
            self._let_in(connection, guest)
        elif len(self.knocking) >= _MOST_KNOCKING:
            _refuse(connection, "not-admitted")
        else:
            self.knocking[connection] = guest
            connection.send({"type": "wait"})
            if self._strangers.spend():
                self._handler.notice(say("knocks", name=guest.name))

    def _let_in(self, connection: Connection, guest: Guest, known_game: object = None) -> Say | None:
        """Why not, if they are refused."""
        if self.list.name_is_taken(guest):
            _refuse(connection, "name-taken")
            return say("name-taken", name=guest.name)
        if not self.list.let_in(guest, seats_on_offer=self.keeper is None):
            _refuse(connection, "table-full")
            if connection.way is not Way.KNOCK and self._strangers.spend():
                self._handler.notice(say("found-no-room", name=guest.name))
            return say("found-no-room", name=guest.name)
        if guest.connection:
            guest.connection.close(Reason.REPLACED)
        guest.connection, guest.lost, guest.present = None, None, True
        self.publish()  # the ticket is stored before it is handed out
        assert self.gathering
        guest.connection, seat = connection, self.list.seat_of(guest)
        connection.send({"type": "ticket", "name": guest.name, **asdict(guest.ticket)})
        connection.send(wire.gathering_message(self.gathering, seat))
        if self._previous and known_game == self._previous.id:
            connection.send(wire.game_message(self._previous, seat))
        if self.keeper:
            connection.send(wire.game_message(self.keeper.game, seat))
        elif self.starts_when_full and not self.gathering.open_seats:
            self.start()
        return None

    def _submit(self, guest: Guest, request: Request) -> None:
        if not self.keeper or self.list.seat_of(guest) != request.seat:
            raise wire.Illegal
        if isinstance(request, GiveUp):
            self._lose(guest.name, GAVE_UP)
            return
        try:
            self.keeper.submit([request.seat], request)
        except Refusal as refusal:
            # These two happen to honest guests too, whose request crossed an update.
            if refusal.reason.id not in ("request-too-late", "game-has-ended"):
                raise wire.Illegal from refusal

    def _drop(self, connection: Connection, reason: Reason) -> None:
        connection.close(reason)
        self.disconnected(connection, reason)

    def _miss(self, guest: Guest) -> None:
        if guest in self.list.guests:
            guest.present = False
            if not self.keeper:
                self.list.free_seat(guest.name)
            self.publish()

    def _lose(self, name: str, how: str) -> None:
        self.list.guests = [guest for guest in self.list.guests if guest.name != name]
        self.say(Remark(name, phrase=how))
        if not self.keeper:
            self.list.free_seat(name)
        elif name in self.list.seated:
            self.list.gone.add(name)
        self.publish()

    # The game

    def _begin(self, game: Game) -> None:
        copy = self._handler.began(replace(game, network=self._network()))
        self.keeper = Host(copy.game, copy.store, self._wiring.think, self._wiring.clock)
        self.keeper.listeners += [self._forward, copy.receive]
        self.keeper.keep()
        self.publish()

    def _send_game(self, game: Game) -> None:
        for guest in self.list.guests:
            _send(guest, wire.game_message(game, self.list.seat_of(guest)))

    def _forward(self, update: Update) -> None:
        if isinstance(update, Changed):
            self.publish()
            self._send_game(update.game)
        if isinstance(update, Played) and self.keeper:
            message = wire.played_message(self.keeper.game.revision, update.steps)
            for guest in self.list.guests:
                _send(guest, message)
            if self.keeper.state.winner is not None:
                self.publish()

    def _keep(self) -> None:
        if self.keeper and self.keeper.game.network != (network := self._network()):
            self.keeper.commit(replace(self.keeper.game, network=network))

    def _network(self) -> dict[str, object]:
        own = {"name": self.name, "invitation": self.invitation.digits, "port": self.entrance.port}
        return {"role": "host", **own, "coaching": self.coaching, **self.list.fields()}


def _send(guest: Guest, message: Message) -> None:
    if guest.connection:
        guest.connection.send(message)


def _refuse(connection: Connection, why: str) -> None:
    connection.send({"type": "refused", "why": why})
    connection.close()
