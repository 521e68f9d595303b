"""A host with guests. It takes them over any connection that carries messages, and needs nobody at its keyboard."""

from collections.abc import Sequence
from dataclasses import asdict

from ludo_audio.game.gathering import NUDGE, READY_PHRASES, Gathering, Person
from ludo_audio.game.record import Game, Seat
from ludo_audio.network.codec import Junk, field
from ludo_audio.network.connection import UNHEARD_SECONDS, Connection, Message, Reason, Ticket, Way, worded
from ludo_audio.network.invitation import Invitation
from ludo_audio.network.limits import Allowance
from ludo_audio.network.routes import Entrance
from ludo_audio.table import requests
from ludo_audio.table.host import STAND_IN
from ludo_audio.table.loop import Loop
from ludo_audio.table.remote import wire
from ludo_audio.table.remote.guests import Guest, GuestList
from ludo_audio.table.remote.sealed_host import SealedHost
from ludo_audio.table.requests import Choose, GiveUp, Plan, Request, Roll, Speak, Start
from ludo_audio.table.table import Store
from ludo_audio.table.updates import Began, Changed, Gathered, GaveUp, Played, Removed, Spoke, Update
from ludo_audio.table.way_back import AsHost, KnownGuest
from ludo_audio.text.words import Refusal, Say, say

HERE = "here"  # the id of whoever is at the host's own keyboard
_HELLO_SECONDS = 5.0
_MOST_KNOCKING = 8


class HostedTable(SealedHost):
    role = requests.HOST
    invitation: Invitation

    def __init__(
        self, store: Store, loop: Loop, known: AsHost, seats: Sequence[Seat], plan: Plan, entrance: Entrance | None
    ) -> None:
        super().__init__(store, loop, known, GuestList(known.name, seats))
        self.plan, self.invitation, self.starts_when_full = plan, known.invitation, False
        self.host = HERE  # the id of the person who has the host's role
        self._coaching, self._entrance = known.coaching, entrance
        self._list.restore(known)
        self._gathering: Gathering | None = None
        self._knocking: dict[Connection, Guest] = {}  # waiting for the host's word
        self._silent: set[Connection] = set()  # have yet to say hello
        self._previous: Game | None = None  # for a guest who missed its end
        self._stored_way = known
        # Each is shared by all who have no seat, who could otherwise drown the game by coming back under new names.
        self._strangers = Allowance(burst=5, per_second=1 / 120, clock=loop.clock)  # notices about them
        self._spectators_chat = Allowance(burst=24, per_second=2, clock=loop.clock)
        self._knocks_are_many = False
        if entrance:
            entrance.wrong_guesses = known.wrong_guesses

    def open(self) -> None:
        self._publish()
        if entrance := self._entrance:
            self._later(0.02, lambda: entrance.open(self, self.invitation, self._list.host))  # after the first words

    def close(self) -> None:
        super().close()
        if self._entrance:
            self._entrance.close()

    @property
    def knocking(self) -> Sequence[Person]:
        return [guest.person for guest in self._knocking.values()]

    def way_back(self) -> AsHost:
        guests = self._list.guests
        return AsHost(
            self._list.host,
            self.invitation,
            self._entrance.port if self._entrance else 0,
            self._coaching,
            tuple(KnownGuest(g.name, g.watches, g.ticket, g.table, g.checks) for g in guests if g.ticket),
            tuple(guest.name for guest in guests if guest.stand_in),
            tuple(guest.name for guest in guests if guest.gone),
            self._entrance.wrong_guesses if self._entrance else 0,
            self._sealing.secret,
            self._sealing.salts,
            self._awaited,
            self._stored_way.phones,
        )

    def send(self, request: Request) -> None:
        self.submit(HERE, request)

    def submit(self, sender: str, request: Request) -> None:
        guest = self._list.with_id(sender)
        seat = self._list.seat_of(guest) if guest else None
        seats = [seat] if seat is not None else self.game.yours if self.begun and sender == HERE else []
        self._check(requests.HOST if sender == self.host else requests.GUEST, seats, request)
        person = guest.person if guest else Person(HERE, self._list.host)
        match request:
            case Roll() | Choose() if self._held is not None:
                self._hold(request, guest)
            case Speak(text, phrase):
                self._tell(Spoke(person, text, phrase))
            case GiveUp() if guest:
                self._dismiss(guest, GaveUp(person))
            case GiveUp():
                self._carry_out(request)
                self._tell(GaveUp(person))
            case Start():
                self._start()
            case requests.Arrange(seats=arranged, coaching=coaching):
                if self.begun and tuple(arranged) != self._list.seats:  # the last guest has come meanwhile
                    raise Refusal("request-too-late")
                self._list.arrange(arranged)
                self._coaching = coaching
            case requests.AnswerKnock(knocker, admit):
                self._answer_knock(knocker, admit=admit)
            case requests.Remove(unwanted) if guest := self._list.with_id(unwanted):
                self._dismiss(guest, Removed(guest.person))
            case requests.LetBotPlay(absent, plays) if guest := self._list.with_id(absent):
                if not guest.person.away:
                    raise Refusal("is-back", name=guest.name)
                guest.stand_in = plays
            case requests.RenewInvitation():
                for known in (*self._list.guests, *self._knocking.values()):
                    known.table = known.table or self.invitation.table
                self.invitation = self.invitation.renewed()
                if self._entrance:
                    self._entrance.renew(self.invitation)
            case _:
                self._carry_out(request)
        if not isinstance(request, Roll | Choose):
            self._publish()

    # What a connection reports

    def connected(self, connection: Connection) -> None:
        self._silent.add(connection)
        self._later(_HELLO_SECONDS, lambda: connection.close(Reason.JUNK) if connection in self._silent else None)

    def received(self, connection: Connection, message: Message) -> None:
        guest = self._list.on(connection)
        try:
            kind = field(message, "type", str)
            if kind == "hello" and connection in self._silent:
                self._silent.remove(connection)
                self._greet(connection, message)
            elif guest is None or kind == "hello":
                raise Junk
            elif kind == "salt":
                self._take_salt(guest, *wire.salt_from(message))
            elif kind == "copy":
                self._take_copy(guest, message)
            elif request := wire.request_from(message):
                self._take_from(guest, connection, request)
        except Junk:
            self._drop(connection, Reason.JUNK)

    def disconnected(self, connection: Connection, reason: Reason) -> None:
        self._silent.discard(connection)
        self._knocking.pop(connection, None)
        if not (guest := self._list.on(connection)):
            return
        guest.connection, guest.lost = None, connection
        if reason in (Reason.LOST, Reason.REPLACED):
            self._later(UNHEARD_SECONDS, lambda: self._mark_away(guest) if guest.lost is connection else None)
            return
        if reason not in (Reason.LEFT, Reason.CLOSED, *guest.faults):
            guest.faults.add(reason)
            if (self.begun and guest.corner is not None) or self._strangers.spend():
                self.notice(say("guest-dropped", name=guest.name, reason=worded(reason)))
        self._mark_away(guest)

    # Coming and going

    def _greet(self, connection: Connection, hello: Message) -> None:
        checks = hello.get("checks") is True
        if connection.way is Way.TICKET:
            if guest := next((g for g in self._list.guests if g.ticket and g.ticket.id == connection.ticket), None):
                guest.checks = checks
                self._let_in(connection, guest, hello.get("game"))
            else:
                _refuse(connection, "removed")
            return
        guest = Guest(wire.name_from(hello.get("name")), Ticket.new(), field(hello, "watch", bool), checks=checks)
        if connection.way is Way.KNOCK:
            guest.table = self._number_at_port()
        # The invitation alone must not hand someone the seat of a player who is away.
        claims_seat = self.begun and (old := self._list.named(guest.name)) and old.ticket and old.corner is not None
        if (connection.way is Way.INVITATION and not claims_seat) or self._list.name_is_taken(guest):
            self._let_in(connection, guest)
        elif len(self._knocking) >= _MOST_KNOCKING:
            _refuse(connection, "not-admitted")
        else:
            self._knocking[connection] = guest
            connection.send({"type": "wait"})
            if self._strangers.spend():
                self.notice(say("knocks", name=guest.name))
            elif not self._knocks_are_many:
                self._knocks_are_many = True
                self.notice(say("many-knock"))

    def _answer_knock(self, person: str, *, admit: bool) -> None:
        if not (connection := next((c for c, guest in self._knocking.items() if guest.id == person), None)):
            raise Refusal("nobody-is-knocking")
        guest = self._knocking.pop(connection)
        if not admit:
            _refuse(connection, "not-admitted")
        elif why := self._let_in(connection, guest):
            raise Refusal(why.id, **why.arguments)

    def _let_in(self, connection: Connection, guest: Guest, known_game: object = None) -> Say | None:
        """Why not, if they are refused."""
        if self._list.name_is_taken(guest):
            _refuse(connection, "name-taken")
            return say("name-taken", name=guest.name)
        if not self._list.let_in(guest, seats_on_offer=not self.begun):
            _refuse(connection, "table-full")
            if connection.way is not Way.KNOCK and self._strangers.spend():
                self.notice(say("found-no-room", name=guest.name))
            return say("found-no-room", name=guest.name)
        if guest.connection:
            guest.connection.close(Reason.REPLACED)
        guest.connection, guest.lost, guest.present = None, None, True
        self._arrived(guest, connection)
        gathering = self._publish()  # the ticket is stored before it is handed out
        guest.connection = connection
        assert guest.ticket
        connection.send({"type": "ticket", "name": guest.name, **asdict(guest.ticket)})
        self._write(guest, Gathered(gathering))
        if self._previous and known_game == self._previous.id:
            self._write(guest, Began(self._previous))
        if self.begun:
            self._write(guest, Began(self.game))
        elif self.starts_when_full and not gathering.open_seats:
            self._start()
        return None

    def _take_from(self, guest: Guest, connection: Connection, request: Roll | Choose | GiveUp | Speak) -> None:
        if isinstance(request, Speak):
            guest.chat_allowance = guest.chat_allowance or Allowance(burst=12, per_second=1, clock=self._loop.clock)
            if not guest.chat_allowance.spend():
                self._drop(connection, Reason.TOO_FAST)
            elif guest.corner is None and (request.phrase == NUDGE or not self._spectators_chat.spend()):
                return
            elif request.text or request.phrase in (*READY_PHRASES, NUDGE):
                self._tell(Spoke(guest.person, *request))
            return
        if not self.begun or self._list.seat_of(guest) != request.seat:
            raise Junk
        try:
            self.submit(guest.id, request)
        except Refusal as refusal:
            # These two happen to honest guests too, whose request crossed an update.
            if refusal.reason.id not in ("request-too-late", "game-has-ended"):
                raise Junk from refusal

    def _drop(self, connection: Connection, reason: Reason) -> None:
        connection.close(reason)
        self.disconnected(connection, reason)

    def _mark_away(self, guest: Guest) -> None:
        guest.present = False
        if not self.begun:
            guest.corner = None
        self._publish()

    def _dismiss(self, guest: Guest, why: GaveUp | Removed) -> None:
        if guest.connection and isinstance(why, Removed):
            _refuse(guest.connection, "removed")
        guest.connection, guest.ticket, guest.gone = None, None, True
        guest.gave_up = isinstance(why, GaveUp)
        if not self.begun or guest.corner is None:
            self._list.guests.remove(guest)
        self._tell(why)

    def _number_at_port(self) -> str:
        """Empty for the invitation's. A guest with 4eaeb13 hangs up on any but its own, so the port keeps that."""
        return next((g.table for g in self._list.guests if g.ticket and not g.checks and g.corner is not None), "")

    # Telling

    def _start(self) -> None:
        if open_seats := self._publish().open_seats:
            raise Refusal("seats-still-open", count=open_seats)
        gone = [guest.corner for guest in self._list.guests if guest.gone]
        game = self._next_game([Seat(s.corner, bot=STAND_IN) if s.corner in gone else s for s in self._list.seats])
        self._list.sit_at(game.seats)
        self._previous = self.game if self.begun else None
        self.begin(game)

    def _publish(self) -> Gathering:
        """Store who is here, and tell everyone."""
        guests, plan = self._list, self.plan
        gathering = Gathering(
            me=HERE,
            host=Person(HERE, guests.host),
            seats=guests.seats,
            rules=self.game.rules if self.begun else plan.rules,
            preset=self.game.preset if self.begun else plan.preset,
            coaching=self._coaching,
            fair=self.game.counts if self.begun else not plan.dice and plan.seed is None,
            playing=self.playing,
            people=guests.people,
        )
        if self._stored_way != (way := self.way_back()):
            self._stored_way = way
            self.keep()
        if self._entrance:
            self._entrance.allow(guest.ticket for guest in way.guests)
            self._entrance.keep_numbers({guest.table for guest in way.guests if guest.table}, self._number_at_port())
        if gathering != self._gathering:
            self._gathering = gathering
            self._tell(Gathered(gathering))
        self._stand_in_for([n for g in guests.guests if g.person.stand_in and (n := guests.seat_of(g)) is not None])
        self._play_when_ready()
        return gathering

    def _tell(self, update: Update) -> None:
        if isinstance(update, Began | Changed):
            self._publish()
        for guest in self._list.guests:
            self._write(guest, update)
        super()._tell(update)
        if isinstance(update, Played) and not self.playing:
            self._publish()

    def _write(self, guest: Guest, update: Update) -> None:
        if isinstance(update, Played) and self._awaited is not None:  # a copy's steps, too many for a `played`
            update = Began(self.game)
        if guest.connection and (message := wire.update_message(update, self._list.seat_of(guest))):
            guest.connection.send(message | self._sealing_fields(guest, update))


def _refuse(connection: Connection, why: str) -> None:
    connection.send({"type": "refused", "why": why})
    connection.close()
