"""What is believed of a request's headers. Neither Caddy nor aiohttp checks them."""

import ipaddress
from collections.abc import Mapping
from urllib.parse import urlsplit

from ludo_audio.network.addresses import is_loopback
from ludo_audio.network.clubs import is_at_home


class Gate:
    def __init__(self, url: str | None) -> None:
        """`url` is the club's address behind a proxy, as `club_address` gives it."""
        self.url, self.secure = url, bool(url and url.startswith("https:"))

    def origin_is_ours(self, headers: Mapping[str, str]) -> bool:
        """Only browsers send an Origin, and a page elsewhere must not use a visitor's browser to reach the club."""
        if (origin := headers.get("Origin")) is None:
            return True
        if self.url:
            return origin.lower() == self.url
        try:
            host = urlsplit(origin).hostname or ""
        except ValueError:
            return False
        # Any other name could be a stranger's, pointed at this computer.
        return origin.lower() == f"http://{headers.get('Host', '').lower()}" and (is_at_home(host) or bool(_ip(host)))

    def address(self, peer: str | None, headers: Mapping[str, str]) -> str:
        """Whose limits a request counts against. One home has a whole /64 of IPv6."""
        found = _ip(peer or "")
        if self.url and found and is_loopback(str(found)):
            found = _ip(headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()) or found
        if isinstance(found, ipaddress.IPv6Address):
            return str(ipaddress.IPv6Network((int(found), 64), strict=False))
        return str(found)


def _ip(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        found = ipaddress.ip_address(text)
    except ValueError:
        return None
    return (found.ipv4_mapped or found) if isinstance(found, ipaddress.IPv6Address) else found
