"""The one thread that does all networking, and the way back from it to the game's."""

import asyncio
import atexit
import functools
import logging
import threading
from collections.abc import Callable, Coroutine
from typing import Any

from ludo_audio.network.connection import Call

_log = logging.getLogger(__name__)
_farewells: set[asyncio.Task[None]] = set()


@functools.cache
def loop() -> asyncio.AbstractEventLoop:
    # Windows' default loop stops listening after one failed accept.
    events = asyncio.SelectorEventLoop()
    threading.Thread(target=events.run_forever, name="network", daemon=True).start()
    atexit.register(wait_for_farewells)
    return events


def soon(function: Callable[..., object], *arguments: object) -> None:
    loop().call_soon_threadsafe(function, *arguments)


def spawn(work: Coroutine[Any, Any, None], tasks: set[asyncio.Task[None]]) -> asyncio.Task[None]:
    """Starts a task, which stays in `tasks` while it runs."""
    task = loop().create_task(work)
    tasks.add(task)
    task.add_done_callback(tasks.discard)
    task.add_done_callback(_log_failure)
    return task


def farewell(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Starts a task that should finish even if the game is quitting."""
    return spawn(work, _farewells)


def wait_for_farewells(seconds: float = 1.0) -> None:
    """Blocks until what was closed has sent its last bytes. It runs by itself at exit."""

    async def wait() -> None:
        end = loop().time() + seconds
        await asyncio.sleep(0.01)  # cancelled tasks need a few turns of the loop to begin their farewells
        while _farewells and loop().time() < end:
            await asyncio.sleep(0.01)

    asyncio.run_coroutine_threadsafe(wait(), loop()).result()


def _log_failure(task: asyncio.Task[None]) -> None:
    if not task.cancelled() and task.exception():
        _log.error("error on the network thread", exc_info=task.exception())


class Reporter:
    """Runs callbacks on the game's thread. Once stopped it drops them, even those already on their way."""

    def __init__(self, call: Call) -> None:
        self._call = call
        self.stopped = False

    def __call__(self, callback: Callable[..., None], *arguments: object) -> None:
        def run() -> None:
            if not self.stopped:
                callback(*arguments)

        if not self.stopped:
            self._call(run)
