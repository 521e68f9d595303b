"""What the rest of the game sees of the network. Importing this loads no network library."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple, Protocol, Self

from ludo_audio.network.addresses import Address
from ludo_audio.text.words import Say, say

Message = dict[str, Any]
Call = Callable[[Callable[[], None]], None]  # runs functions on the game's thread, in order

# A relay may cut each connection once a minute. Whoever is back within this time was never away.
UNHEARD_SECONDS = 3.0


class Way(StrEnum):
    """How a guest got in."""

    INVITATION = auto()
    TICKET = auto()
    KNOCK = auto()  # with no secret: it could be anyone who can reach the port


class Reason(StrEnum):
    """Why a connection ended. An end that is dropped hears the reason too, if it still reads."""

    CLOSED = auto()  # by this end
    LEFT = auto()  # closed by the other end
    LOST = auto()
    REPLACED = auto()  # the same ticket came in again
    JUNK = auto()
    TOO_LARGE = auto()
    TOO_DEEP = auto()
    TOO_FAST = auto()
    NOT_READING = auto()


class Failure(StrEnum):
    """Why a guest did not get in, the most telling first."""

    CLOSED_INVITATION = auto()
    HOST_MUST_UPDATE = auto()
    GUEST_MUST_UPDATE = auto()
    TOO_MANY_CONNECTIONS = auto()
    WRONG_INVITATION = auto()
    UNKNOWN_TICKET = auto()
    NO_NETWORK = auto()
    RELAY_DOWN = auto()
    NOBODY_THERE = auto()
    NO_WAY_TO_LOOK = auto()
    BAD_CERTIFICATE = auto()  # of a club


class Refused(Exception):
    def __init__(self, failure: Failure, *, retry: bool = False) -> None:
        super().__init__(failure)
        self.failure = failure
        self.retry = retry  # the host is only busy for a moment


def worded(cause: Failure | Reason) -> Say:
    return say(f"{'failure' if isinstance(cause, Failure) else 'reason'}-{cause.replace('_', '-')}")


@dataclass(frozen=True)
class Ticket:
    """Lets a player back in with no invitation. The id travels in the clear."""

    id: str
    secret: str = field(repr=False)

    @classmethod
    def new(cls) -> Self:
        return cls(secrets.token_hex(8), secrets.token_hex(32))


class NearbyTable(NamedTuple):
    name: str  # the host's, as anyone on the network may claim it
    table: str
    address: Address


class Connection(Protocol):
    @property
    def way(self) -> Way: ...

    @property
    def ticket(self) -> str | None:
        """The id of the ticket that opened it."""

    def send(self, message: Message) -> None:
        """Does nothing once the connection has ended. Raises ValueError for a message that is too large or deep."""

    def close(self, reason: Reason = Reason.CLOSED) -> None:
        """What was sent still goes out. Nothing more is received, and `disconnected` follows."""


class Handler(Protocol):
    def connected(self, connection: Connection, /) -> None: ...

    def received(self, connection: Connection, message: Message, /) -> None: ...

    def disconnected(self, connection: Connection, reason: Reason, /) -> None: ...


class DoorHandler(Handler, Protocol):
    def listening(self, port: int, /) -> None: ...

    def cannot_listen(self, port_is_taken: bool, /) -> None: ...

    def relay_changed(self, relay: Address, up: bool, /) -> None: ...

    def guessed_wrong(self, count: int, /) -> None: ...

    def invitation_closed(self) -> None: ...


class DialerHandler(Handler, Protocol):
    def failed(self, failure: Failure, /) -> None: ...


class Caller(Protocol):
    """Keeps a guest connected, and reports to a `DialerHandler`."""

    table: str | None

    def use_ticket(self, ticket: Ticket) -> None: ...

    def close(self) -> None: ...
