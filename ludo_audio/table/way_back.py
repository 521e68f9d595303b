"""What is stored beside a game over a network, to open or rejoin its table. It holds secrets, and no update has it."""

import json
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from ludo_audio.game.codec import hexadecimal
from ludo_audio.game.seal import SALT_BYTES, SECRET_BYTES
from ludo_audio.network.addresses import Address, parse_address
from ludo_audio.network.codec import Junk, field, ticket_from
from ludo_audio.network.connection import Ticket
from ludo_audio.network.invitation import Invitation
from ludo_audio.table.requests import Choose, Roll
from ludo_audio.text.words import Refusal


class KnownGuest(NamedTuple):
    name: str
    watches: bool
    ticket: Ticket
    table: str = ""  # the number that they call, if the invitation has had another since
    checks: bool = False  # their release knows sealed dice


@dataclass(frozen=True)
class AsHost:
    name: str
    invitation: Invitation
    port: int = 0
    coaching: bool = False
    guests: tuple[KnownGuest, ...] = ()
    stand_ins: tuple[str, ...] = ()  # the names on the seats that a bot plays for now
    gone: tuple[str, ...] = ()  # and on those that it plays for good
    wrong_guesses: int = 0  # at this invitation
    secret: str = ""  # of the game's last seal
    salts: tuple[str, ...] = ()  # for it, by seat
    awaited: tuple[str, ...] | None = None  # from hosting on until play goes on: who may yet bring a longer copy
    phones: bool = False  # the guests come by the page, and not by the invitation


@dataclass(frozen=True)
class Notes:
    """What a guest keeps of one game, to check its host by."""

    salts: tuple[tuple[str, str], ...] = ()  # a seal's digest, and the salt that we drew for it
    owed: tuple[str, ...] = ()  # the digests of the seals that this host has to open
    old_host: bool = False  # its release seals nothing
    asked: Roll | Choose | None = None  # our latest request
    takes_copies: bool = False  # this host has hosted on, and has yet to make a step of its own


@dataclass(frozen=True)
class AsGuest:
    name: str
    table: str
    address: Address | None
    ticket: Ticket
    host: str = ""  # empty from 4eaeb13, which kept no notes either
    notes: Notes = Notes()


@dataclass(frozen=True)
class AsMember(AsGuest):
    """At a club's table. The device's token lets them in, and is kept apart from the game."""

    club: str = ""  # its address


WayBack = AsHost | AsGuest


def text_of(way: WayBack) -> str:
    if isinstance(way, AsGuest):
        address = way.address and str(way.address)
        where = {"name": way.name, "table": way.table, "address": address, "host": way.host}
        notes = vars(way.notes) | {"asked": way.notes.asked and way.notes.asked._asdict()}
        role = {"role": "member", "club": way.club} if isinstance(way, AsMember) else {"role": "guest"}
        return json.dumps({**role, **where, **asdict(way.ticket), **notes})
    guests = [
        {"name": g.name, "watches": g.watches, **asdict(g.ticket), "table": g.table, "checks": g.checks}
        for g in way.guests
    ]
    return json.dumps({"role": "host", **vars(way), "invitation": way.invitation.digits, "guests": guests})


def way_back_from(text: str) -> WayBack:
    try:
        fields = json.loads(text)
        if field(fields, "role", str) == "member":
            return AsMember(**vars(_as_guest(fields)), club=field(fields, "club", str))
        return _as_host(fields) if fields["role"] == "host" else _as_guest(fields)
    except (Junk, Refusal, ValueError, TypeError, RecursionError):
        raise Refusal("game-will-not-replay") from None


def _as_host(fields: dict[str, Any]) -> AsHost:
    fields = {"wrong_guesses": 0, "secret": "", "salts": [], "awaited": None} | fields  # 4eaeb13 stored none of these
    return AsHost(
        field(fields, "name", str),
        Invitation.parse(field(fields, "invitation", str)),
        field(fields, "port", int),
        field(fields, "coaching", bool),
        tuple(map(_known_guest, field(fields, "guests", list))),
        tuple(map(str, field(fields, "stand_ins", list))),
        tuple(map(str, field(fields, "gone", list))),
        field(fields, "wrong_guesses", int),
        field(fields, "secret", str) and hexadecimal(fields["secret"], SECRET_BYTES),
        tuple("" if salt == "" else hexadecimal(salt, SALT_BYTES) for salt in field(fields, "salts", list)),
        None if fields["awaited"] is None else tuple(map(str, field(fields, "awaited", list))),
        fields.get("phones") is True,
    )


def _known_guest(fields: dict[str, Any]) -> KnownGuest:
    fields = {"table": "", "checks": False} | fields
    name, watches = field(fields, "name", str), field(fields, "watches", bool)
    return KnownGuest(name, watches, ticket_from(fields), field(fields, "table", str), field(fields, "checks", bool))


def _as_guest(fields: dict[str, Any]) -> AsGuest:
    address = parse_address(field(fields, "address", str)) if fields.get("address") else None
    fields = {"host": "", "salts": [], "owed": [], "old_host": False, "asked": None} | fields
    asked: Any = fields["asked"]
    notes = Notes(
        tuple((str(digest), hexadecimal(salt, SALT_BYTES)) for digest, salt in field(fields, "salts", list)),
        tuple(map(str, field(fields, "owed", list))),
        field(fields, "old_host", bool),
        (Choose if "token" in asked else Roll)(**asked) if asked else None,
        fields.get("takes_copies") is True,
    )
    name, table, host = (field(fields, name, str) for name in ("name", "table", "host"))
    return AsGuest(name, table, address, ticket_from(fields), host, notes)
