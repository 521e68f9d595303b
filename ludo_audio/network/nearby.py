"""Tables on the same network, by multicast DNS. With a loopback address nothing is announced or searched for."""

import asyncio
import ipaddress
import logging
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING, Any

from ludo_audio.network import background, handshake
from ludo_audio.network.addresses import Address, BadAddress, is_loopback, listen_from_environment
from ludo_audio.network.connection import Call, Failure, NearbyTable, Refused
from ludo_audio.network.invitation import is_table_number
from ludo_audio.network.limits import Dropped
from ludo_audio.network.line import Line
from ludo_audio.network.routes import connect, own_addresses

if TYPE_CHECKING:
    from zeroconf.asyncio import AsyncZeroconf

Visit = Callable[[NearbyTable], Coroutine[Any, Any, None]]
Survey = Callable[[Visit, float], Coroutine[Any, Any, None]]

_SERVICE = "_ludo-audio._tcp.local."
_MOST_TABLES, _MOST_ADDRESSES = 32, 8
_LONGEST_NAME = 60  # characters, so that any name fits the 255 bytes of a record
_LIST_SECONDS, _PROBE_SECONDS = 1.5, 1.0
_log = logging.getLogger(__name__)
_listings: set[asyncio.Task[None]] = set()


def may_search() -> bool:
    try:
        return not is_loopback(listen_from_environment())
    except BadAddress:
        return False


def _interfaces(listen: str) -> list[str]:
    if not may_search() or is_loopback(listen):
        return []
    return [host for host in own_addresses() if listen in (host, "0.0.0.0")]


@asynccontextmanager
async def _multicast(interfaces: list[str]) -> AsyncIterator["AsyncZeroconf | None"]:
    zeroconf = None
    if interfaces:
        from zeroconf.asyncio import AsyncZeroconf

        try:
            zeroconf = AsyncZeroconf(interfaces=interfaces)
        except OSError as error:
            _log.warning("no multicast DNS: %s", error)
    try:
        yield zeroconf
    finally:
        if zeroconf:
            background.farewell(zeroconf.async_close())


async def announce(table: str, door: str, name: str, listen: str, port: int) -> None:
    """Until cancelled. It follows the machine from one network to the next."""
    while may_search() and not is_loopback(listen):
        interfaces = _interfaces(listen)
        async with _multicast(interfaces) as zeroconf:
            if zeroconf:
                from zeroconf import ServiceInfo

                service = ServiceInfo(
                    _SERVICE,
                    f"{door}.{_SERVICE}",
                    port=port,
                    properties={"table": table, "name": name[:_LONGEST_NAME].encode(errors="replace")},
                    server=f"ludo-audio-{door}.local.",
                    parsed_addresses=interfaces,
                )
                # The door's id is random, so there is no need to spend a second asking whether it is taken.
                await zeroconf.async_register_service(service, cooperating_responders=True)
            while interfaces == _interfaces(listen):
                await asyncio.sleep(5)


@asynccontextmanager
async def browse() -> AsyncIterator[Survey | None]:
    """Gives a function that visits each announced table once, for some seconds; or None if there is no network."""
    async with _multicast(_interfaces(listen_from_environment()) if may_search() else []) as zeroconf:
        if not zeroconf:
            yield None
            return
        from zeroconf import ServiceStateChange
        from zeroconf.asyncio import AsyncServiceBrowser

        services: list[str] = []

        def changed(name: str, state_change: ServiceStateChange, **_: object) -> None:
            if name in services:
                services.remove(name)
            if state_change is not ServiceStateChange.Removed:
                services[:] = [name, *services][:_MOST_TABLES]

        async def look_at(service: str, visit: Visit) -> None:
            await asyncio.gather(*map(visit, await _resolve(zeroconf, service)))

        async def survey(visit: Visit, seconds: float) -> None:
            end = background.loop().time() + seconds
            visits: dict[str, asyncio.Task[None]] = {}
            async with asyncio.TaskGroup() as group:
                while background.loop().time() < end or not all(task.done() for task in visits.values()):
                    for service in services:
                        if service not in visits and len(visits) < 2 * _MOST_TABLES:
                            visits[service] = group.create_task(look_at(service, visit))
                    await asyncio.sleep(0.1)

        browser = AsyncServiceBrowser(zeroconf.zeroconf, _SERVICE, handlers=[changed])
        try:
            yield survey
        finally:
            await browser.async_cancel()


async def _resolve(zeroconf: "AsyncZeroconf", service: str) -> list[NearbyTable]:
    from zeroconf import Error, IPVersion

    try:
        found = await zeroconf.async_get_service_info(_SERVICE, service, timeout=1000)
    except Error:
        return []
    if not found or not found.port:
        return []
    table, name = ((found.properties.get(key) or b"").decode(errors="replace") for key in (b"table", b"name"))
    hosts = map(ipaddress.ip_address, found.parsed_addresses(IPVersion.V4Only)[:_MOST_ADDRESSES])
    return [
        NearbyTable(name[:_LONGEST_NAME], table, Address(str(host), found.port))
        for host in hosts
        if is_table_number(table) and not (host.is_loopback or host.is_unspecified or host.is_link_local)
    ]


def find_tables(call: Call, then: Callable[[list[NearbyTable] | None], None]) -> None:
    """Lists the tables that answer: a killed host stays announced for over an hour. None if it could not look."""
    tables: dict[tuple[str, str], NearbyTable] = {}

    async def probe(table: NearbyTable) -> None:
        if await _answers(table):
            tables.setdefault((table.name, table.table), table)

    async def search() -> None:
        looked = False
        try:
            async with browse() as survey:
                if survey:
                    await survey(probe, _LIST_SECONDS)
                    looked = True
        finally:
            call(lambda: then(sorted(tables.values()) if looked or tables else None))

    background.soon(background.spawn, search(), _listings)


async def _answers(table: NearbyTable) -> bool:
    with suppress(Dropped, Refused, TimeoutError):
        async with asyncio.timeout(_PROBE_SECONDS):
            line = Line(await connect(table.address, otherwise=Failure.NOBODY_THERE), hosting=False)
            try:
                return (await handshake.hear_greeting(line)).table == table.table
            except Refused:
                return True  # another version: joining will say who must update
            finally:
                line.close()
    return False
