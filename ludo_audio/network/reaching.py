"""Opening a connection to an address, and how often to try again."""

import asyncio
import errno
import ipaddress
import random
import time

import ifaddr

from ludo_audio.network.addresses import Address, is_loopback
from ludo_audio.network.connection import Failure
from ludo_audio.network.handshake import Refused
from ludo_audio.network.line import Stream

_CONNECT_SECONDS = 4


async def connect(address: Address, otherwise: Failure) -> Stream:
    try:
        async with asyncio.timeout(_CONNECT_SECONDS):
            return await asyncio.open_connection(*address, happy_eyeballs_delay=0.25)
    except OSError as error:
        offline = not is_loopback(address.host) and (error.errno == errno.ENETUNREACH or not own_addresses())
        raise Refused(Failure.NO_NETWORK if offline else otherwise) from None


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses that another machine could reach."""
    found = [address.ip for adapter in ifaddr.get_adapters() for address in adapter.ips if isinstance(address.ip, str)]
    # Windows gives link-local addresses to adapters that are not plugged in.
    return [host for host in found if not is_loopback(host) and not ipaddress.ip_address(host).is_link_local]


class Retries:
    """Pauses between tries, with jitter, that grow while nothing succeeds."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._since = time.monotonic()
        self.quick = 60  # enough for a full table to get through a relay one by one

    async def soon(self) -> None:
        if self.quick:
            self.quick -= 1
            await asyncio.sleep(random.uniform(0.02, 0.2))
        else:
            await self.later()

    async def later(self) -> None:
        await asyncio.sleep(pause_after(time.monotonic() - self._since) * random.uniform(0.5, 1.25))


def pause_after(seconds: float) -> float:
    """One second for the first five minutes, and half a minute after two and a half hours."""
    return min(30, max(1, seconds / 300))
