"""The real program in a pseudo-terminal, with an emulated screen."""

import os
import sys
import threading
from contextlib import suppress

import pytest

if sys.platform == "win32":
    pytest.skip("needs a POSIX pseudo-terminal", allow_module_level=True)

import termios

import pexpect
import pyte

from tests.dispatcher import wait_for

KEYS = {
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "end": "\x1b[F",
    "enter": "\r",
    "escape": "\x1b",
    "ctrl-s": "\x13",
    "ctrl-c": "\x03",
}


class Terminal:
    def __init__(self, arguments, env, size=(24, 80), cwd=None, command=(sys.executable, "-m", "ludo_audio")):
        environment = os.environ | {"TERM": "xterm-256color", "SDL_AUDIODRIVER": "dummy", "NO_COLOR": ""} | env
        self.screen, self.output = pyte.Screen(size[1], size[0]), b""
        self._stream, self._lock = pyte.ByteStream(self.screen), threading.Lock()
        self.process = pexpect.spawn(command[0], [*command[1:], *arguments], env=environment, dimensions=size, cwd=cwd)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.isalive():
            self.process.kill(9)
        self.wait_for_exit()
        self.process.close()

    def _read(self):
        with suppress(OSError):
            while chunk := os.read(self.process.child_fd, 65536):
                with self._lock:
                    self.output += chunk
                    self._stream.feed(chunk)

    @property
    def lines(self):
        with self._lock:
            return [
                "".join(row[x].data for x in range(self.screen.columns))
                for row in map(self.screen.buffer.__getitem__, range(self.screen.lines))
            ]

    @property
    def is_raw(self):
        return not termios.tcgetattr(self.process.child_fd)[3] & (termios.ICANON | termios.ECHO)

    def wait_for_text(self, text):
        try:
            wait_for(lambda: text in "\n".join(self.lines) and self.is_raw)
        except AssertionError:
            raise AssertionError("\n".join([f"{text!r} never came:", *self.lines])) from None

    def press(self, key):
        os.write(self.process.child_fd, KEYS.get(key, key).encode())

    def resize(self, rows, columns):
        with self._lock:
            self.screen.resize(rows, columns)
        self.process.setwinsize(rows, columns)

    def wait_for_exit(self):
        wait_for(lambda: not self.process.isalive())
        self._reader.join(5)
        return self.process.exitstatus
