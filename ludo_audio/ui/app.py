"""The application: a stack of screens, driven by keys and by time. It knows no terminal."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TypeVar

from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.output.queue import Kind, Queue
from ludo_audio.settings.settings import Settings
from ludo_audio.storage.games import Games
from ludo_audio.text.messages import Messages
from ludo_audio.text.words import Refusal, Words, say
from ludo_audio.ui.devices import Devices
from ludo_audio.ui.inbox import Inbox
from ludo_audio.ui.keys import Pasted, by_position
from ludo_audio.ui.screen import Screen

log = logging.getLogger(__name__)
T = TypeVar("T")

_LONGEST_FAREWELL = 2.0


@dataclass
class App:
    folder: Path
    settings: Settings
    games: Games
    messages: Messages
    devices: Devices
    queue: Queue
    inbox: Inbox
    threads: bool = True  # from a pipe all work is done on the spot, so that the output is always the same
    clock: Callable[[], float] = time.monotonic
    screens: list[Screen] = field(default_factory=list)
    key: str = ""  # the latest
    presses: int = 0
    done: bool = False
    _leave_by: float | None = None
    _stalled: bool = False

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def press(self, key: str) -> None:
        if self._leave_by is not None:
            self.done = self.done or key == "ctrl-c"
            return
        self.key, self._stalled = key, False
        self.presses += 1
        with self._guarded():
            self._dispatch(key)

    def tick(self) -> float | None:
        """Do all that is due. Returns the seconds until the next call, or None to wait for a key or a wake."""
        for _ in range(2):  # a second time to tell of an error in the first
            with self._guarded():
                return self._tick()
        return None

    def say(self, *told: Words | Cue) -> None:
        """Answer the key that was just pressed."""
        self.queue.answer(*(part if isinstance(part, Cue) else Cue(part) for part in told))

    def refuse(self, reason: Words) -> None:
        self.say(Cue(reason, (Sound.REFUSAL,)))

    def open(self, screen: Screen, *first: Words) -> None:
        self.screens.append(screen)
        self.say(*first, *screen.opening())

    def back(self, *first: Words | Cue, levels: int = 1) -> None:
        del self.screens[-levels:]
        self.say(*first, *self.top.returning())

    def close(self) -> None:
        """Drop the top screen without a word, because what follows will speak."""
        self.screens.pop()

    def leave_all(self) -> None:
        """Drop all but the main menu, without a word."""
        self.queue.forget_game()
        del self.screens[1:]

    def go_home(self, *first: Words | Cue) -> None:
        self.leave_all()
        self.top.index = 0
        self.say(*first, *self.top.opening())

    def quit(self) -> None:
        self.queue.forget_game()
        self.say(say("goodbye-game-kept" if self.games.latest() is not None and self.games.storing else "goodbye"))
        self._leave_by = self.clock() + _LONGEST_FAREWELL

    def fail(self, error: BaseException | None) -> bool:
        """Log and tell of a fault. Play then stalls until the next key, so that one fault is told only once."""
        if self._stalled:
            return False
        log.error("unexpected error", exc_info=error)
        self._stalled = True
        self.queue.add(Cue(say("unexpected-error"), (Sound.REFUSAL,)), Kind.NOTICE)
        return True

    def work(self, job: Callable[[], T], then: Callable[[T], None]) -> None:
        """Run a slow job without holding up keys; `then` gets its result on this thread."""

        def fail(error: Exception) -> None:
            raise error

        def run() -> None:
            try:
                self.inbox.call(partial(then, job()))
            except Exception as error:
                self.inbox.call(partial(fail, error))

        if self.threads:
            threading.Thread(target=run, daemon=True).start()
        else:
            run()

    def work_on_answer(self, job: Callable[[], T], then: Callable[[T], None]) -> None:
        """Like `work`, but the result is dropped if the player has pressed another key meanwhile."""
        asked = self.presses
        self.work(job, lambda result: then(result) if self.presses == asked else None)

    def _dispatch(self, key: str) -> None:
        if isinstance(key, Pasted):
            if not (self.top.takes_text and self.top.press(key)):
                self.refuse(say("paste-ignored"))
        elif key == "ctrl-c":
            self.quit()
        elif self.top.press(key):
            pass
        elif by_position(key) in ("?", "f1"):
            self.say(*self.top.help())
        elif not self._pass_down(key):
            self.refuse(say("key-has-no-use"))

    def _pass_down(self, key: str) -> bool:
        depth = len(self.screens) - 1
        while self.screens[depth].passes_keys:
            depth -= 1
            if self.screens[depth].has_command(key):
                del self.screens[depth + 1 :]
                return self.top.press(key)
        return False

    def _tick(self) -> float | None:
        while True:
            self.devices.follow(self.settings, self.messages, self.queue)
            while self.inbox.calls:
                self.inbox.calls.popleft()()
            while self.inbox.notices:
                self.queue.add(Cue(self.inbox.notices.popleft()), Kind.NOTICE)
            self.queue.holding = self.top.holds_events
            wait = self.queue.tick()
            if self._leave_by is not None:
                left = self._leave_by - self.clock()
                self.done = self.done or self.queue.idle or left <= 0
                return min(left, wait or left)
            if (self._stalled or not self.top.tick()) and not self.inbox.calls and not self.inbox.notices:
                self.devices.follow(self.settings, self.messages, self.queue)
                return wait

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.refuse(refusal.reason)
        except Exception as error:
            self.fail(error)
