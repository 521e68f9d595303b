"""Launch, key and gap times, processor and memory: the real program, on a terminal, with a real Speech Dispatcher."""

import compileall
import itertools
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

import psutil

import ludo_audio
from ludo_audio.settings.options import FIRST_CHOICES
from tests.dispatcher import Dispatcher, wait_for
from tests.terminal import Terminal

BASELINE = "import prompt_toolkit, accessible_output2"


class Tap:
    """Stands between the game and the daemon, and notes when each call, text and event passes."""

    def __init__(self, daemon: Dispatcher, folder: str) -> None:
        self.calls: list[float] = []  # SPEAK, or the CANCEL that an interrupting call begins with
        self.texts: list[tuple[float, str]] = []
        self.events: list[tuple[float, str]] = []  # BEGIN, END, CANCELED
        self.env = daemon.env | {
            "SPEECHD_ADDRESS": f"unix_socket:{folder}/tap",
            "LUDO_AUDIO_HOME": f"{folder}/home",
            "LANGUAGE": "en",
        }
        if daemon.audio == "real":
            self.env["SDL_AUDIODRIVER"] = "pulseaudio"
        self._daemon = daemon.env["SPEECHD_ADDRESS"].partition(":")[2]
        self.server = socket.create_server(f"{folder}/tap", family=socket.AF_UNIX)
        threading.Thread(target=self._accept, daemon=True).start()

    def settle(self, quiet: float = 0.3) -> None:
        wait_for(lambda: self.events and self.events[-1][1] == "END" and time.monotonic() > self._latest() + quiet, 120)

    def _latest(self) -> float:
        return max(self.events[-1][0], self.calls[-1])

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                game, daemon = self.server.accept()[0], socket.socket(socket.AF_UNIX)
                daemon.connect(self._daemon)
                for ends in ((game, daemon), (daemon, game)):
                    threading.Thread(target=self._pass, args=ends, daemon=True).start()

    def _pass(self, source: socket.socket, sink: socket.socket) -> None:
        previous = ""
        with suppress(OSError), sink:
            for raw in source.makefile("rb"):
                now, line = time.monotonic(), raw.decode().strip()
                if previous == "SPEAK":
                    self.texts.append((now, line))
                elif line.startswith(("SPEAK", "CANCEL")):
                    self.calls.append(now)
                elif line[:4] in ("701 ", "702 ", "703 "):
                    self.events.append((now, line[4:]))
                previous = line
                sink.sendall(raw)


@contextmanager
def tapped(audio: Literal["real", "instant"]) -> Iterator[Tap]:
    with tempfile.TemporaryDirectory() as folder, Dispatcher(audio) as daemon:
        tap = Tap(daemon, folder)
        with tap.server:
            yield tap


def first_word(tap: Tap, env: dict[str, str]) -> float:
    """Seconds from starting the process to its first text reaching the daemon."""
    before, began = len(tap.texts), time.monotonic()
    with Terminal([], tap.env | env):
        wait_for(lambda: len(tap.texts) > before)
    return tap.texts[before][0] - began


def launch(runs: int = 21) -> Iterator[str]:
    # Installing compiles a package, as it has the baseline's; a clone may never have been.
    compileall.compile_dir(Path(ludo_audio.__file__).parent, quiet=1)
    with tapped("instant") as tap:
        for language in ("en", "ru"):
            ours, baseline = [], []
            for _ in range(runs):
                ours.append(first_word(tap, {"LANGUAGE": language}))
                began = time.monotonic()
                subprocess.run([sys.executable, "-c", BASELINE], check=True, capture_output=True)
                baseline.append(time.monotonic() - began)
            word, imports = statistics.median(ours), statistics.median(baseline)
            yield f"first word, {language}: {word:.3f} s; `{BASELINE}`: {imports:.3f} s; ratio {word / imports:.2f}"


def keys(presses: int = 200) -> Iterator[str]:
    flags = ["--players", "Ann,Bob,Cy,Di", "--seed", "1", "--set", "rate=10", "--set", "detail=brief"]
    for name, round_of_keys in (("in silence", "r12dr34t"), ("interrupting", "pdcsw?1l")):
        with tapped("real") as tap, Terminal(["play", *flags], tap.env) as game:
            wait_for(lambda: game.is_raw)
            tap.settle(1)
            to_call, to_text = [], []
            for key in itertools.islice(itertools.cycle(round_of_keys), presses):
                calls, texts, pressed = len(tap.calls), len(tap.texts), time.monotonic()
                game.press(key)
                wait_for(lambda texts=texts: len(tap.texts) > texts)
                to_call.append(tap.calls[calls] - pressed)
                to_text.append(tap.texts[texts][0] - pressed)
                tap.settle(0.1) if name == "in silence" else time.sleep(0.2)
            yield f"key to speech call, {name}: {spread(to_call)}; to the new text: {spread(to_text)}"


def gaps(announcements: int = 120) -> Iterator[str]:
    flags = ["--players", "bot:expert,bot:careful,bot:simple,bot:expert", "--seed", "1", "--set", "rate=10"]
    with tapped("real") as tap, Terminal(["play", *flags], tap.env):
        wait_for(lambda: len(tap.texts) > announcements, 600)
    silences = [b[0] - a[0] for a, b in itertools.pairwise(tap.events) if (a[1], b[1]) == ("END", "BEGIN")]
    yield f"from the end of a bot's announcement to the start of the next: {spread(silences)}"


def idle(seconds: int = 30) -> Iterator[str]:
    for muted in ("true", "false"):
        flags = ["--set", f"muted={muted}", "--set", f"choices_made={FIRST_CHOICES}"]  # a new player would be reminded
        with tapped("real") as tap, Terminal(["play", *flags], tap.env) as game:
            tap.settle(3)
            process = psutil.Process(game.process.pid)
            before = sum(process.cpu_times()[:4])
            time.sleep(seconds)
            yield f"waiting for a key, muted={muted}: {(sum(process.cpu_times()[:4]) - before) / seconds:.2%} of a core"


def memory(games: int = 100) -> Iterator[str]:
    flags = ["--players", "bot:expert,bot:simple,bot:careful,bot:random"]
    with tapped("instant") as tap, Terminal(["play", *flags], tap.env) as game:
        process, sizes = psutil.Process(game.process.pid), []
        wait_for(lambda: game.is_raw)
        for _ in range(games):
            for key, answer in (("r", "Play again"), ("v", "Last roll"), ("escape", "Game over"), ("enter", " rolls ")):
                before = len(tap.texts)
                game.press(key)
                wait_for(lambda n=before, answer=answer: any(answer in text for _, text in tap.texts[n:]), 120)
            sizes.append(process.memory_info().rss / 1e6)
    yield "resident memory: " + ", ".join(f"{sizes[n - 1]:.1f} MB after game {n}" for n in (1, 10, games // 2, games))


def spread(seconds: list[float]) -> str:
    times = [1000 * time for time in seconds]
    cuts = statistics.quantiles(times, n=20)
    return f"median {cuts[9]:.1f} ms, 95th percentile {cuts[18]:.1f} ms, longest {max(times):.0f} ms"
