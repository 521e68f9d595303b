"""One person's stay in a club's lobby: its connection, what has been asked, and the news that comes unasked."""

import itertools
from collections.abc import Callable
from typing import NamedTuple

from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.network import clubs
from ludo_audio.network.codec import Junk, field
from ludo_audio.network.connection import UNHEARD_SECONDS, Caller, Connection, DialerHandler, Failure, Message, Reason
from ludo_audio.network.limits import Allowance
from ludo_audio.output.queue import Kind
from ludo_audio.table.remote.at_club import number_from
from ludo_audio.table.remote.wire import name_from
from ludo_audio.text.words import Refusal, Say, Words, say
from ludo_audio.ui.club.asking import Asking
from ludo_audio.ui.club.kept import KeptClub, keep
from ludo_audio.ui.grant import Power
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.screen import Screen

Then = Callable[[Message], None]
_PATIENCE, _LONGEST_WAIT = 0.5, 15.0
_LONGEST_LIST = 1000


class Somebody(NamedTuple):
    number: int
    name: str


def somebody_from(message: object) -> Somebody:
    return Somebody(number_from(field(message, "number", int)), name_from(field(message, "name", str)))


def listed(message: Message, name: str) -> list[Message]:
    if len(rows := field(message, name, list)) > _LONGEST_LIST or not all(isinstance(row, dict) for row in rows):
        raise Junk
    return rows


def table_from(message: Message, name: str = "table") -> str:
    if not clubs.is_table_id(table := field(message, name, str)):
        raise Junk
    return table


class Visit:
    def __init__(self, parts: Parts, address: str, token: str) -> None:
        self.parts, self.screens, self.address, self._token = parts, parts.screens, address, token
        self.club = ""  # its name
        self.me: Somebody | None = None
        self.greeting: Message | None = None  # the club's latest `welcome` or `stranger`
        self.others = 0  # who were here then
        self.failure: Failure | None = None  # while it cannot be reached
        self.ended: Say | None = None
        self.seeking: int | None = None  # how many players Play now waits for; 0 is any number
        self.players, self.follows = 0, False  # as this person has set them
        self.news: dict[str, Then] = {}  # by type
        self.first_screen: Screen | None = None  # of the club's. Those above it close if the stay ends
        self.go_to_club: Callable[..., None] = self.screens.go_home  # takes the words to say first
        self._caller: Caller | None = None
        self._connection: Connection | None = None
        self._asks = itertools.count(1)
        self._pending: dict[int, tuple[Then, Callable[[Say], None]]] = {}
        self._online = self._closed = self._told_outage = False
        self._chatter = Allowance(burst=30, per_second=1, clock=parts.clock)
        parts.inbox.later(0.02, self._call)  # after the first words, because the libraries take a moment to load

    def dial(self, path: str, handler: DialerHandler) -> Caller:
        access = self.parts.club.access
        if access is None:
            self.parts.grant.need(Power.NETWORK)
            from ludo_audio.network.club_caller import OverTheNetwork

            access = OverTheNetwork()
        return access.call(self.address, self._token, path, self.parts.inbox.call, handler)

    def keep(self, wanted: bool = True) -> None:
        """The token is stored before the club is asked to know it."""
        if not self.parts.club.only:
            keep(self.parts.folder, self.address, KeptClub(self.address, self.club, self._token) if wanted else None)

    def close(self) -> None:
        self._closed, self._online, self._connection, self.seeking = True, False, None, None
        if self._caller:
            self._caller.close()
        if self.parts.club.visit is self:
            self.parts.club.visit = None

    def ask(self, kind: str, then: Then, refused: Callable[[Say], None] | None = None, /, **fields: object) -> None:
        """For a key. `then` has to speak, and is not called if the player has gone elsewhere meanwhile."""
        screens, asking = self.screens, Asking(self.screens)

        def was_waiting() -> bool:
            waiting = screens.top is asking
            screens.stack[:] = [screen for screen in screens.stack if screen is not asking]
            return waiting

        def refuse(reason: Say) -> None:
            if was_waiting():
                (refused or screens.refuse)(reason)

        if not self._online:
            raise Refusal("not-connected")
        self.tell(kind, lambda answer: then(answer) if was_waiting() else None, refuse, **fields)
        screens.stack.append(asking)
        self.parts.inbox.later(_PATIENCE, lambda: screens.say(say("club-waiting")) if screens.top is asking else None)
        self.parts.inbox.later(_LONGEST_WAIT, lambda: refuse(say("club-no-answer")))

    def tell(
        self, kind: str, then: Then | None = None, refused: Callable[[Say], None] | None = None, /, **fields: object
    ) -> None:
        if self._connection and self._online:
            self._pending[ask := next(self._asks)] = then or (lambda answer: None), refused or (lambda reason: None)
            self._connection.send({"type": kind, "ask": ask, **fields})
        elif refused:
            refused(say("not-connected"))

    def seek(self, players: int) -> None:
        self.seeking = players
        self.tell("seek", None, self.stop_seeking, players=players)
        self.parts.inbox.later(UNHEARD_SECONDS, self._tell_outage)

    def notice(self, words: Words) -> None:
        if self._chatter.spend():
            self.screens.queue.add(Cue(words, (Sound.CHAT,)), Kind.NOTICE)

    # What the caller reports

    def connected(self, connection: Connection) -> None:
        self._connection, self.failure = connection, None
        connection.send({"type": "hello", "protocol": clubs.PROTOCOL, "back": self.me is not None})

    def received(self, connection: Connection, message: Message) -> None:
        try:
            if connection is self._connection:
                self._take(field(message, "type", str), message)
        except Junk:
            self._end(say("club-broke-rules"))

    def disconnected(self, connection: Connection, reason: Reason) -> None:
        if connection is not self._connection:
            return
        self._connection, self._online, pending, self._pending = None, False, self._pending, {}
        if reason is not Reason.LOST:
            self._end(say("club-too-fast" if reason is Reason.TOO_FAST else "club-no-answer"))
            return
        for _, refused in pending.values():
            refused(say("not-connected"))
        self.parts.inbox.later(UNHEARD_SECONDS, self._tell_outage)

    def failed(self, failure: Failure) -> None:
        self.failure = failure

    def _call(self) -> None:
        if not self._closed:
            self._caller = self.dial(clubs.LOBBY, self)

    def _take(self, kind: str, message: Message) -> None:
        if kind in ("answer", "refused") and "ask" in message:
            if waiting := self._pending.pop(field(message, "ask", int), None):
                waiting[0](message) if kind == "answer" else waiting[1](clubs.refusal_from(message))
        elif kind == "refused":
            self._end(clubs.refusal_from(message))
        elif kind == "stranger" and self.me:
            self._end(say("club-not-a-member"))
        elif kind in ("welcome", "stranger"):
            self._greet(message, somebody_from(message) if kind == "welcome" else None)
        elif kind in self.news:
            self.news[kind](message)

    def _greet(self, message: Message, me: Somebody | None) -> None:
        self.club, self.greeting, before, self.me = name_from(message.get("club")), message, self.me, me
        was_online, self._online, self.others = self._online, True, number_from(message.get("here", 0))
        if me and before and me != before:
            self.notice(say("club-you-are", name=me.name, number=me.number))
        if self._told_outage:
            self._told_outage = False
            self.screens.queue.add(Cue(say("connected-again")), Kind.NOTICE)
        if self.follows and not was_online:
            self.tell("follow", on=True)
        if self.seeking is not None and not was_online:
            self.seek(self.seeking)

    def stop_seeking(self, reason: Say) -> None:
        """The club cannot look for a game. A lost line is no such reason, since the wait goes on when it is back."""
        if reason.id != "not-connected" and self.seeking is not None:
            self.seeking = None
            self.notice(reason)

    def _tell_outage(self) -> None:
        """A table tells of its own line, and elsewhere it matters only to somebody who waits for a game."""
        if not (self._online or self._told_outage) and self.seeking is not None:
            self._told_outage = True
            self.screens.queue.add(Cue(say("club-keeps-calling")), Kind.NOTICE)

    def _end(self, reason: Say) -> None:
        was_seeking, self.ended = self.seeking is not None, reason
        self.close()
        if self.first_screen in self.screens.stack:
            self.screens.go_home(Cue(reason, (Sound.REFUSAL,)))
        elif was_seeking:
            self.notice(reason)
        for _, refused in self._pending.values():
            refused(reason)
