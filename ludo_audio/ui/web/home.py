"""The page of a table at home. It is served on the network thread, for as long as the table is open."""

import hmac
import socket
import time
from functools import partial
from pathlib import Path

from aiohttp import web

from ludo_audio.network import background
from ludo_audio.network.connection import Call, Handler
from ludo_audio.network.invitation import Invitation
from ludo_audio.network.limits import Allowance
from ludo_audio.table.way_back import AsGuest, way_back_from
from ludo_audio.text.words import Redirection, Refusal, Words, say
from ludo_audio.ui.friends.joining import join_only_table
from ludo_audio.ui.grant import Grant
from ludo_audio.ui.menu import Item
from ludo_audio.ui.menus.resuming import resume
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.screen import Screen
from ludo_audio.ui.web import folders, given, limits
from ludo_audio.ui.web.front import Front
from ludo_audio.ui.web.line import Line
from ludo_audio.ui.web.place import Place, Reception, Visitor
from ludo_audio.ui.web.site import Site


class Home(Place):
    cookie, link_is_answer = "ludo-phone", True

    def __init__(self, table: Handler, on_host: Call, invitation: Invitation, host: str) -> None:
        self._table, self.on_host, self.host = table, background.Reporter(on_host), host
        self.invitation = invitation  # its secret is the code
        self.former: frozenset[str] = frozenset()  # the numbers of earlier invitations, by which guests have come
        self._guesses = Allowance(*limits.GUESSES, clock=time.monotonic)  # of all phones together

    @property
    def admission(self) -> str:
        return self.invitation.table

    def seated_under(self, admission: str | None) -> bool:
        return admission in self.former

    def question(self, visitor: Visitor) -> Words:
        return say("page-code-question")

    def admits(self, visitor: Visitor) -> bool:
        if not self._guesses.spend():
            raise Refusal("page-too-many-guesses")
        digits = "".join(str(int(character)) for character in visitor.answer if character.isdecimal())
        return hmac.compare_digest(digits, self.invitation.secret)

    def receive(self, visitor: Visitor) -> Reception:
        return _AsGuest(self, Line(self._table, self.on_host))


class _AsGuest(Reception):
    def __init__(self, home: Home, line: Line) -> None:
        self._home, self._line = home, line
        self.grant = Grant(labels=given.GUEST, dial=line.dial)

    def front(self, parts: Parts) -> Screen:
        self._line.on_phone = parts.inbox.call
        join = Item(say("page-join", name=self._home.host), partial(self._join, parts))
        return Front(parts, say("game-title"), join)

    def arrive(self, parts: Parts, link: str, *, fresh: bool) -> None:
        self._line.mend()
        if fresh:
            self._join(parts)

    def depart(self) -> None:
        self._line.drop()

    def _join(self, parts: Parts) -> None:
        slot = parts.games.latest()
        stored = None if slot is None else parts.games.way_back(slot)
        way = way_back_from(stored) if stored else None
        number = self._line.table = self._home.invitation.table
        if slot is not None and isinstance(way, AsGuest) and way.table in (number, *self._home.former):
            resume(parts, slot)
        elif folders.admission_of(parts.folder) != self._home.admission:
            raise Redirection("page-code-has-changed")
        else:
            join_only_table(parts)


class Server:
    """Its methods are for the game's thread."""

    def __init__(self, home: Home, folder: Path, listener: socket.socket) -> None:
        self.home, self._listener = home, listener
        self._site = Site(home, folder)
        self._site.farewell = say("page-table-closed")
        background.soon(self._begin)

    def close(self) -> None:
        self.home.on_host.stopped = True  # or the closed table would tell that each phone has left
        background.soon(lambda: background.farewell(self._stop()))

    def _begin(self) -> None:
        self._site.mount(app := web.Application())
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
        self._started = background.spawn(self._start(), set())

    async def _start(self) -> None:
        await self._runner.setup()
        await web.SockSite(self._runner, self._listener).start()

    async def _stop(self) -> None:
        await self._started
        await self._runner.cleanup()
