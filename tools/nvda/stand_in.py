"""What NVDA does with the calls of its client library, as far as its source tells.

Speech queues and takes time. Every key cancels all of it. In sleep mode calls are refused. The stand-in does not read
the console or echo typed letters, as NVDA also does.
"""

import io
import math
import struct
import subprocess
import threading
import time
import wave
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Self

from tools.wine.driver import Windows, run

SOURCES = Path(__file__).parent
BUILT = PureWindowsPath(r"C:\stand-in")
COMPILER, IDL_COMPILER = "x86_64-w64-mingw32-gcc", "x86_64-w64-mingw32-widl"
AWAKE, ASLEEP, GONE = 0, -1, 1722  # Wine answers 0 when nobody listens, so the stand-in has to play an NVDA that quit
LATENCY = 0.05  # seconds from the call until the voice begins
# An export table holds 32-bit offsets, so interfaces.c has to lie less than 4 GB above Wine 8's rpcrt4.
ABOVE_RPCRT4 = "-Wl,--disable-dynamicbase,--image-base=0x380000000"
_PAIR = struct.Struct("<ii")


def build(windows: Windows) -> None:
    folder = windows.local(BUILT)
    folder.mkdir(exist_ok=True)
    run(IDL_COMPILER, "-m64", "-h", "-o", folder / "controller.h", SOURCES / "controller.idl")
    run(IDL_COMPILER, "-m64", "-Oif", "-s", "-o", folder / "controller.c", SOURCES / "controller.idl")
    run(COMPILER, "-I", folder, "-o", folder / "nvda.exe", SOURCES / "server.c", folder / "controller.c", "-lrpcrt4")
    run(COMPILER, "-shared", ABOVE_RPCRT4, "-o", folder / "interfaces.dll", SOURCES / "interfaces.c")


def even(text: str, words_a_minute: int) -> float:
    """Seconds for a voice in which every word takes the same time."""
    return 0.02 + len(text.split()) * 60 / words_a_minute


@cache
def espeak(text: str, words_a_minute: int) -> float:
    """Seconds for eSpeak NG, without the pause that it adds at the end."""
    command = ["espeak-ng", "--stdout", "--stdin", "-z", "-b", "1", "-v", "en", "-s", str(words_a_minute)]
    sound = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    with wave.open(io.BytesIO(sound)) as header:  # the length in the header is not filled in on a pipe
        return len(sound) / header.getsampwidth() / header.getframerate()


@dataclass(frozen=True)
class Voice:
    words_a_minute: int
    timing: Callable[[str, int], float] = even

    def seconds(self, text: str) -> float:
        return self.timing(text, self.words_a_minute)


@dataclass
class Said:
    text: str
    sent: float
    start: float
    end: float = math.inf
    cut: bool = False

    @property
    def heard(self) -> bool:
        return not self.cut and self.end <= time.monotonic()


class StandIn:
    def __init__(self, windows: Windows, voice: Voice, *, reports: bool) -> None:
        self.said: list[Said] = []
        self.brailled: list[tuple[float, str]] = []
        self.cancels: list[float] = []  # those that the game asked for
        self.variables = {"CHECK_NVDA": "reports" if reports else "older"}
        self._voice, self._status = voice, AWAKE
        self._lock = threading.RLock()
        self._ready = threading.Event()
        command = ["wine", str(BUILT / "nvda.exe"), self.variables["CHECK_NVDA"]]
        pipe = subprocess.PIPE
        self._server = subprocess.Popen(command, env=windows.environment(), stdin=pipe, stdout=pipe)
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        if not self._ready.wait(60):
            self.__exit__()
            raise TimeoutError("the stand-in did not start")
        return self

    def __exit__(self, *_: object) -> None:
        self._server.kill()
        self._thread.join()
        self._server.wait()

    def cancel(self) -> None:
        with self._lock:
            now = time.monotonic()
            for said in self.said:
                if said.end > now:
                    said.cut, said.end = True, now

    def become(self, status: int) -> None:
        with self._lock:
            self.cancel()
            self._status = status

    def _serve(self) -> None:
        assert self._server.stdin
        assert self._server.stdout
        while len(call := self._server.stdout.read(_PAIR.size)) == _PAIR.size:
            kind, text_bytes = _PAIR.unpack(call)
            text = self._server.stdout.read(text_bytes).decode("utf-16-le")
            with self._lock:
                now = time.monotonic()
                status = AWAKE if self._status == ASLEEP and chr(kind) in "t?" else self._status
                speaking = any(said.start <= now < said.end for said in self.said[-50:])
                try:
                    self._server.stdin.raw.write(_PAIR.pack(status, speaking))
                except BrokenPipeError:
                    return
                if status == AWAKE:
                    self._act(chr(kind), text, now)

    def _act(self, kind: str, text: str, now: float) -> None:
        if kind == "r":
            self._ready.set()
        elif kind == "c":
            self.cancels.append(now)
            self.cancel()
        elif kind == "b":
            self.brailled.append((now, text))
        elif kind == "s":
            text = text if text.strip() else "blank"
            start = max(now + LATENCY, self.said[-1].end if self.said else 0)
            self.said.append(Said(text, now, start, start + self._voice.seconds(text)))
