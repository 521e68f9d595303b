"""The page's routes, and who gets an App: the cookie, the word or code, and the limits."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from aiohttp import web

from ludo_audio.club.doorman import Rates
from ludo_audio.network import clubs
from ludo_audio.network.codec import Junk, field
from ludo_audio.text.words import Refusal, Say, Words, say
from ludo_audio.ui.web import files, folders, limits
from ludo_audio.ui.web.folders import Folders
from ludo_audio.ui.web.place import Place, Visitor
from ludo_audio.ui.web.visit import Visit, frame_in
from ludo_audio.ui.web.window import Gone, Window
from ludo_audio.ui.web.words import PageMessages

_ROUND_SECONDS = 10.0  # between looks for idle Apps
_BETWEEN_CLOSINGS = 0.03  # each makes a backup, and a whole class leaves at once
_ROUNDS_A_SWEEP = 360
_COOKIE_DAYS = 400  # the most that browsers allow; the folder's own time runs out first


class Site:
    def __init__(self, place: Place, root: Path) -> None:
        self._place, self._folders = place, Folders(root)
        self.visits: dict[Path, Visit] = {}
        self._windows: set[Window] = set()
        self._open_from = Counter[str]()
        self._openings, self._newcomers = (
            Rates(limits.OPENINGS, time.monotonic),
            Rates(limits.NEWCOMERS, time.monotonic),
        )
        self._coach = ThreadPoolExecutor(1, "coach")
        self._cookie = f"__Host-{place.cookie}" if place.secure else place.cookie
        self.farewell: Say | None = None  # what the pages say when the server stops; with none they keep trying

    def mount(self, app: web.Application) -> None:
        app.router.add_get("/", files.index)
        app.router.add_get("/page/socket", self._serve)
        app.router.add_get("/page/sounds/{name:.+}", files.sound)
        app.router.add_get("/page/{name}", files.own_file)
        app.cleanup_ctx.append(self._running)
        app.on_shutdown.append(self._stop)

    async def let_idle_go(self) -> None:
        for folder in list(self.visits):
            if (visit := self.visits.get(folder)) and (visit.idle or visit.closed):
                self.visits.pop(folder).close(say("page-resting"))
                await asyncio.sleep(_BETWEEN_CLOSINGS)

    async def _running(self, app: web.Application) -> AsyncIterator[None]:
        keeper = asyncio.create_task(self._keep_house())
        yield
        keeper.cancel()
        self._coach.shutdown(wait=False, cancel_futures=True)

    async def _keep_house(self) -> None:
        while True:
            for folder in await asyncio.to_thread(self._folders.expired):
                if folder not in self.visits:
                    self._folders.clear_if_expired(folder)  # its visitor may have come meanwhile
                await asyncio.sleep(0)
            for _ in range(_ROUNDS_A_SWEEP):
                await asyncio.sleep(_ROUND_SECONDS)
                await self.let_idle_go()

    async def _stop(self, app: web.Application) -> None:
        for window in self._windows:
            window.end(self.farewell)
        while self.visits:
            self.visits.popitem()[1].close()

    async def _serve(self, request: web.Request) -> web.StreamResponse:
        place, address = self._place, self._place.address_of(request)
        if not place.is_own_page(request):
            raise web.HTTPForbidden
        if not self._openings.spend(address):
            raise web.HTTPTooManyRequests
        # The cookie is given here and not with the page, because a link from another site is followed without it.
        cookie = request.cookies.get(self._cookie, "")
        cookie = cookie if clubs.is_token(cookie) else clubs.new_token()
        window = Window(PageMessages(request.headers.get("Accept-Language", "")))
        window.socket.set_cookie(
            self._cookie, cookie, max_age=_COOKIE_DAYS * 86400, httponly=True, samesite="Strict", secure=place.secure
        )
        await window.open(request)
        self._windows.add(window)
        self._open_from[address] += 1
        try:
            if len(self._windows) > limits.PAGES or self._open_from[address] > limits.PAGES_FROM_ADDRESS:
                raise Refusal("page-is-full")
            await self._receive(window, Visitor(cookie, address))
        except Refusal as refusal:
            window.send({"frame": frame_in(window.messages), "events": []})
            window.end(refusal.reason)
        except (Gone, Junk, TimeoutError):
            pass
        finally:
            self._windows.remove(window)
            self._open_from -= Counter([address])
            await window.close()
        return window.socket

    async def _receive(self, window: Window, visitor: Visitor) -> None:
        place, folder = self._place, self._folders.of(visitor.token)
        async with asyncio.timeout(limits.HELLO_SECONDS):
            hello = await window.read()
        place.check(visitor)
        if not self._is_admitted(folder):
            if question := place.question(visitor):
                visitor = visitor._replace(answer=field(hello, "link", str) if place.link_is_answer else "")
                async with asyncio.timeout(limits.WORD_SECONDS):
                    visitor = await self._ask(window, visitor, question)
            if not self._newcomers.spend(visitor.address):
                raise Refusal("page-is-full")
            self._folders.admit(folder, place.admission)
        visit = self._visit(folder, visitor, window.messages)
        try:
            visit.attach(window, hello)
            while True:
                visit.receive(await window.read())
        finally:
            visit.detach(window)

    def _is_admitted(self, folder: Path) -> bool:
        """A new code is for newcomers. Whoever is at the table comes back without it."""
        admission, visit = folders.admission_of(folder), self.visits.get(folder)
        if admission == self._place.admission:
            return True
        return self._place.seated_under(admission) and (visit.at_table if visit else folders.was_at_table(folder))

    async def _ask(self, window: Window, visitor: Visitor, question: Words) -> Visitor:
        """Returns once the answer is right. Until then there is no App and no folder."""
        text = window.messages.text
        entry = {"press": "answer", "label": text(say("page-ok")), "text": ""}
        frame = frame_in(window.messages) | {"screen": "door", "title": text(question), "entry": entry}
        pressed = False
        while not (visitor.answer and self._place.admits(visitor)):
            why = say("page-wrong-answer" if visitor.answer else "press-when-typing")
            events = [{"type": "notice", "text": text(why)}] if visitor.answer or pressed else []
            window.send({"frame": frame, "events": events})
            while (message := await window.read()).get("type") != "press":
                pass
            visitor, pressed = visitor._replace(answer=field(message, "text", str)), True
        return visitor

    def _visit(self, folder: Path, visitor: Visitor, messages: PageMessages) -> Visit:
        if folder in self.visits and not self.visits[folder].closed:
            return self.visits[folder]
        if len(self.visits) >= limits.APPS:
            if (absent := next((f for f, visit in self.visits.items() if not visit.window), None)) is None:
                raise Refusal("page-is-full")
            self.visits.pop(absent).close()
        delete = partial(self._folders.delete, folder)
        self.visits[folder] = Visit(folder, self._place.receive(visitor), messages, self._coach, delete)
        return self.visits[folder]
