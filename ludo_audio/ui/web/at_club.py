"""The page of a club. A visitor's App reaches the club in process, as a device whose token is the cookie."""

import asyncio
from functools import partial
from pathlib import Path

from aiohttp import web

from ludo_audio.club.club import Club
from ludo_audio.club.gate import Gate
from ludo_audio.club.in_process import InProcess
from ludo_audio.club.server import CLUB, GATE
from ludo_audio.text.words import Refusal, Words, say
from ludo_audio.ui.club.entering import enter
from ludo_audio.ui.grant import Grant
from ludo_audio.ui.menu import Item
from ludo_audio.ui.menus.resuming import resume_latest
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.screen import Screen
from ludo_audio.ui.web import folders, given
from ludo_audio.ui.web.front import Front, play_bots
from ludo_audio.ui.web.place import Place, Reception, Visitor
from ludo_audio.ui.web.site import Site
from ludo_audio.ui.web.words import KEPT

# What a visitor's stored games call the club, so that they still open after it has moved to another address.
_THIS_CLUB = "http://localhost"


def add_page(app: web.Application, folder: Path) -> Site:
    (site := Site(AtClub(app[CLUB], app[GATE]), folder / "visitors")).mount(app)
    return site


class AtClub(Place):
    cookie, admission = "ludo-club", "club"

    def __init__(self, club: Club, gate: Gate) -> None:
        self._club, self._gate, self.secure = club, gate, gate.secure

    def question(self, visitor: Visitor) -> Words | None:
        members = self._club.members
        return say("page-word-question") if members.closed and not members.with_token(visitor.token) else None

    def admits(self, visitor: Visitor) -> bool:
        doorman = self._club.doorman
        if not doorman.may_guess(visitor.address):
            raise Refusal("page-too-many-guesses")
        if not (fits := self._club.members.word_fits(visitor.answer)):
            doorman.guessed_wrong(visitor.address)
        return fits

    def check(self, visitor: Visitor) -> None:
        if (member := self._club.members.with_token(visitor.token)) and member.banned:
            raise Refusal("club-banned")

    def address_of(self, request: web.Request) -> str:
        return self._gate.address(request.remote, request.headers)

    def is_own_page(self, request: web.Request) -> bool:
        return "Origin" in request.headers and self._gate.origin_is_ours(request.headers)

    def receive(self, visitor: Visitor) -> Reception:
        return _AsVisitor(self._club, visitor)


class _AsVisitor(Reception):
    grant = Grant(labels=given.VISITOR)

    def __init__(self, club: Club, visitor: Visitor) -> None:
        self._club, self._visitor = club, visitor

    def front(self, parts: Parts) -> Screen:
        token, address, parts.club.word = self._visitor
        parts.club.access = InProcess(self._club, asyncio.get_running_loop().call_soon, token, address, _THIS_CLUB)
        return Front(parts, self._club.name, Item(say("play"), partial(play_bots, parts)), KEPT)

    def arrive(self, parts: Parts, link: str, *, fresh: bool) -> None:
        table, _, key = link.partition("-")
        if key:
            parts.screens.close_all()
            enter(parts, _THIS_CLUB, table=table, key=key)
        elif fresh and folders.was_at_table(parts.folder) and parts.games.can_continue():
            resume_latest(parts)
