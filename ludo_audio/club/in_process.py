"""The way to a club for an `App` that runs in the club's own process, on any thread."""

import json
from collections.abc import Callable
from functools import partial

from ludo_audio.club.club import Club
from ludo_audio.network import codec, limits
from ludo_audio.network.background import Reporter
from ludo_audio.network.clubs import LOBBY, TABLE
from ludo_audio.network.connection import Call, DialerHandler, Message, Reason, Refused, Ticket, Way

ToClub = Callable[[Callable[[], None]], object]  # runs functions on the club's thread, in order
_PAUSE = 1.0


class InProcess:
    def __init__(self, club: Club, to_club: ToClub, token: str, address: str, only: str | None) -> None:
        """With `only`, this `token` is used whatever the screens give. `address` is the visitor's, for the limits."""
        self.club, self.to_club, self.address, self.only, self._token = club, to_club, address, only, token

    def call(self, club: str, token: str, path: str, call: Call, handler: DialerHandler) -> "_Caller":
        return _Caller(self, self._token if self.only else token, path, Reporter(call), handler)


class _End:
    way, ticket = Way.TICKET, None

    def __init__(self, send: Callable[[Message], None], close: Callable[[Reason], object]) -> None:
        self._send, self._close = send, close

    def send(self, message: Message) -> None:
        self._send(message)

    def close(self, reason: Reason = Reason.CLOSED) -> None:
        self._close(reason)


class _Caller:
    def __init__(self, way: InProcess, token: str, path: str, report: Reporter, handler: DialerHandler) -> None:
        self.table: str | None = None if path == LOBBY else path.removeprefix(TABLE)
        self._way, self._token, self._path, self._report, self._handler = way, token, path, report, handler
        self._line: _Line | None = None
        way.to_club(self._call)

    def use_ticket(self, ticket: Ticket) -> None:
        """The device's token is all that a club asks for."""

    def close(self) -> None:
        self._report.stopped = True
        self._way.to_club(lambda: self._line.end(Reason.LEFT, Reason.CLOSED) if self._line else None)

    def _call(self) -> None:
        if self._report.stopped:
            return
        try:
            self._line = _Line(self._way, self._token, self._path, self._report, self._handler, self._call_again)
        except Refused as refused:
            self._report(self._handler.failed, refused.failure)
            self._call_again()

    def _call_again(self) -> None:
        self._way.club.loop.later(_PAUSE, self._call)


class _Line:
    """All but the member's end is used on the club's thread only."""

    def __init__(
        self, way: InProcess, token: str, path: str, report: Reporter, member: DialerHandler, lost: Callable[[], None]
    ) -> None:
        self._caller = way.club.answer(path, token, way.address)
        self._to_club, self._report, self._member, self._lost, self._open = way.to_club, report, member, lost, True
        self._near = _End(self._to_the_club, lambda why: way.to_club(partial(self.end, Reason.LEFT, why)))
        self._far = _End(self._to_the_member, lambda why: self.end(why, Reason.LEFT if why is Reason.CLOSED else why))
        report(member.connected, self._near)
        self._caller.connected(self._far)

    def end(self, for_club: Reason, for_member: Reason) -> None:
        if self._open:
            self._open = False
            self._report(self._member.disconnected, self._near, for_member)
            self._to_club(partial(self._caller.disconnected, self._far, for_club))
            self._to_club(self._caller.release)
            if for_member is Reason.LOST:
                self._lost()

    def _to_the_club(self, message: Message) -> None:
        if len(data := codec.encode(message)) > limits.FROM_GUEST.message:
            raise ValueError("the message is too large")
        self._to_club(lambda: self._caller.received(self._far, json.loads(data)) if self._open else None)

    def _to_the_member(self, message: Message) -> None:
        if self._open:
            self._report(self._member.received, self._near, json.loads(codec.encode(message)))
