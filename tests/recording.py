"""Records what the real mixer plays, and finds the game's sounds in it.

    subprocess.run(command, env=os.environ | recording_to(file))
    rolls = Recording(file).find(Sound.ROLL)

Times are the recording's own. They begin when the device opens, and run slower than the clock on a busy machine.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

from ludo_audio.files.places import shipped
from ludo_audio.narration.cues import MUSIC, Sound
from ludo_audio.output.sound.device import BUFFER

Wave = NDArray[np.float64]

RATE = 44_100
FRAME_BYTES = 4
SOUNDS = tuple(Sound)
# An effect always begins with one of the device's buffers, so the search counts in buffers.
BLOCK, MARGIN = 300, 110  # searched at a time, and either side of that; the margin holds the longest effect
MOST_GUESSES = 5000  # in a block
FAINTEST = 0.02  # gain
LIKENESS = 0.5  # correlation with what is left once the other effects are taken away


def recording_to(file: Path) -> dict[str, str]:
    """The environment that makes the mixer write to `file` in place of a sound card."""
    return {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(file)}


def seconds_recorded(file: Path) -> float:
    return file.stat().st_size / FRAME_BYTES / RATE if file.exists() else 0.0


@cache
def shipped_wave(name: str) -> Wave:
    return soundfile.read(shipped("sounds") / name)[0]


def correlate(wave: Wave, pattern: Wave) -> Wave:
    """The product of `pattern` with `wave` at every overlap. Index `len(pattern) - 1` is where both begin together."""
    length = len(wave) + len(pattern) - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(pattern[::-1], size))[:length]


@dataclass(frozen=True)
class Heard:
    """`left` and `right` are gains: 1 is the file at its own level."""

    sound: Sound
    at: float
    left: float
    right: float


class Recording:
    def __init__(self, file: Path) -> None:
        raw = file.read_bytes()
        self.samples = np.frombuffer(raw, np.int16, len(raw) // FRAME_BYTES * 2).reshape(-1, 2) / 32768

    def peak(self, start: float = 0.0, end: float | None = None) -> float:
        return float(np.abs(self.samples[round(start * RATE) : None if end is None else round(end * RATE)]).max())

    def find(self, sound: Sound) -> list[Heard]:
        return [heard for heard in self.effects if heard.sound is sound]

    @cached_property
    def effects(self) -> list[Heard]:
        """Every shipped effect, in order, also under music or each other. One that was cut off may be missed."""
        found = []
        for start in range(0, len(self.samples) // BUFFER, BLOCK):
            first = max(0, start - MARGIN)
            block = self.samples[first * BUFFER : (start + BLOCK + MARGIN) * BUFFER]
            for sound, at, left, right in _search(block):
                if start <= first + at < start + BLOCK:
                    found.append(Heard(SOUNDS[sound], float((first + at) * BUFFER / RATE), float(left), float(right)))
        return sorted(found, key=lambda heard: heard.at)

    def music_gain(self, start: float, end: float) -> float:
        """The gain of the shipped music between two times, about 0 if it is absent. It must not have been paused."""
        first, last = round(start * RATE), min(round(end * RATE), len(self.samples))
        music = np.take(shipped_wave(MUSIC), np.arange(first, last) - self._music_start, mode="wrap")
        return float(self.samples[first:last].mean(axis=1) @ music / (music @ music))

    @cached_property
    def _music_start(self) -> int:
        # All ten seconds, because the first bar comes again, and louder if speech had turned the first one down.
        opening = np.diff(shipped_wave(MUSIC)[: 10 * RATE])
        return int(correlate(np.diff(self.samples[: 10 * RATE].mean(axis=1)), opening)[len(opening) - 1 :].argmax())


def _buffers(wave: Wave, spare: int = 0) -> Wave:
    """A buffer a row, with the highs favoured: there the effects differ most, and the music is faint."""
    return np.pad(np.diff(wave, 2, prepend=(0, 0)), (0, -len(wave) % BUFFER + spare * BUFFER)).reshape(-1, BUFFER)


@cache
def _patterns() -> list[Wave]:
    return [_buffers(shipped_wave(sound.value)) for sound in SOUNDS]


def _fits(buffers: Wave) -> Wave:
    """The product with each effect, begun at each buffer but the last `MARGIN`."""
    count = len(buffers) - MARGIN
    products = (pattern @ buffers.T for pattern in _patterns())
    return np.array([sum(row[n : n + count] for n, row in enumerate(product)) for product in products])


@cache
def _overlaps() -> Wave:
    """By one effect, another, and `MARGIN` plus how much later the other begins."""
    padded = (np.pad(pattern, ((MARGIN, 2 * MARGIN + 1 - len(pattern)), (0, 0))) for pattern in _patterns())
    return np.array([_fits(buffers) for buffers in padded])


def _guess(fits: Wave) -> Wave:
    """A gain for each effect at each buffer: corrects the one that explains most of what is left, again and again."""
    energy = _overlaps()[:, :, MARGIN].diagonal()[:, None]
    left_over = np.pad(fits, ((0, 0), (MARGIN, MARGIN)))
    gains = np.zeros_like(fits)
    for _ in range(MOST_GUESSES):
        steps = np.maximum(left_over[:, MARGIN:-MARGIN] / energy, -gains)
        steps[np.abs(steps) < FAINTEST / 4] = 0
        sound, at = np.unravel_index((steps**2 * energy).argmax(), steps.shape)
        if not steps[sound, at]:
            break
        gains[sound, at] += steps[sound, at]
        left_over[:, at : at + 2 * MARGIN + 1] -= steps[sound, at] * _overlaps()[sound]
    return gains


def _search(block: Wave) -> list[tuple[int, int, float, float]]:
    """Fits all the guesses at once for their left and right gains, and drops those that explain too little."""
    left, right = (_buffers(ear, MARGIN) for ear in block.T)
    fits = np.stack([_fits(left), _fits(right)], axis=-1)
    sounds, ats = np.nonzero(_guess(fits.mean(axis=-1)) > FAINTEST)
    lags = np.clip(MARGIN + ats - ats[:, None], 0, 2 * MARGIN)
    gains = np.linalg.solve(_overlaps()[sounds[:, None], sounds, lags], fits[sounds, ats])
    parts = [gain * _patterns()[sound] for sound, gain in zip(sounds, gains.mean(axis=1), strict=True)]
    rest = (left + right) / 2
    for at, part in zip(ats, parts, strict=True):
        rest[at : at + len(part)] -= part
    found = []
    for sound, at, part, gain in zip(sounds, ats, parts, gains, strict=True):
        own, noise = np.sum(part**2), np.sum(rest[at : at + len(part)] ** 2)
        if gain.mean() > FAINTEST and own > LIKENESS**2 * (own + noise):
            found.append((sound, at, *gain))
    return found
