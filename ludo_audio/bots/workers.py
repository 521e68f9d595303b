"""Numbered tasks shared among processes, with the results in order."""

import multiprocessing
import os
import pickle
import shutil
import signal
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def share_out(task: Callable[[int], T], count: int, jobs: int, batch: int) -> Generator[T, None, None]:
    """`task(0)`, `task(1)` and so on, for the main thread. Few batches are ordered ahead, so results never pile up."""
    folder = tempfile.TemporaryDirectory(prefix="ludo-audio-")
    # Spawning works everywhere, and unlike forking it is safe beside threads.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _prepare_worker, (folder.name,))
    orders = (pool.submit(_work, task, range(n, min(n + batch, count)), folder.name) for n in range(0, count, batch))
    try:
        # The workers start now and inherit this, so Ctrl+C prints no traceback while they are still loading.
        with _ignoring_ctrl_c():
            waiting = deque(islice(orders, 4 * jobs))
        while waiting:
            file = waiting.popleft().result()
            yield from pickle.loads(file.read_bytes())
            file.unlink()
            waiting.extend(islice(orders, 1))
    except (BrokenExecutor, OSError) as error:
        raise ChildProcessError("a worker process ended before its work was done") from error
    finally:
        pool.shutdown(cancel_futures=True)
        folder.cleanup()


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    _let_console_ignore_ctrl_c(True)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        _let_console_ignore_ctrl_c(False)


def _let_console_ignore_ctrl_c(ignore: bool) -> None:
    """On Windows a new process inherits this, and not the signal's handler."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, ignore)


def _work(task: Callable[[int], object], numbers: range, folder: str) -> Path:
    """The results go by file, because the pool hangs if a worker is killed halfway through a long message."""
    file = Path(folder, str(numbers.start))
    file.write_bytes(pickle.dumps([task(number) for number in numbers]))
    return file


def _prepare_worker(folder: str) -> None:
    # Ctrl+C reaches every process on the terminal. The parent answers it, and ends the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, args=(folder,), daemon=True).start()


def _end_with_parent(folder: str) -> None:
    """The pool would leave its workers waiting for ever if the parent were killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(1)
