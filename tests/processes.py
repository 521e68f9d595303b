"""The game as a process on pipes, and a line to the relay that can be slow or cut."""

import os
import queue
import re
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress

from ludo_audio.storage.games import Games

# Rolls, and then moves the first token that can. Unlike Enter, none of these starts another game after the win.
A_TURN = ("r", "1", "2", "3", "4")
WON = r"(?<!to )\bwins?[.!]"  # not "needs a 2 to win."


class Piped:
    """`prefix` is a command to run it under, as tests/namespaces.py gives."""

    def __init__(self, home, *arguments, env=(), prefix=()):
        self.home, self.lines, self.times, self.read = home, [], [], 0
        self._env, self._prefix, self._news = dict(env), prefix, threading.Condition()
        self._playing, self.rolls, self.won = False, 0, False
        home.mkdir(parents=True, exist_ok=True)
        self.process = subprocess.Popen(
            [*prefix, sys.executable, "-m", "ludo_audio", *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | {"LUDO_AUDIO_HOME": str(home), "LANGUAGE": "en"} | self._env,
            cwd=home,
        )
        self._reader = threading.Thread(target=self._listen, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def _listen(self):
        for line in self.process.stdout:
            with self._news:
                self.times.append(time.monotonic())
                self.lines.append(line.decode().rstrip())
                self.rolls += bool(re.match(r"\w+ rolls? \d", self.lines[-1]))
                self.won = self.won or bool(re.search(WON, self.lines[-1]))
                self._news.notify_all()
            if self._playing and line.startswith((b"You roll", b"Connected")):
                with suppress(OSError, ValueError):
                    self.press(*A_TURN)

    def press(self, *keys):
        self.process.stdin.write("".join(f"{key}\n" for key in keys).encode())
        self.process.stdin.flush()

    def play(self):
        """To the end of the game, with the keys for a few turns always typed ahead."""
        self._playing = True
        self.press(*A_TURN * 5)
        return self

    def hear(self, pattern, limit=40):
        """Wait for a line that has not been asked about yet."""
        start, end = self.read, time.monotonic() + limit
        with self._news:
            while True:
                while self.read < len(self.lines):
                    self.read += 1
                    if re.search(pattern, line := self.lines[self.read - 1]):
                        return line
                assert self._news.wait(end - time.monotonic()), f"no {pattern!r} in {self.lines[start:][-12:]}"

    def when(self, pattern):
        self.hear(pattern)
        return self.times[self.read - 1]

    def invitation(self):
        return re.sub(r"\D", "", self.hear("^Invitation"))

    def end(self):
        """Its exit status, once the keys have run out."""
        self.process.stdin.close()
        self.process.wait(40)
        self._reader.join()
        return self.process.returncode

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._reader.join()
        self.process.stdout.close()
        with suppress(OSError):
            self.process.stdin.close()

    def resumed(self):
        return Piped(self.home, "resume", env=self._env, prefix=self._prefix)


def stored(home):
    """The one game in this data folder, and how often the statistics count a game."""
    with closing(Games(home, (notices := []).append)) as games:
        (entry,) = [*games.listing(True, 9), *games.listing(False, 9)]
        found = games.load(entry.slot), sum(record.played for record in games.statistics())
    assert not notices
    return found


class Wire:
    """One player's line to the relay. Bytes take `delay` seconds each way, and a connection lasts `lifetime`."""

    def __init__(self, relay, delay=0.0, lifetime=None):
        self.dead, self.cuts = False, 0  # a dead line swallows what is sent
        self._relay, self._delay, self._lifetime, self._open = relay, delay, lifetime, set()
        self._server = socket.create_server(("127.0.0.1", 0))
        self.env = {"LUDO_AUDIO_RELAYS": f"tcp:127.0.0.1:{self._server.getsockname()[1]}"}
        _beside(self._accept)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        _hang_up(self._server)
        self._server.close()
        self.cut()

    def cut(self):
        """End every connection, and let new ones through."""
        for ends in list(self._open):
            self._cut(ends)
        self.dead = False

    def _cut(self, ends):
        if ends in self._open:
            self.cuts += 1
            _hang_up(*ends)

    def _accept(self):
        with suppress(OSError):
            while True:
                _beside(self._carry, self._server.accept()[0])

    def _carry(self, near):
        with near, suppress(OSError), socket.create_connection(self._relay.address) as far:
            self._open.add(ends := (near, far))
            for end in ends:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            there, back = _beside(self._pass, near, far), _beside(self._pass, far, near)
            there.join(self._lifetime)
            if there.is_alive():
                self._cut(ends)
            back.join()
            self._open.discard(ends)

    def _pass(self, source, sink):
        under_way = queue.SimpleQueue()

        def deliver():
            with suppress(OSError):
                for due, data in iter(under_way.get, None):
                    time.sleep(max(0, due - time.monotonic()))
                    sink.sendall(data)
            _hang_up(source, sink)

        delivery = _beside(deliver)
        with suppress(OSError):
            while data := source.recv(65536):
                if not self.dead:
                    under_way.put((time.monotonic() + self._delay, data))
        under_way.put(None)
        delivery.join()


def _beside(function, *arguments):
    (thread := threading.Thread(target=function, args=arguments, daemon=True)).start()
    return thread


def _hang_up(*sockets):
    for end in sockets:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
