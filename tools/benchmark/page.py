"""Measure a club's page on loopback, on Linux: python -m tools.benchmark.page players N | browser"""

import asyncio
import json
import random
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

import psutil
from websockets.asyncio.client import ClientConnection, connect

import tests.local
from ludo_audio.ui.web import limits
from tests.club.running import RunningClub
from tests.web.browsing import Screen, chromium
from tools.benchmark.club import HUMAN_PACE, start, wait_until

MEASURED_SECONDS, TAPS = 40, 40
_ANSWER = r"You roll|You are|Token \d (?!is in)"
_PING_SECONDS = 4  # as the page's script

_TIME_TAPS = """
    window.delays = [];
    let tapped = null;
    addEventListener("click", (event) => { tapped = event.timeStamp; }, true);
    new MutationObserver((changes) => {
        if (tapped === null || !changes.some((change) => change.target.id === "said")) return;
        delays.push(performance.now() - tapped);
        tapped = null;
    }).observe(document, { childList: true, subtree: true });
"""


def spread(milliseconds: list[float]) -> str:
    median, high, highest = (statistics.quantiles(milliseconds, n=100, method="inclusive")[at] for at in (49, 94, 98))
    return f"median {median:.1f} ms, 95th {high:.1f} ms, 99th {highest:.1f} ms, of {len(milliseconds)}"


class Player:
    """Sends what the page's script sends, and times each roll and choice until the line that tells it."""

    def __init__(self, socket: ClientConnection, delays: list[float]) -> None:
        self._socket, self._delays, self.frame = socket, delays, {}
        self._changed, self._tapped = asyncio.Event(), None
        self._tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._ping())]

    async def send(self, **message: object) -> None:
        await self._socket.send(json.dumps(message))

    async def until(self, happened: Callable[[], object]):
        while not (result := happened()):
            self._changed.clear()
            await self._changed.wait()
        return result

    def row(self, label: str) -> str | None:
        return next((r.get("press") for r in self.frame.get("rows", ()) if r["label"].startswith(label)), None)

    def wanted(self) -> str | None:
        return self.row("Token") or self.row("Play again") or ("roll" if self.frame["roll"]["ready"] else None)

    async def press(self, button: str, *, timed: bool = False) -> None:
        if self._tapped:  # the answer never came, or in other words
            self._stop_clock()
        seen, self._tapped = self.frame["seen"], time.perf_counter() if timed else None
        await self.send(type="press", button=button, seen=seen, text="")
        with suppress(TimeoutError):  # the button had just gone
            async with asyncio.timeout(5):  # Python 3.11's wait_for can swallow the cancelling at the end
                await self.until(lambda: self.frame["seen"] > seen)

    async def tap(self, *labels: str) -> None:
        for label in labels:
            await self.press(await self.until(lambda label=label: self.row(label)))

    async def _read(self) -> None:
        async for text in self._socket:
            delivery = json.loads(text)
            if self._tapped and any(re.match(_ANSWER, event.get("text", "")) for event in delivery["events"]):
                self._stop_clock()
            self.frame |= delivery["frame"]
            self._changed.set()

    def _stop_clock(self) -> None:
        self._delays.append(1000 * (time.perf_counter() - self._tapped))
        self._tapped = None

    async def _ping(self) -> None:
        while True:
            await asyncio.sleep(_PING_SECONDS)
            await self.send(type="ping")

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()


async def visit(url: str, number: int, delays: list[float], reviews: list[float]) -> None:
    """The first reviews a whole game again and again. The others play one to three bots, some of them experts."""
    async with connect(f"ws{url[4:]}/page/socket", origin=url, proxy=None) as socket:
        player, chance = Player(socket, delays), random.Random(number)
        try:
            await player.send(type="hello", link="", voice=False)
            await player.tap("New game", "Bots", str(1 + number % 3))
            await player.tap(*(("Strength", "Expert") if number % 4 == 1 else ()), "Start")
            while number:
                await player.until(player.wanted)
                await asyncio.sleep(chance.uniform(*HUMAN_PACE))
                await player.press(player.wanted() or "roll", timed=True)
            while not player.row("Play again"):
                await asyncio.sleep(1.2 / limits.MESSAGES.per_second)
                if not any(seat["won"] for seat in player.frame["players"]):
                    await player.press(player.row("Token") or "roll")
            while True:
                began = time.perf_counter()
                await player.tap("Review")
                await player.until(lambda: player.frame["title"] == "Review")
                reviews.append(1000 * (time.perf_counter() - began))
                await player.press(player.frame["back"]["press"])
                await asyncio.sleep(5)
        finally:
            player.stop()


async def crowd(club: RunningClub, process: psutil.Process, count: int) -> None:
    delays, reviews, visits = [], [], []
    for number in range(count + 1):
        visits.append(asyncio.create_task(visit(club.url, number, delays, reviews)))
        await asyncio.sleep(0.1)
    async with asyncio.timeout(180):
        while not reviews:
            await asyncio.sleep(1)
    used, delays[:], reviews[:] = sum(process.cpu_times()[:2]), [], []
    await asyncio.sleep(MEASURED_SECONDS)
    print(f"{count} players, tap to text: {spread(delays)}")
    print(f"{len(reviews)} reviews meanwhile, of {statistics.median(reviews):.0f} ms each")
    print(f"the club: {(sum(process.cpu_times()[:2]) - used) / MEASURED_SECONDS:.0%} of a core")
    print(f"memory: {process.memory_info().rss / 1e6:.0f} MB; load average {psutil.getloadavg()[0]:.1f}")
    print(f"faults: {[task.exception() for task in visits if task.done()]}", flush=True)
    for task in visits:
        task.cancel()
    await asyncio.gather(*visits, return_exceptions=True)


def players(club: RunningClub, process: psutil.Process, count: int) -> None:
    def apps() -> int:
        return len({file.path for file in process.open_files() if file.path.endswith("games.sqlite3")})

    asyncio.run(crowd(club, process, count))
    before, left = apps(), time.monotonic()
    time.sleep(limits.ABSENT_SECONDS)
    wait_until(lambda: not apps(), 300)
    print(f"all {before} Apps were let go within {time.monotonic() - left:.0f} s")


def browser(club: RunningClub) -> None:
    with closing(chromium()) as launched:
        screen, sizes = Screen(next(launched), "", script=_TIME_TAPS), []
        page = screen.page
        page.on("websocket", lambda socket: socket.on("framereceived", lambda text: sizes.append(len(text.encode()))))
        screen.open(club.url)
        screen.button("Play").tap()
        page.wait_for_selector("#roll.ready")
        page.locator("#roll").tap()
        screen.hear("You roll")
        files = page.evaluate("performance.getEntries().filter((e) => e.transferSize && !e.name.includes('/sounds/'))")
        loaded = sum(file["transferSize"] for file in files)
        print(f"2 taps to the first roll: {loaded / 1000:.0f} KB of files and {sum(sizes) / 1000:.0f} KB on the socket")
        page.evaluate("delays.length = 0")
        while page.evaluate("delays.length") < TAPS:
            wanted = page.locator("#roll.ready, #rows button").first
            wanted.wait_for()
            time.sleep(random.uniform(*HUMAN_PACE))
            wanted.tap()
            screen.pause()
        print(f"tap to text in Chromium: {spread(page.evaluate('delays'))}; load average {psutil.getloadavg()[0]:.1f}")


def main() -> None:
    tests.local.guard()
    if not (sys.argv[1:] == ["browser"] or (sys.argv[1:2] == ["players"] and "".join(sys.argv[2:]).isdecimal())):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        club = RunningClub(Path(folder))
        process = start(club)
        try:
            browser(club) if sys.argv[1] == "browser" else players(club, process, int(sys.argv[2]))
        finally:
            print(f"errors in the log: {club.log.read_text().count('ERROR')}")
            club.kill()


if __name__ == "__main__":
    main()
