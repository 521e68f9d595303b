"""Music and effects: when each plays, and how loud. Calls return at once; a daemon thread does the playing."""

import atexit
import logging
import math
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from ludo_audio.narration.cues import Sound
from ludo_audio.output.sound.device import Device
from ludo_audio.output.sound.music import Music
from ludo_audio.output.sound.pack import LONGEST_EFFECT, SoundPack
from ludo_audio.text.words import Say

log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())  # without a log file, Python would print warnings on the terminal

# Times are in seconds.
LONGEST_STEP = 0.45  # the next sound of a series does not wait for a long tail
LONGEST_LAG = 0.25  # how long a series waits for an earlier one before it overlaps it
SAME_MOMENT = 0.02  # two copies of a sound this close are heard as one, only twice as loud
STALE = 2.0  # a sound held up for this long would be taken for a later event's
DUCK_DOWN, DUCK_HOLD, DUCK_UP = 0.12, 0.6, 0.8
RAMP_STEP = 0.02
REST_MUTED, REST_IDLE = 0.5, 5.0  # of silence, before the device is closed
RETRY = 4.0  # before a device that failed is tried again, if there is something to play
WATCH = 2.0  # between checks that the device is still there, while music plays
EXIT_WAIT = 0.5

DUCKED = 0.4  # 8 dB down
PAN_WIDTH = 0.7  # at the very side, the far ear is 12 dB below the near one
KEY_SOUNDS = frozenset({Sound.MENU_MOVE, Sound.MENU_EDGE, Sound.REFUSAL})  # these answer a key, so never wait


def gain(volume: int) -> float:
    """A volume of 0 to 100 as an amplitude, curved so that the steps sound about even."""
    return math.pow(min(max(volume, 0), 100) / 100, 1.5)


def ears(pan: float) -> tuple[float, float]:
    """The left and right gains, of equal power wherever the sound is."""
    side = 0.0 if math.isnan(pan) else min(max(pan, -1.0), 1.0)
    angle = math.pi / 4 * (1 + PAN_WIDTH * side)
    return math.cos(angle), math.sin(angle)


@dataclass(frozen=True, slots=True)
class Levels:
    music: float
    effects: float
    stereo: bool


@dataclass(frozen=True, slots=True)
class Scheduled:
    at: float
    sound: Sound
    pan: float


class Schedule:
    """When each effect is to start."""

    def __init__(self, lengths: dict[Sound, float]) -> None:
        self._lengths = lengths
        self._waiting: list[Scheduled] = []
        self._free_at = -math.inf

    def add(self, now: float, sounds: Sequence[Sound], pan: float) -> None:
        waits = not KEY_SOUNDS.issuperset(sounds)
        at = min(max(now, self._free_at), now + LONGEST_LAG) if waits else now
        for sound in sounds:
            if sound not in self._lengths:
                continue
            if not any(other.sound is sound and abs(other.at - at) < SAME_MOMENT for other in self._waiting):
                self._waiting.append(Scheduled(at, sound, 0.0 if sound is Sound.ROLL else pan))
            at += min(self._lengths[sound], LONGEST_STEP)
        if waits:
            self._free_at = max(self._free_at, at)
        self._waiting.sort(key=lambda entry: entry.at)

    def take(self, now: float) -> list[Scheduled]:
        due = [entry for entry in self._waiting if entry.at <= now]
        del self._waiting[: len(due)]
        return [entry for entry in due if now - entry.at < STALE]

    def clear(self) -> None:
        self._waiting.clear()
        self._free_at = -math.inf

    def next_at(self) -> float:
        return self._waiting[0].at if self._waiting else math.inf


class Dip:
    """The share of its volume that the music has, on its way down under speech or back up."""

    def __init__(self) -> None:
        self.share = 1.0
        self._moved_at: float | None = None

    def move(self, now: float, held_until: float) -> float:
        """Moves `share` on to `now`, and returns when to do so again."""
        elapsed = 0.0 if self._moved_at is None else min(now - self._moved_at, 2 * RAMP_STEP)
        if now < held_until:
            self.share = max(DUCKED, self.share - (1 - DUCKED) * elapsed / DUCK_DOWN)
            arrived, then = self.share == DUCKED, held_until
        else:
            self.share = min(1.0, self.share + (1 - DUCKED) * elapsed / DUCK_UP)
            arrived, then = self.share == 1.0, math.inf
        self._moved_at = None if arrived else now
        return then if arrived else now + RAMP_STEP


class Mixer:
    """Only `check` waits, and nothing raises: with no audio device, every call does nothing.

    `pack` is the player's sound pack folder. `report` is called, on the mixer's thread, with words to be spoken.
    """

    def __init__(self, pack: Path, report: Callable[[Say], None]) -> None:
        self.faults: list[Say] = []  # complete once `check` has returned True
        self.failure = ""  # the library's reason why the device last failed; empty while it works
        self._pack = pack
        self._report = report
        self._levels = Levels(gain(40), gain(80), stereo=True)
        self._ducked_until = -math.inf
        self._tense = False
        # Bounded, since nothing empties it while the device hangs.
        self._asked: deque[tuple[float, tuple[Sound, ...], float]] = deque(maxlen=1024)
        self._news = threading.Event()
        self._settled = threading.Event()
        self._works = False
        self._closed = False
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        if self._thread or self._closed:
            return
        self._thread = threading.Thread(target=self._run, name="mixer", daemon=True)
        try:
            self._thread.start()
        except RuntimeError:
            log.exception("No thread for sound")
            self._settled.set()
        else:
            atexit.register(self._finish, self._thread)

    def configure(self, *, music: int = 40, effects: int = 80, muted: bool = False, stereo: bool = True) -> None:
        self._levels = Levels(0.0, 0.0, stereo) if muted else Levels(gain(music), gain(effects), stereo)
        self._news.set()

    def play(self, sounds: Sequence[Sound], pan: float = 0.0) -> None:
        """Plays `sounds` one after another, at `pan` from -1, left, to 1. The die is always in the middle."""
        if sounds and self._levels.effects:
            self._asked.append((time.monotonic(), tuple(sounds), pan))
            self._news.set()

    def duck(self, speaking: bool) -> None:
        self._ducked_until = math.inf if speaking else min(self._ducked_until, time.monotonic() + DUCK_HOLD)
        self._news.set()

    def tighten(self, tense: bool) -> None:
        """Changes to the tense music, or back."""
        if tense != self._tense:
            self._tense = tense
            self._news.set()

    def check(self, timeout: float) -> bool:
        """Starts if need be, waits until the device is open or has failed, and says whether it works."""
        self.start()
        return not self._closed and self._settled.wait(timeout) and self._works

    def close(self) -> None:
        self._closed = True
        self._news.set()

    def _finish(self, thread: threading.Thread) -> None:
        self.close()
        thread.join(EXIT_WAIT)

    def _fault(self, fault: Say) -> None:
        if fault in self.faults:  # the files are read again each time the device opens
            return
        self.faults.append(fault)
        try:
            self._report(fault)
        except Exception:
            log.exception("A sound fault could not be reported")

    def _run(self) -> None:
        while not self._closed:
            reopen_at = -math.inf
            try:
                with closing(Device()) as device:
                    pack = SoundPack(self._pack, self._fault)
                    schedule, music = Schedule(self._load(pack, device)), Music(pack, device)
                    self._works, self.failure = True, ""
                    self._settled.set()
                    self._perform(device, schedule, music)
            except Exception as error:
                if (failure := f"{type(error).__name__}: {error}") != self.failure:  # not at every retry
                    log.warning("No sound: %s", failure, exc_info=True)
                self._works, self.failure = False, failure
                self._asked.clear()
                self._settled.set()
                reopen_at = time.monotonic() + RETRY
            self._wait_until_needed(reopen_at)

    def _wait_until_needed(self, earliest: float) -> None:
        while True:
            self._news.clear()
            needed, left = self._asked or self._levels.music, earliest - time.monotonic()
            if self._closed or (needed and left <= 0):
                return
            self._news.wait(left if needed else None)

    def _load(self, pack: SoundPack, device: Device) -> dict[Sound, float]:
        lengths = {}
        for sound in Sound:
            if pack.load(sound.value, device.load_effect, LONGEST_EFFECT):
                lengths[sound] = device.length(sound.value)
        return lengths

    def _perform(self, device: Device, schedule: Schedule, music: Music) -> None:
        """Plays until the mixer is closed, or the device is unplugged or idle: an open stream costs 2% of a core."""
        opened = busy_at = time.monotonic()
        had_music = False
        dip = Dip()
        while True:
            self._news.clear()  # clear it first, or a call made during this pass would be missed
            if self._closed:
                return
            if device.unplugged:
                if (
                    time.monotonic() - opened < WATCH / 2
                ):  # wait for RETRY, or a faulty device would be opened in a loop
                    raise OSError("the audio device stopped as soon as it was opened")
                return
            while self._asked:
                at, sounds, pan = self._asked.popleft()
                if opened - at < STALE:
                    schedule.add(max(at, opened), sounds, pan)
            now, levels = time.monotonic(), self._levels
            if not levels.effects:
                schedule.clear()
                device.stop_effects()
            for entry in schedule.take(now):
                left, right = ears(entry.pan if levels.stereo else 0.0)
                # The more effects are playing, the quieter the next one, so that a hurried game does not clip.
                level = levels.effects * min(1.0, math.sqrt(2 / (device.effects_playing() + 1)))
                device.play_effect(entry.sound.value, left * level, right * level)
            ramp_at = dip.move(now, self._ducked_until) if levels.music else math.inf
            device.set_music(levels.music * dip.share * music.move(now, tense=self._tense))
            wake_at = min(ramp_at, schedule.next_at(), now + RAMP_STEP if music.fading else math.inf)
            if had_music or wake_at < math.inf or device.effects_playing():
                busy_at = now
            had_music = levels.music > 0
            if had_music:
                wake_at = min(wake_at, now + WATCH)
            elif device.can_rest:
                rest_at = busy_at + (REST_IDLE if levels.effects else REST_MUTED)
                if now >= rest_at:
                    return
                wake_at = min(wake_at, rest_at)
            self._news.wait(None if wake_at == math.inf else wake_at - time.monotonic())
