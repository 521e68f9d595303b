"""What a member's screens know of the way to a club. Importing this loads no network library."""

import ipaddress
import re
import secrets
from typing import Protocol
from urllib.parse import urlsplit

from ludo_audio.network.addresses import Address, BadAddress, parse_address
from ludo_audio.network.connection import Call, Caller, DialerHandler, Message, Reason
from ludo_audio.text.words import Refusal, Say, say

PROTOCOL = 1
PORT = 8642
LOBBY, TABLE = "/lobby", "/table/"
LINK_DIGITS, RECOVERY_DIGITS = 12, 24
CLOCKS, USUAL_CLOCK = (30, 60, 120, 300, 0), 60  # seconds for a turn; 0 is no clock

# Why a club says no. On the wire each goes without its "club-".
REFUSALS = (
    *("club-says-no", "club-too-fast", "club-cannot-store", "club-must-update", "club-banned", "club-not-a-member"),
    *("club-name-taken", "club-bad-name", "club-wrong-word", "club-wrong-code", "club-too-many-guesses"),
    *("club-too-many-newcomers", "club-link-declined", "club-no-such-member", "club-list-is-full"),
    *("club-too-many-tables", "club-table-gone", "club-table-not-yours", "club-table-full", "club-no-show"),
)


class ClubAccess(Protocol):
    @property
    def only(self) -> str | None:
        """The address of the one club that can be reached, if the device's token is not the screens' to keep."""

    def call(self, club: str, token: str, path: str, call: Call, handler: DialerHandler) -> Caller:
        """Keeps a connection to the lobby or to a table open, and reports through `call`."""


def new_token() -> str:
    return secrets.token_hex(32)


def is_token(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{64}", text) is not None


def is_table_id(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{16}", text) is not None


def refusal_message(reason: Say) -> Message:
    return {"type": "refused", "why": (reason.id if reason.id in REFUSALS else REFUSALS[0]).removeprefix("club-")}


def refusal_from(message: Message) -> Say:
    """A club can make the game say only these."""
    name = f"club-{message.get('why')}"
    return say(name if name in REFUSALS else REFUSALS[0])


def reason_for(code: int | None, text: str) -> Reason:
    """From the club's close frame. When it means to end a connection for good, it says why.

    A proxy that reloads closes both ways, and the club's bare answer to that can arrive before the proxy's own frame.
    """
    if code != 1000 or not text:
        return Reason.TOO_LARGE if code == 1009 else Reason.LOST
    return Reason(text) if text in [*Reason] and text != Reason.CLOSED else Reason.LEFT


def club_address(text: str) -> str:
    """As it is kept: scheme, host and port. With no scheme it is https, unless the host is on the home network."""
    given = text.strip()
    try:
        parts = urlsplit(given if "://" in given else f"//{given}")
        host = parse_address(str(Address(parts.hostname or "", 1 if parts.port is None else parts.port))).host
        if parts.scheme not in ("", "http", "https") or "@" in parts.netloc or len(given) > 300:
            raise BadAddress(given)
    except ValueError:
        raise Refusal("club-bad-address") from None
    scheme = parts.scheme or ("http" if is_at_home(host) else "https")
    usual = 443 if scheme == "https" else 80
    port = parts.port or (PORT if scheme == "http" and not parts.scheme else usual)
    return f"{scheme}://{Address(host, port)}".removesuffix(f":{usual}")


def is_at_home(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_private
    except ValueError:
        return host == "localhost" or host.endswith((".local", ".home.arpa"))


def can_be_overheard(address: str) -> bool:
    parts = urlsplit(address)
    return parts.scheme == "http" and not is_at_home(parts.hostname or "")
