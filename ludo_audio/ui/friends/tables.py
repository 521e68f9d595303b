"""Hands a table over a network its store, its listener and its way to the others."""

import os
import sys
from collections.abc import Sequence

from ludo_audio.game.record import Seat
from ludo_audio.network.addresses import LISTEN_VARIABLE, Address
from ludo_audio.network.connection import Caller, DialerHandler, Ticket
from ludo_audio.network.invitation import Invitation
from ludo_audio.network.routes import Entrance, listen_address, relays_in_use
from ludo_audio.table.listener import Listener
from ludo_audio.table.remote.hosted import HostedTable
from ludo_audio.table.remote.joined import Dial, JoinedTable
from ludo_audio.table.requests import HostOn, Plan
from ludo_audio.table.store import GameStore
from ludo_audio.table.way_back import AsHost
from ludo_audio.ui.friends.people import People
from ludo_audio.ui.grant import Power
from ludo_audio.ui.parts import Parts


def hosted_table(
    parts: Parts, known: AsHost, seats: Sequence[Seat], plan: Plan, entrance: Entrance | None
) -> tuple[HostedTable, People]:
    table = HostedTable(store := GameStore(parts.games), parts.loop, known, seats, plan, entrance)
    return table, People(parts, table, Listener(parts.screens.queue, store).listen_to(table))


def joined_table(parts: Parts, name: str, *, watch: bool = False) -> tuple[JoinedTable, People]:
    table = JoinedTable(store := GameStore(parts.games), parts.loop, name, watch=watch)
    if Power.NETWORK in parts.grant.powers:
        table.role |= {HostOn}
    return table, People(parts, table, Listener(parts.screens.queue, store).listen_to(table))


def entrance_for(parts: Parts, port: int) -> Entrance:
    """On Windows, listening raises the firewall's prompt, so with a relay in use it waits to be asked for."""
    parts.grant.need(Power.NETWORK)
    entrance = Entrance(relays_in_use(parts.settings), parts.inbox.call, parts.inbox.later)
    wanted = port or parts.settings.flag("nearby") or LISTEN_VARIABLE in os.environ
    if wanted or sys.platform != "win32" or not entrance.relays:
        entrance.address, entrance.port = listen_address(), port
    return entrance


def dialer(parts: Parts) -> Dial:
    if parts.grant.dial:
        return parts.grant.dial
    parts.grant.need(Power.NETWORK)
    relays = relays_in_use(parts.settings)

    def dial(table: str | None, key: Invitation | Ticket | None, address: Address | None, to: DialerHandler) -> Caller:
        from ludo_audio.network.dialer import Dialer

        return Dialer(table, key, relays, address, True, parts.inbox.call, to)

    return dial
