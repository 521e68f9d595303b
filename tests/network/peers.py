"""Hosts and guests for tests. As a program it is one in a process of its own, and prints what happens:

python -m tests.network.peers host [PORT] | guest [PORT] | returning [PORT] | list
"""

import os
import queue
import subprocess
import sys
import threading
import time
from pathlib import Path

from ludo_audio.network.addresses import Address, listen_from_environment, parse_relays
from ludo_audio.network.connection import Ticket
from ludo_audio.network.dialer import Dialer
from ludo_audio.network.door import Door
from ludo_audio.network.invitation import Invitation
from ludo_audio.network.nearby import find_tables

INVITATION = Invitation("12345", "678901")
TICKET = Ticket("ann", "ab" * 32)


class Peer:
    """A handler for either side, whose callbacks run on the test's thread while it waits for one."""

    def __init__(self):
        self._calls, self.events = queue.SimpleQueue(), []
        self.call = self._calls.put

    def __getattr__(self, name):
        return lambda *arguments: self.events.append((name, *arguments))

    def next(self, *names, limit=20):
        """The arguments of the first event with one of these names. The limit only ends a test that has failed."""
        end = time.monotonic() + limit
        while not (found := [event for event in self.events if event[0] in names]):
            try:
                self._calls.get(timeout=max(0, end - time.monotonic()))()
            except queue.Empty:
                raise AssertionError(f"no {names} among {self.events}") from None
        self.events.remove(found[0])
        return found[0][1] if len(found[0]) == 2 else found[0][1:]

    def so_far(self):
        while not self._calls.empty():
            self._calls.get()()
        return [event[0] for event in self.events]

    def outcome(self):
        return self.next("connected", "failed")


class Program:
    def __init__(self, *arguments, prefix=(), env=None):
        command = [*prefix, sys.executable, "-m", "tests.network.peers", *map(str, arguments)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        self.process = subprocess.Popen(command, cwd=Path(__file__).parents[2], env=env, **pipes)

    def next(self, name):
        watchdog = threading.Timer(30, self.process.kill)
        watchdog.start()
        try:
            for line in self.process.stdout:
                if line.startswith(name):
                    return line.removeprefix(name).strip()
            raise AssertionError(f"no {name}")
        finally:
            watchdog.cancel()

    def kill(self):
        with self.process:
            self.process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


class _Printer:
    """The host echoes. A guest says hello each time that it gets in."""

    def __init__(self, hosting):
        self.hosting = hosting

    def __getattr__(self, name):
        return lambda *arguments: print(name, *arguments[-1:], flush=True)

    def connected(self, connection):
        print("connected", connection.way, flush=True)
        if not self.hosting:
            connection.send({"say": "hello"})

    def received(self, connection, message):
        if not self.hosting:
            print("received", message["say"], flush=True)
        else:
            connection.send(message)


def _main(role, port="0"):
    calls, printer, relays = (
        queue.SimpleQueue(),
        _Printer(role == "host"),
        parse_relays(os.environ["LUDO_AUDIO_RELAYS"]),
    )
    if role == "host":
        end = Door(INVITATION, [TICKET], relays, listen_from_environment(), int(port), calls.put, printer, name="Zoë")
    elif role == "list":
        end = find_tables(
            calls.put, lambda tables: printer.tables([(*row[:2], row.address.host) for row in tables or ()])
        )
    else:
        address = Address("127.0.0.1", int(port)) if int(port) else None
        credential = INVITATION if role == "guest" else TICKET
        end = Dialer(INVITATION.table, credential, relays, address, True, calls.put, printer)
    threading.Thread(target=lambda: (sys.stdin.read(), calls.put(None)), daemon=True).start()
    for function in iter(calls.get, None):
        function()
    if end:
        end.close()


if __name__ == "__main__":
    if not {"LUDO_AUDIO_LISTEN", "LUDO_AUDIO_RELAYS"} <= os.environ.keys():
        sys.exit("This is for tests to start: they say where it may listen and dial.")
    sys.stdout.reconfigure(encoding="utf-8")
    _main(*sys.argv[1:])
