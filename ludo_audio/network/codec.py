"""A message as bytes: one JSON object in UTF-8."""

import json
from typing import TypeVar

from ludo_audio.files.nesting import too_deep
from ludo_audio.network.connection import Message, Reason, Ticket
from ludo_audio.network.limits import DEPTH, Dropped

T = TypeVar("T")


class Junk(Dropped):
    """The peer has broken the protocol."""

    def __init__(self) -> None:
        super().__init__(Reason.JUNK)


def encode(message: Message) -> bytes:
    if too_deep(message, DEPTH):
        raise ValueError("the message is nested too deeply")
    return _text(message).encode(errors="replace")


def decode(data: bytes) -> Message:
    try:
        message = json.loads(data.decode())
        if not isinstance(message, dict):
            raise Dropped(Reason.JUNK)
        if too_deep(message, DEPTH):
            raise Dropped(Reason.TOO_DEEP)
        _text(message).encode()  # refuses NaN, infinity and half a surrogate pair, which json.loads lets through
    except RecursionError:
        raise Dropped(Reason.TOO_DEEP) from None
    except ValueError:
        raise Dropped(Reason.JUNK) from None
    return message


def field(message: object, name: str, kind: type[T]) -> T:
    value = message.get(name) if isinstance(message, dict) else None
    if type(value) is not kind:
        raise Junk
    return value


def ticket_from(fields: object) -> Ticket:
    ticket = Ticket(field(fields, "id", str), field(fields, "secret", str))
    if not all(0 < len(part) <= 64 and part.isascii() and part.isalnum() for part in (ticket.id, ticket.secret)):
        raise Junk
    return ticket


def _text(message: Message) -> str:
    return json.dumps(message, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
