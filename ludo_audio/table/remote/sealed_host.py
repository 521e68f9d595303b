"""A host whose dice are sealed, and what its play waits for: the guests' salts and, on hosting on, their copies."""

from contextlib import suppress
from dataclasses import replace
from functools import reduce

from ludo_audio.game.codec import position
from ludo_audio.game.record import Game, Step, replay
from ludo_audio.network.codec import Junk, field
from ludo_audio.network.connection import Connection, Message
from ludo_audio.table.host import Host
from ludo_audio.table.loop import Loop
from ludo_audio.table.remote import copies, wire
from ludo_audio.table.remote.guests import Guest, GuestList
from ludo_audio.table.remote.sealing import Sealing
from ludo_audio.table.requests import Choose, GiveUp, Request, Roll
from ludo_audio.table.table import Store
from ludo_audio.table.updates import Began, Changed, GaveUp, Played, PlayedOn, Update
from ludo_audio.table.way_back import AsHost
from ludo_audio.text.words import Refusal, all_of, say

SALT_SECONDS = 2.0  # the longest that a first roll waits. The game's first words take longer
COPY_SECONDS = 5.0  # for a guest who has come to hand over its copy


class SealedHost(Host):
    def __init__(self, store: Store, loop: Loop, known: AsHost, guests: GuestList) -> None:
        super().__init__(store, loop)
        self._list, self._sealing, self._awaited = guests, Sealing(known.secret, known.salts), known.awaited
        self._unsalted: set[int] = set()  # the seats whose salts the seal's first roll waits for
        self._held: dict[int, Roll | Choose] | None = None  # while play waits: what each seat has asked meanwhile

    @property
    def ready(self) -> bool:
        return not (self._unsalted or self.missing)

    def begin(self, game: Game, *, resumed: bool = False) -> None:
        if not resumed:
            self._awaited = None
        super().begin(self._with_seal(game), resumed=resumed)

    # The dice

    def _with_seal(self, game: Game) -> Game:
        restored = self._sealing.takes_salts(game)  # so those who were asked for a salt are on their way back
        if position(game).winner is None:
            game = self._sealing.offered(game)
        self._unsalted = unsalted = set()
        for guest in self._list.guests if self._sealing.takes_salts(game) else ():
            can_send = guest.checks and guest.ticket and (guest.present or restored)
            if can_send and (seat := self._list.seat_of(guest)) is not None and not self._sealing.salts[seat]:
                unsalted.add(seat)

        def wait_no_longer() -> None:
            unsalted.clear()
            self._play_when_ready()

        if unsalted:
            self._later(SALT_SECONDS, wait_no_longer)
        self._held = None if self.ready else {}
        return game

    def _take_salt(self, guest: Guest, digest: str, salt: str) -> None:
        if not self.begun or (seat := self._list.seat_of(guest)) is None:
            raise Junk
        if self._sealing.take_salt(self.game, seat, digest, salt):
            self._unsalted.discard(seat)
            self.keep()
            self._play_when_ready()

    def _throw(self) -> int:
        return self._sealing.roll(self.game) if self._sealing.holds(self.game) else super()._throw()

    def _commit(self, game: Game, *steps: Step) -> None:
        if steps and steps[0].is_roll and self._awaited is None:
            game = self._sealing.salted(game)
        if steps and steps[-1].after.winner is not None:
            # The secret is stored and sent with the winning step, so no kill or cut can part them.
            opened = self._sealing.opened(reduce(Game.after, steps, game))
            game = replace(game, seals=opened.seals, counts=opened.counts)
        super()._commit(game, *steps)

    def _change(self, how: type[Changed], game: Game) -> None:
        self._awaited = None
        super()._change(how, self._with_seal(game))

    def _carry_out(self, request: Request) -> None:
        if isinstance(request, GiveUp):  # whoever hosts on can then check these rolls too
            self._commit(replace(self._sealing.opened(self.game), given_up=True))
            return
        if isinstance(request, Roll | Choose) and (request.seat, request.revision) == self._turn():
            self._awaited = None  # from here on, a longer copy would be another game
        super()._carry_out(request)

    def _turn(self) -> tuple[int, int] | None:
        return (self.state.turn, self.game.revision) if self.playing else None

    def _sealing_fields(self, guest: Guest, update: Update) -> Message:
        """What a message needs besides the update."""
        if isinstance(update, Began | Changed):
            if update.game.seals and guest.corner is not None and not (guest.checks or guest.told_old):
                guest.told_old = True
                self.notice(say("guest-is-old", name=guest.name))
            return {"copies": True} if self._awaited is not None and self.playing else {}
        if isinstance(update, Played | GaveUp) and self.begun and self.game.seals:
            last = self.game.seals[-1]
            if last.secret or last.first == len(self.game.plays) - 1:  # its last roll, or its first
                return wire.seals_of(self.game)
        return {}

    # Hosting on

    @property
    def missing(self) -> list[str]:
        """A guest with 4eaeb13 brings none."""
        if not self._awaited or (self.begun and not self.playing):
            return []
        guests = (guest for guest in self._list.guests if guest.name in self._awaited)
        return [g.name for g in guests if not g.person.stand_in and (g.checks or not g.present)]

    def _arrived(self, guest: Guest, connection: Connection) -> None:
        if self._held and (seat := self._list.seat_of(guest)) is not None:
            self._held.pop(seat, None)  # they ask again
        if guest.name in (self._awaited or ()):
            self._later(COPY_SECONDS, lambda: self._has_no_more(guest) if guest.connection is connection else None)

    def _take_copy(self, guest: Guest, message: Message) -> None:
        if self._awaited is None or not self.playing or guest.corner is None:
            return
        if not field(message, "plays", str):
            self._has_no_more(guest)
        elif longer := copies.with_copy(self.game, message):
            self.notice(say("copy-was-longer", name=guest.name))
            steps = list(replay(longer))
            if longer.placed == self.game.placed:
                self._commit(replace(longer, plays=self.game.plays), *steps[len(list(replay(self.game))) :])
                self._ask_bot()
            else:
                longer = self._sealing.opened(longer) if steps[-1].after.winner is not None else longer
                super()._change(PlayedOn, replace(longer, revision=len(steps) + len(longer.placed)))

    def _has_no_more(self, guest: Guest) -> None:
        if self._awaited and guest.name in self._awaited:
            self._awaited = tuple(name for name in self._awaited if name != guest.name)
            self.keep()
            self._play_when_ready()

    # Waiting

    def _hold(self, request: Roll | Choose, guest: Guest | None) -> None:
        assert self._held is not None
        if not guest and (missing := self.missing):
            raise Refusal("waiting-for-copies", names=all_of(missing))
        self._held[request.seat] = request

    def _play_when_ready(self) -> None:
        if not self.ready:
            self._held = self._held or {}
        elif self._held is not None:
            held, self._held = self._held, None
            self._ask_bot()
            for request in () if self.closed or self.game.given_up else held.values():
                with suppress(Refusal):  # it was not their turn
                    self._carry_out(request)

    def _bot(self) -> str | None:
        return super()._bot() if self._held is None else None
