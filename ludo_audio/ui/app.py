"""The application's loop: keys go to the top screen, and time moves the queue on. It knows no terminal."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.output.queue import Kind
from ludo_audio.text.words import Redirection, Refusal, say
from ludo_audio.ui.anywhere import commands_anywhere, spelled
from ludo_audio.ui.keys import Pasted, by_position
from ludo_audio.ui.menu import give_help
from ludo_audio.ui.pace_watch import PaceWatch
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.screen import Quit
from ludo_audio.ui.speech_watch import SpeechWatch

log = logging.getLogger(__name__)

_LONGEST_FAREWELL = 2.0


class App:
    def __init__(self, parts: Parts) -> None:
        self.parts, self.screens, self.queue = parts, parts.screens, parts.screens.queue
        self.presses = 0
        self.done = False
        self._leave_by: float | None = None
        self.stalled = False
        self.paused = False  # nobody is there to hear, so the screens go no further
        self._speech_watch, self._pace_watch = SpeechWatch(parts), PaceWatch(parts)
        self._anywhere = commands_anywhere(parts)
        self._repeated_at: int | None = None  # the press that last said something again
        parts.worker.when_slow = self._break_silence

    def press(self, key: str) -> None:
        if self._leave_by is not None:
            self.done = self.done or key == "ctrl-c"
        self.act(partial(self._dispatch, key))

    def act(self, action: Callable[[], object]) -> None:
        """Do what a key or a click asks for."""
        if self._leave_by is not None:
            return
        self.stalled = False
        self.presses += 1
        with self._guarded():
            self.queue.note_key()
            self.parts.worker.note_key()
            for screen in self.screens.stack:
                screen.note_key()
            action()

    def tick(self) -> float | None:
        """Do all that is due. Returns the seconds until the next call, or None to wait for a key or a wake."""
        for _ in range(2):  # a second time to tell of an error in the first
            with self._guarded():
                return self._tick()
        return None

    def close(self) -> None:
        self.screens.close_all()
        self.parts.club.close()
        self.parts.settings.save()
        self.parts.games.close()

    def fail(self, error: BaseException | None) -> bool:
        """Log and tell of a fault. Play then stalls until the next key, so that one fault is told only once."""
        if self.stalled:
            return False
        log.error("unexpected error", exc_info=error)
        self.stalled = True
        words = say("unexpected-error" if self.parts.games.keeps_a_game else "unexpected-error-no-game")
        self.queue.add(Cue(words, (Sound.REFUSAL,)), Kind.NOTICE)
        return True

    def _dispatch(self, key: str) -> None:
        top = self.screens.top
        if isinstance(key, Pasted):
            if not (top.takes_paste and top.press(key)):
                raise Refusal("paste-ignored")
            return
        if self._pace_watch.press(key):
            return
        if key == "backspace" and not top.takes_text:
            key = "escape"
        command = None if top.claims(key) else self.parts.devices.keys.command(by_position(key))
        if key == "ctrl-c" or command == "quit":
            raise Quit
        if command == "repeat" and self._repeated_at == self.presses - 1 and (text := top.text_to_spell()):
            self.screens.say(spelled(text))
        elif command in self._anywhere:
            self._repeated_at = self.presses if command == "repeat" else None
            self._anywhere[command]()
        elif command == "help" and not top.has_command(key):
            give_help(self.screens)
        elif not (top.press(key) or self._pass_down(key)):
            raise Refusal("key-has-no-use")

    def _pass_down(self, key: str) -> bool:
        stack = self.screens.stack
        for levels in range(1, len(stack)):
            if not stack[-levels].passes_keys:
                break
            if stack[-levels - 1].has_command(key):
                self.screens.close(levels)
                return self.screens.top.press(key)
        return False

    def _tick(self) -> float | None:
        inbox, devices = self.parts.inbox, self.parts.devices
        while True:
            devices.follow()
            inbox.run_calls()
            while inbox.notices:
                self.queue.add(Cue(inbox.notices.popleft()), Kind.NOTICE)
            self.queue.holding = self.screens.top.holds_events
            wait = self.queue.tick()
            if self._leave_by is not None:
                left = self._leave_by - self.parts.clock()
                self.done = self.done or self.queue.idle or left <= 0
                return min(left, wait or left)
            busy = self._speech_watch.tick() or (not (self.stalled or self.paused) and self.screens.top.tick())
            if not (busy or inbox.calls or inbox.notices):
                devices.follow()
                return inbox.sooner(wait)

    def _break_silence(self) -> None:
        if self.queue.idle:
            self.screens.say(say("answer-is-coming"))

    def _quit(self) -> None:
        games = self.parts.games
        self.screens.close_all()
        self.screens.say(say("goodbye-game-kept" if games.latest() is not None and games.storing else "goodbye"))
        self._leave_by = self.parts.clock() + _LONGEST_FAREWELL

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Quit:
            self._quit()
        except Redirection as refusal:
            self.screens.say(Cue(refusal.reason, (Sound.REFUSAL,)))
        except Refusal as refusal:
            self.screens.refuse(refusal.reason)
        except Exception as error:
            self.fail(error)
