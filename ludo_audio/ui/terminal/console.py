"""Runs the application on a terminal: keys, timers and signals in, redraws out."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from prompt_toolkit import Application
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.key_binding.bindings.mouse import load_mouse_bindings
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import ColorDepth, Output

from ludo_audio.ui.app import App
from ludo_audio.ui.terminal import keyboard
from ludo_audio.ui.terminal.display import Display

# Drawing and saving wait this long, so that the voice has the processor first.
_AFTER_SPEECH = 0.04

if sys.platform == "win32":
    _TERMINAL_CLOSED = (EOFError, OSError)
else:
    import termios

    _TERMINAL_CLOSED = (EOFError, OSError, termios.error)


class Console:
    def __init__(self, app: App, display: Display | None, output: Output | None) -> None:
        os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"
        bindings = KeyBindings()
        # Eager, or Escape would wait to see whether another key follows.
        bindings.add(Keys.Any, eager=True, save_before=lambda event: False)(self._on_key)
        for mouse in load_mouse_bindings().bindings:  # or the binding above would take clicks too
            bindings.add(*mouse.keys, eager=True, save_before=lambda event: False)(mouse.handler)
        if display:
            display.on_click = self._click
        self._app, self._display = app, display
        self._terminal: Application[None] = Application(
            display.layout if display else None,
            key_bindings=bindings,
            full_screen=True,
            mouse_support=display.takes_mouse if display else False,
            color_depth=ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None,
            include_default_pygments_style=False,
            # POSIX tells of a resize by a signal.
            terminal_size_polling_interval=0.5 if sys.platform == "win32" else None,
            output=output,
        )
        self._terminal.ttimeoutlen = 0.04
        self._arrived: list[KeyPress] = []
        self._held = keyboard.HeldKey()
        self._timer: asyncio.TimerHandle | None = None
        self._later: asyncio.TimerHandle | None = None
        self._saved_at = -1

    def run(self) -> None:
        try:
            # Our own handler takes errors, as prompt_toolkit's cannot be heard.
            with suppress(*_TERMINAL_CLOSED):
                self._terminal.run(pre_run=self._begin, set_exception_handler=False)
        finally:
            self._app.parts.inbox.waker = lambda: None

    def _begin(self) -> None:
        loop = asyncio.get_running_loop()

        def wake() -> None:
            with suppress(RuntimeError):  # the loop has just ended
                loop.call_soon_threadsafe(self._tick)

        self._app.parts.inbox.waker = wake
        loop.set_exception_handler(lambda _, context: self._fail(context.get("exception")))
        if sys.platform != "win32":
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
                loop.add_signal_handler(number, self._end)
            # The shell resets the terminal while the game is stopped, so it must be given back and taken again.
            loop.add_signal_handler(signal.SIGTSTP, run_in_terminal, partial(os.kill, os.getpid(), signal.SIGSTOP))
        wake()

    def _on_key(self, event: KeyPressEvent) -> object:
        if not self._arrived:
            _soon(self._press)
        self._arrived += event.key_sequence
        return NotImplemented  # no redraw yet

    def _press(self) -> None:
        presses, self._arrived = self._arrived, []
        app = self._app
        talking, keys = not app.queue.idle, app.parts.devices.keys
        if not app.screens.top.takes_text and self._held.goes_on(
            presses, app.parts.clock(), talking=talking, keys=keys
        ):
            app.queue.note_key(held=True)
            self._tick()
            return
        for key in keyboard.read(presses):
            if self._display:
                self._display.note_key(key)
            app.press(key)
            self._tick()

    def _click(self, action: Callable[[], object]) -> None:
        self._app.act(action)
        self._tick()

    def _tick(self) -> None:
        loop, wait = asyncio.get_running_loop(), self._app.tick()
        if self._timer:
            self._timer.cancel()
        self._timer = None if wait is None else loop.call_later(wait, self._tick)
        if self._app.done:
            self._end()
        elif not self._later:
            self._later = loop.call_later(_AFTER_SPEECH, self._draw_and_save)

    def _draw_and_save(self) -> None:
        self._later = None
        if self._display and self._display.needs_drawing():
            self._terminal.invalidate()
        if self._saved_at != self._app.presses:
            self._saved_at = self._app.presses
            self._app.parts.settings.save()

    def _fail(self, error: BaseException | None) -> None:
        if self._app.fail(error):
            _soon(self._tick)

    def _end(self) -> None:
        if self._terminal.is_running and not self._terminal.is_done:
            self._terminal.exit()


def _soon(call: Callable[[], None]) -> None:
    asyncio.get_running_loop().call_soon(call)
