"""The page's routes, and who gets an App: the cookie, the word or code, and the limits."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from ludo_audio.network.codec import Junk, field
from ludo_audio.network.connection import Message
from ludo_audio.network.limits import Allowance
from ludo_audio.text.words import Refusal, Say, say
from ludo_audio.ui.web import files, folders, limits
from ludo_audio.ui.web.folders import Folders
from ludo_audio.ui.web.place import Place
from ludo_audio.ui.web.visit import Visit, frame_in
from ludo_audio.ui.web.window import Gone, Window
from ludo_audio.ui.web.words import PageMessages

_ROUND_SECONDS = 10.0  # between looks for idle Apps
_ROUNDS_A_SWEEP = 360
_MOST_ADDRESSES = 10_000
_COOKIE_DAYS = 400  # the most that browsers allow; the folder's own time runs out first


class _Rate:
    """An allowance for each address. Past so many addresses, the one that was heard of longest ago is forgotten."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._rate, self._of = (burst, per_second), dict[str, Allowance]()

    def spend(self, address: str, cost: float = 1) -> bool:
        self._of[address] = self._of.pop(address, None) or Allowance(*self._rate, clock=time.monotonic)
        if len(self._of) > _MOST_ADDRESSES:
            del self._of[next(iter(self._of))]
        return self._of[address].spend(cost)


class Site:
    def __init__(self, place: Place, root: Path) -> None:
        self._place, self._folders = place, Folders(root)
        self.visits: dict[Path, Visit] = {}
        self._windows: dict[Window, str] = {}  # with their addresses
        self._open_from = Counter[str]()
        self._openings, self._newcomers = _Rate(*limits.OPENINGS), _Rate(*limits.NEWCOMERS)
        self._guesses = _Rate(*limits.GUESSES)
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

    def let_idle_go(self) -> None:
        for folder, visit in list(self.visits.items()):
            if visit.idle or visit.closed:
                visit.close(say("page-resting"))
                del self.visits[folder]

    async def _running(self, app: web.Application) -> AsyncIterator[None]:
        keeper = asyncio.create_task(self._keep_house())
        yield
        keeper.cancel()
        self._coach.shutdown(wait=False, cancel_futures=True)

    async def _keep_house(self) -> None:
        while True:
            for folder in await asyncio.to_thread(self._folders.expired):
                self._folders.clear([] if folder in self.visits else [folder])
                await asyncio.sleep(0)
            for _ in range(_ROUNDS_A_SWEEP):
                await asyncio.sleep(_ROUND_SECONDS)
                self.let_idle_go()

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
        if (folder := self._folders.find(cookie)) is None:
            cookie = Folders.new_cookie()
        window = Window(PageMessages(request.headers.get("Accept-Language", "")))
        window.socket.set_cookie(
            self._cookie, cookie, max_age=_COOKIE_DAYS * 86400, httponly=True, samesite="Strict", secure=place.secure
        )
        await window.open(request)
        self._windows[window] = address
        self._open_from[address] += 1
        try:
            if len(self._windows) > limits.PAGES or self._open_from[address] > limits.PAGES_FROM_ADDRESS:
                raise Refusal("page-is-full")
            await self._receive(window, address, cookie, folder)
        except Refusal as refusal:
            window.send({"frame": frame_in(window.messages), "events": []})
            window.end(refusal.reason)
        except (Gone, Junk, TimeoutError):
            pass
        finally:
            del self._windows[window]
            self._open_from -= Counter([address])
            await window.close()
        return window.socket

    async def _receive(self, window: Window, address: str, cookie: str, folder: Path | None) -> None:
        hello = await asyncio.wait_for(window.read(), limits.HELLO_SECONDS)
        if folder is None or folders.admission_of(folder) != self._place.admission:
            if self._place.question:
                await asyncio.wait_for(self._ask(window, address, field(hello, "link", str)), limits.WORD_SECONDS)
            if not self._newcomers.spend(address):
                raise Refusal("page-is-full")
            folder = self._folders.admit(cookie, self._place.admission)
            with suppress(KeyError):  # an App from before the code was changed
                self.visits.pop(folder).close(say("page-elsewhere"))
        visit = self._visit(folder, address, window.messages)
        try:
            visit.attach(window, hello)
            while True:
                visit.receive(await window.read())
        finally:
            visit.detach(window)

    async def _ask(self, window: Window, address: str, link: str) -> None:
        """Returns once the answer is right. A link may bring it along. Until then there is no App and no folder."""
        text, place = window.messages.text, self._place
        assert place.question
        entry = {"press": "answer", "label": text(say("page-ok")), "text": ""}
        frame = frame_in(window.messages) | {"screen": "door", "title": text(place.question), "entry": entry}
        answer = link if place.link_is_answer else ""
        while True:
            events: list[Message] = []
            if answer:
                if not self._guesses.spend(address):
                    raise Refusal("page-too-many-guesses")
                if await place.admits(answer):
                    self._guesses.spend(address, -1)
                    return
                events = [{"type": "line", "number": 0, "text": text(say("page-wrong-answer")), "answer": True}]
            window.send({"frame": frame, "events": events})
            while (message := await window.read()).get("type") != "press":
                pass
            answer = field(message, "text", str)

    def _visit(self, folder: Path, address: str, messages: PageMessages) -> Visit:
        if folder in self.visits and not self.visits[folder].closed:
            return self.visits[folder]
        if len(self.visits) >= limits.APPS:
            if (absent := next((f for f, visit in self.visits.items() if not visit.window), None)) is None:
                raise Refusal("page-is-full")
            self.visits.pop(absent).close()
        self.visits[folder] = Visit(folder, self._place, address, messages, self._coach)
        return self.visits[folder]
