"""Numbered tasks shared among processes, with the results in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


def share_out(task: Callable[[int], T], count: int, jobs: int, batch: int) -> Generator[T, None, None]:
    """`task(0)`, `task(1)` and so on, for the main thread. Few batches are ordered ahead, so results never pile up."""
    # Spawning works everywhere, and unlike forking it is safe beside threads.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _prepare_worker)
    orders = (pool.submit(_work, task, range(n, min(n + batch, count))) for n in range(0, count, batch))
    # The workers start now and inherit this, so Ctrl+C prints no traceback while they are still loading.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        try:
            waiting = deque(islice(orders, 4 * jobs))
        finally:
            signal.signal(signal.SIGINT, handler)
        while waiting:
            yield from waiting.popleft().result()
            waiting.extend(islice(orders, 1))
    except BrokenExecutor:
        raise ChildProcessError("a worker process ended before its work was done") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _work(task: Callable[[int], T], numbers: range) -> list[T]:
    return [task(number) for number in numbers]


def _prepare_worker() -> None:
    # Ctrl+C reaches every process on the terminal. The parent answers it, and ends the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """The pool would leave its workers waiting for ever if the parent were killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
