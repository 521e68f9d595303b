"""Addresses as players write them, and the two variables that say where the game may reach."""

import ipaddress
import os
import re
from typing import NamedTuple

RELAYS_VARIABLE = "LUDO_AUDIO_RELAYS"
LISTEN_VARIABLE = "LUDO_AUDIO_LISTEN"
EVERYWHERE = "0.0.0.0"
_ADDRESS = re.compile(r"(?:\[(?P<ipv6>[^]]*:[^]]*)\]|(?P<name>(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?)):(?P<port>\d{1,5})")


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


DEFAULT_RELAY = Address("transit.magic-wormhole.io", 4001)


class BadAddress(ValueError):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text


def parse_address(text: str) -> Address:
    """From HOST:PORT, with an IPv6 address in brackets."""
    match = _ADDRESS.fullmatch(text.strip())
    if not match or not 0 < int(match["port"]) < 65536:
        raise BadAddress(text)
    try:
        host = str(ipaddress.IPv6Address(match["ipv6"])) if match["ipv6"] else match["name"].encode("idna").decode()
    except ValueError:
        raise BadAddress(text) from None
    return Address(host.lower() if match["name"] else host, int(match["port"]))


def parse_relays(text: str) -> tuple[Address, ...]:
    """From `none`, or `tcp:HOST:PORT`, several with commas."""
    if text.strip().lower() == "none":
        return ()
    relays = []
    for entry in map(str.strip, text.split(",")):
        if entry[:4].lower() != "tcp:":
            raise BadAddress(entry)
        try:
            relays.append(parse_address(entry[4:]))
        except BadAddress:
            raise BadAddress(entry) from None
    return tuple(dict.fromkeys(relays))


def listen_from_environment() -> str:
    return listen_from(os.environ.get(LISTEN_VARIABLE, "").strip() or EVERYWHERE)


def listen_from(text: str) -> str:
    try:
        return "127.0.0.1" if text.lower() == "localhost" else str(ipaddress.ip_address(text.strip("[]")))
    except ValueError:
        raise BadAddress(text) from None


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
