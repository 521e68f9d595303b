"""What is stored beside a game over a network, to open or rejoin its table. It holds secrets, and no update has it."""

import json
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from ludo_audio.network.addresses import Address, parse_address
from ludo_audio.network.codec import Junk, field, ticket_from
from ludo_audio.network.connection import Ticket
from ludo_audio.network.invitation import Invitation
from ludo_audio.text.words import Refusal


class KnownGuest(NamedTuple):
    name: str
    watches: bool
    ticket: Ticket


@dataclass(frozen=True)
class AsHost:
    name: str
    invitation: Invitation
    port: int = 0
    coaching: bool = False
    guests: tuple[KnownGuest, ...] = ()
    stand_ins: tuple[str, ...] = ()  # the names on the seats that a bot plays for now
    gone: tuple[str, ...] = ()  # and on those that it plays for good
    phones: bool = False  # the guests come by the page, and not by the invitation


@dataclass(frozen=True)
class AsGuest:
    name: str
    table: str
    address: Address | None
    ticket: Ticket


WayBack = AsHost | AsGuest


def text_of(way: WayBack) -> str:
    if isinstance(way, AsGuest):
        address = way.address and str(way.address)
        return json.dumps(
            {"role": "guest", "name": way.name, "table": way.table, "address": address, **asdict(way.ticket)}
        )
    guests = [{"name": guest.name, "watches": guest.watches, **asdict(guest.ticket)} for guest in way.guests]
    return json.dumps({"role": "host", **vars(way), "invitation": way.invitation.digits, "guests": guests})


def way_back_from(text: str) -> WayBack:
    try:
        fields = json.loads(text)
        return _as_host(fields) if field(fields, "role", str) == "host" else _as_guest(fields)
    except (Junk, Refusal, ValueError, TypeError, RecursionError):
        raise Refusal("game-will-not-replay") from None


def _as_host(fields: dict[str, Any]) -> AsHost:
    listed = field(fields, "guests", list)
    return AsHost(
        field(fields, "name", str),
        Invitation.parse(field(fields, "invitation", str)),
        field(fields, "port", int),
        field(fields, "coaching", bool),
        tuple(KnownGuest(field(one, "name", str), field(one, "watches", bool), ticket_from(one)) for one in listed),
        tuple(map(str, field(fields, "stand_ins", list))),
        tuple(map(str, field(fields, "gone", list))),
        fields.get("phones") is True,
    )


def _as_guest(fields: dict[str, Any]) -> AsGuest:
    address = parse_address(field(fields, "address", str)) if fields.get("address") else None
    return AsGuest(field(fields, "name", str), field(fields, "table", str), address, ticket_from(fields))
