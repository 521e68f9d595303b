"""Tables over a network: whole programs, and the real relay on loopback. See docs/developing/performance.md."""

import random
import re
import statistics
import time
from collections.abc import Iterator
from contextlib import ExitStack

import psutil

from tests.dispatcher import wait_for
from tests.processes import Piped, Wire
from tests.relay import Relay
from tests.terminal import Terminal
from tools.benchmark.running import Tap, spread, tapped
from tools.check.friends import folder


def _said(tap: Tap, start: str, since: int = 0) -> tuple[float, str]:
    return wait_for(lambda: next((said for said in tap.texts[since:] if said[1].startswith(start)), None), 120)


def _invitation(tap: Tap) -> str:
    return re.sub(r"\D", "", _said(tap, "Invitation")[1])


def joining(runs: int = 10) -> Iterator[str]:
    typed, launched = [], []
    with Relay() as relay, tapped("instant") as tap:
        for _ in range(runs):
            with ExitStack() as stack:
                host = stack.enter_context(
                    Piped(folder(stack), "host", "--players", "Ann,guest,guest,guest", env=relay.env)
                )
                invitation, before = host.invitation(), len(tap.texts)
                guest = stack.enter_context(Terminal(["join", "--name", "Bob"], tap.env | relay.env))
                wait_for(lambda guest=guest: guest.is_raw)
                _said(tap, "This network cannot", before)
                for digit in invitation:
                    guest.press(digit)
                    time.sleep(0.15)
                pressed = time.monotonic()
                guest.press("enter")
                typed.append(_said(tap, "Table of", before)[0] - pressed)
                before, began = len(tap.texts), time.monotonic()
                stack.enter_context(Terminal(["join", invitation, "--name", "Cy"], tap.env | relay.env))
                launched.append(_said(tap, "Table of", before)[0] - began)
    yield f"Enter after the invitation to the lobby's speech: {spread(typed)}"
    yield f"the same from launching `join INVITATION`: {spread(launched)}"


def far_keys(presses: int = 200) -> Iterator[str]:
    """Each side plays its own turns, and the other's voice is timed."""
    for round_trip in (0.0, 0.05):
        with ExitStack() as stack:
            relay = stack.enter_context(Relay())
            wire = stack.enter_context(Wire(relay, round_trip / 2)) if round_trip else relay
            taps = [stack.enter_context(tapped("instant")) for _ in range(2)]
            host = Terminal(["host", "--players", "Ann,guest", "--seed", "1"], taps[0].env | relay.env)
            stack.enter_context(host)
            guest = Terminal(["join", _invitation(taps[0]), "--name", "Bob"], taps[1].env | wire.env)
            stack.enter_context(guest)
            times: tuple[list[float], list[float]] = [], []
            _said(taps[1], "Ann")
            while sum(map(len, times)) < presses:
                for tap in taps:
                    tap.settle(0.15)
                if any("Game over" in text for _, text in taps[0].texts):
                    break
                called = [max((at for at, text in tap.texts if "Your turn" in text), default=0) for tap in taps]
                side = called.index(max(called))
                there, before, pressed = taps[1 - side], len(taps[1 - side].texts), time.monotonic()
                (host, guest)[side].press("enter")
                times[side].append(_said(there, "", before)[0] - pressed)
        for whose, seconds in zip(("host's key to the guest", "guest's key to the host"), times, strict=True):
            yield f"round trip {round_trip * 1000:.0f} ms, {whose}'s speech, {len(seconds)} keys: {spread(seconds)}"


def resuming(runs: int = 5) -> Iterator[str]:
    """From the start of the new process until both ends have been told, after an absence long enough to be told."""
    with ExitStack() as stack:
        relay, homes = stack.enter_context(Relay()), folder(stack)
        host = stack.enter_context(Piped(homes / "Ann", "host", "--players", "Ann,guest", env=relay.env))
        guest = stack.enter_context(Piped(homes / "Bob", "join", host.invitation(), "--name", "Bob", env=relay.env))
        guest.hear("^You are")
        for victim in ("host", "guest", "relay"):
            seconds = []
            for _ in range(runs):
                {"host": host, "guest": guest, "relay": relay}[victim].kill()
                time.sleep(random.uniform(4, 6))
                began = time.monotonic()
                if victim == "host":
                    host = stack.enter_context(host.resumed())
                elif victim == "guest":
                    guest = stack.enter_context(guest.resumed())
                else:
                    relay.start()
                seconds.append(max(host.when("Bob is back"), guest.when("^Connected")) - began)
            yield f"after a killed {victim}: median {statistics.median(seconds):.2f} s, longest {max(seconds):.2f} s"


def crowd(seconds: int = 30) -> Iterator[str]:
    with ExitStack() as stack:
        relay, homes, tap = stack.enter_context(Relay()), folder(stack), stack.enter_context(tapped("real"))
        flags = ["--players", "Ann,guest,guest,guest", "--set", "muted=true", "--set", "rate=10"]
        host = stack.enter_context(Terminal(["host", *flags], tap.env | relay.env))
        for number in range(23):
            joins = ["join", _invitation(tap), "--name", f"Guest {number}", *["--watch"] * (number >= 3)]
            stack.enter_context(Piped(homes / str(number), *joins, env=relay.env)).hear("^Table of")
        tap.settle(3)
        process = psutil.Process(host.process.pid)
        share, size = process.cpu_percent(seconds), process.memory_info().rss / 1e6
        yield f"a muted host with 3 guests and 20 spectators, waiting: {share:.1f}% of a core, {size:.0f} MB"
