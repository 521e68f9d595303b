"""A member's side of a table at a club: a guest's, with the club's terms, its clock and what an opener may ask."""

from dataclasses import replace
from typing import NamedTuple

from ludo_audio.game.codec import position, whole
from ludo_audio.game.gathering import Gathering
from ludo_audio.game.record import Game, Step
from ludo_audio.network import clubs
from ludo_audio.network.codec import Junk, field
from ludo_audio.network.connection import Connection, Failure, Message, Reason, Ticket
from ludo_audio.table import requests
from ludo_audio.table.loop import Loop
from ludo_audio.table.remote import wire
from ludo_audio.table.remote.checks import Cheat
from ludo_audio.table.remote.joined import GuestsStore, JoinedTable
from ludo_audio.table.requests import LetBotPlay, PlayOn, Remove, Request
from ludo_audio.table.updates import Checked, Ended, Gathered, Notice, Update
from ludo_audio.table.way_back import AsMember
from ludo_audio.text.words import Refusal, Say, say

NOBODY = "-"  # the name of a club table's host, which no member can have
_MOST_REMEMBERED = 200
_FOR_GOOD = ("club-table-gone", "club-table-not-yours")
_NUMBERS = range(2**53)

# What is said of a friend's computer, and in its place of a club.
_REWORDED = {
    "waiting-for-host": "club-waiting",
    "table-not-open": "club-keeps-calling",
    "failure-nobody-there": "club-keeps-calling",
    "failure-too-many-connections": "club-is-busy",
    "refused-table-full": "club-table-full",
    "failure-guest-must-update": "club-must-update",
    "refused-not-admitted": "club-says-no",
    "refused-removed": "club-removed",
    "host-broke-rules": "club-broke-rules",
    "host-played-your-seat": "club-played-your-seat",
    "game-differs": "club-game-differs",
    "dice-seal-not-opened": "club-dice-not-opened",
    **dict.fromkeys(("dice-were-set", "dice-host-is-old", "dice-host-changed", "host-is-old"), "club-dice-unchecked"),
}


class TableTerms(NamedTuple):
    opener: str = ""
    public: bool = True
    clock: int = 0
    matched: bool = False  # by Play now
    key: str = ""  # lets anyone in at a friends' table


def number_from(given: object) -> int:
    with wire.reading():
        return whole(given, _NUMBERS, "number")


class MemberTable(JoinedTable):
    def __init__(
        self, store: GuestsStore, loop: Loop, name: str, club: str, number: str, *, watch: bool = False, key: str = ""
    ) -> None:
        super().__init__(store, loop, name, watch=watch)
        self.club, self.number, self.terms = club, number, TableTerms(key=key)
        self.members: dict[str, int] = {}  # the numbers of all who have been here, by name
        self.blocked: set[str] = set()  # those of them whom this member has blocked
        self._again_after: tuple[str, int] | None = None  # the game, and its revision
        self._ticket = Ticket("0", "club")  # the device's token lets it in, so it may call again from the first try on

    @property
    def is_opener(self) -> bool:
        return self.terms.opener == self._name

    def way_back(self) -> AsMember | None:
        way = super().way_back()
        return AsMember(**vars(replace(way, table=self.number)), club=self.club) if way else None

    def send(self, request: Request) -> None:
        match request:
            case PlayOn():
                self.ask("play_on")
            case Remove(name):
                self.ask("remove", member=self.members.get(name, 0))
            case LetBotPlay(name, plays):
                self.ask("bot_plays", member=self.members.get(name, 0), plays=plays)
            case _:
                try:
                    super().send(request)
                except Refusal as refusal:
                    raise Refusal(_reworded(refusal.reason).id) from None

    def ask(self, kind: str, **fields: object) -> None:
        if not (self._connection and self._gathering):
            raise Refusal("not-connected")
        self._connection.send({"type": kind, **fields})

    def ask_to_play_again(self) -> None:
        self.ask("again")
        self._again_after = self.game.id, self.game.revision

    def take_seat_back(self) -> None:
        if self._in_step and self._name in self._stand_ins:
            self.ask("back")

    def disconnected(self, connection: Connection, reason: Reason) -> None:
        if reason is Reason.LEFT and connection is self._connection:  # unlike a host, it will not be called again
            self._end(say("club-table-not-yours"))
        super().disconnected(connection, reason)

    def failed(self, failure: Failure) -> None:
        if self._lost is None:  # it has yet to get through at all
            self._begin_outage(say("not-connected"))
        super().failed(failure)

    def _hello(self) -> Message:
        return super()._hello() | {"key": self.terms.key}

    def _take(self, message: Message) -> None:
        kind = message.get("type")
        if kind == "refused" and f"club-{message.get('why')}" in clubs.REFUSALS:
            reason = clubs.refusal_from(message)
            if reason.id in _FOR_GOOD and self.playing:
                self._put_away()
            self._end(reason)
            return
        super()._take(message)
        if kind == "terms":
            self._take_terms(message)
        elif kind == "declined":
            self.notice(say("club-says-no"))
        elif kind == "clock" and message.get("event") == "warning":
            self.notice(say("club-clock-warning", count=number_from(message.get("seconds"))))
        elif kind == "clock":
            self.notice(say("club-bot-keeps-seat" if message.get("event") == "seat" else "club-time-is-up"))
        powers = {PlayOn} if self.terms.public and self.begun else {PlayOn, Remove, LetBotPlay}
        people = self._gathering.people if self._gathering else ()
        opener_is_away = any(person.away and person.name == self.terms.opener for person in people)
        self.role = requests.GUEST | (powers if self.is_opener else {PlayOn} if opener_is_away else set())

    def _take_game(self, message: Message) -> None:
        if self.playing and self.game.yours and field(message, "id", str) != self.game.id:  # as after a restore
            self._put_away()
            self.notice(say("club-game-lost"))
        super()._take_game(message)
        if self._in_step and self._again_after == (self.game.id, self.game.revision):
            self.ask("again")  # the club forgets it when it restarts, or when the line is down for long
        else:
            self._again_after = None

    def _put_away(self) -> None:
        """A game that cannot go on, or Continue would lead to it for ever."""
        self._commit(replace(self.game, given_up=True, counts=False))

    def _take_terms(self, message: Message) -> None:
        opener, key, listed = field(message, "opener", str), field(message, "key", str), field(message, "members", dict)
        if len(key) > 64 or len(listed) > _MOST_REMEMBERED:
            raise Junk
        public, matched = field(message, "public", bool), field(message, "matched", bool)
        self.terms = TableTerms(
            opener and wire.name_from(opener), public, number_from(message.get("clock")), matched, key
        )
        known = self.members | {wire.name_from(name): number_from(number) for name, number in listed.items()}
        self.members = dict(list(known.items())[-_MOST_REMEMBERED:])
        blocked = field(message, "blocked", list) if "blocked" in message else []
        self.blocked = {name for name in self.members if name in blocked}

    def _who_played(self, hosts: Game, unasked: list[tuple[int, Step]]) -> list[Say]:
        # No copy of a finished game is looked for, so all of it may well have been played here.
        if not (self.begun and self.game.id == hosts.id) and position(hosts).winner is not None:
            return []
        try:
            return super()._who_played(hosts, unasked)
        except Cheat:  # a member may have gone on at another of their devices
            return [say("seat-was-played-elsewhere")]

    def _tell(self, update: Update) -> None:
        match update:
            case Notice() | Checked():
                update = update._replace(words=_reworded(update.words))
            case Ended():
                update = update._replace(reason=_reworded(update.reason))
            case Gathered(gathering) if self.begun:
                update = Gathered(self._with_known_names(gathering))
        super()._tell(update)

    def _with_known_names(self, gathering: Gathering) -> Gathering:
        """The club renames the seat of a member who leaves it, but our game goes on calling it as before."""
        known = {seat.corner: seat.name for seat in self.game.seats}
        names = {seat.name: known.get(seat.corner) or seat.name for seat in gathering.seats if seat.name}
        seats = (replace(seat, name=names.get(seat.name, "")) for seat in gathering.seats)
        people = (replace(p, id=names[p.name], name=names[p.name]) if p.name in names else p for p in gathering.people)
        return replace(gathering, seats=tuple(seats), people=tuple(people))


def _reworded(words: Say) -> Say:
    return say(_REWORDED[words.id]) if words.id in _REWORDED else words
