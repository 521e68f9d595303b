"""A line from a phone's App to the table in the same process. Each end is called on its own thread."""

import json
from functools import partial

from ludo_audio.network.addresses import Address
from ludo_audio.network.connection import Call, DialerHandler, Handler, Message, Reason, Ticket, Way
from ludo_audio.network.invitation import Invitation


class _End:
    other: "_End"

    def __init__(self, call: Call, handler: Handler, ticket: Ticket | None) -> None:
        self.way = Way.TICKET if ticket else Way.INVITATION
        self.ticket = ticket.id if ticket else None
        self.call, self.handler, self.open = call, handler, True

    def send(self, message: Message) -> None:
        if self.open:
            # As text, so that the two threads share nothing and each gets what a network would bring.
            self.other.call(partial(self.other.take, json.dumps(message)))

    def take(self, text: str) -> None:
        if self.open:
            self.handler.received(self, json.loads(text))

    def close(self, reason: Reason = Reason.CLOSED) -> None:
        if self.open:
            self.open = False
            self.call(partial(self.handler.disconnected, self, reason))
            self.other.call(partial(self.other.closed_by_other, Reason.LEFT if reason is Reason.CLOSED else reason))

    def closed_by_other(self, reason: Reason) -> None:
        if self.open:
            self.open = False
            self.handler.disconnected(self, reason)


class Line:
    """One phone's way to the table. It is down while the phone's page is away, so that the others are told."""

    table: str | None = None

    def __init__(self, host: Handler, on_host: Call) -> None:
        self._host, self._on_host = host, on_host
        self.on_phone: Call | None = None  # once the phone has an App
        self._guest: DialerHandler | None = None
        self._ticket: Ticket | None = None
        self._end: _End | None = None
        self._away = False

    def dial(
        self, table: str | None, key: Invitation | Ticket | None, address: Address | None, guest: DialerHandler
    ) -> "Line":
        self.close()
        self.table, self._guest, self._ticket = table or self.table, guest, key if isinstance(key, Ticket) else None
        self._connect()
        return self

    def use_ticket(self, ticket: Ticket) -> None:
        self._ticket = ticket

    def close(self) -> None:
        self._guest = None
        if self._end:
            self._end.close()

    def drop(self) -> None:
        self._away = True
        if self._end:
            self._end.close(Reason.LOST)

    def mend(self) -> None:
        if self._away:
            self._away = False
            self._connect()

    def _connect(self) -> None:
        if self._guest and self.on_phone and not self._away:
            near, far = _End(self.on_phone, self._guest, self._ticket), _End(self._on_host, self._host, self._ticket)
            near.other, far.other, self._end = far, near, near
            self._on_host(partial(self._host.connected, far))
            self.on_phone(partial(self._guest.connected, near))
