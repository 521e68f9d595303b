"""Numbered tasks shared among processes, with the results in order."""

import multiprocessing
import signal
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Protocol, TypeVar

T = TypeVar("T")


class _Pipe(Protocol):
    """The class of a pipe's end differs between platforms."""

    def send(self, obj: object) -> None: ...


def share_out(task: Callable[[int], T], count: int, jobs: int) -> Generator[T, None, None]:
    """`task(0)`, `task(1)` and so on. A worker waits when its pipe is full, so results never pile up in memory."""
    # Spawning works everywhere, and unlike forking it is safe beside threads.
    context = multiprocessing.get_context("spawn")
    with ExitStack() as cleanup:
        pipes = []
        for job in range(jobs):
            ours, theirs = context.Pipe(duplex=False)
            pipes.append(cleanup.enter_context(ours))
            worker = context.Process(target=_work, args=(task, range(job, count, jobs), theirs), daemon=True)
            with theirs, _ignoring_interrupts():
                worker.start()
                cleanup.callback(worker.join)
                cleanup.callback(worker.terminate)
        for number in range(count):
            try:
                # On Windows, `recv` swallows a Ctrl+C that comes while it waits, if a result comes too.
                pipes[number % jobs].poll(None)
                result = pipes[number % jobs].recv()
            except (EOFError, OSError):
                raise ChildProcessError("a worker process ended before its work was done") from None
            yield result


def _work(task: Callable[[int], object], numbers: range, pipe: _Pipe) -> None:
    # Ctrl+C reaches every process on the terminal. The parent answers it, and ends the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(BrokenPipeError):
        for number in numbers:
            pipe.send(task(number))


@contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    """A process started meanwhile inherits this, and so prints no traceback on Ctrl+C while it is still loading."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
