"""Models of struck, plucked, blown and bowed things, and of the room that they sound in."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import signal

Wave = NDArray[np.float64]
Mode = tuple[float, float, float]  # hertz, amplitude, and seconds to fall by a factor of e

RATE = 44_100


def hertz(note: str) -> float:
    semitone = "C D EF G A B".index(note[0]) + note.count("#") - note.count("b") + 12 * int(note[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def band(wave: Wave, low: float, high: float) -> Wave:
    return signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), wave)


def faded(wave: Wave, seconds: float) -> Wave:
    left = np.arange(len(wave))[::-1] / (seconds * RATE)
    return wave * np.sin(np.pi / 2 * np.minimum(left, 1)) ** 2


def mix(seconds: float, parts: Sequence[tuple[float, Wave]]) -> Wave:
    """Each wave at its time. What runs past the end is cut."""
    whole = np.zeros(round(seconds * RATE))
    for at, wave in parts:
        room = whole[round(at * RATE) :][: len(wave)]
        room += wave[: len(room)]
    return whole


# Instruments


def ring(rng: Generator, modes: Sequence[Mode], seconds: float, attack: float) -> Wave:
    """A body ringing in its modes. `attack` is how long whatever strikes it stays in contact."""
    t = times(seconds)
    wave = np.zeros_like(t)
    for pitch, amplitude, decay in modes:
        if pitch < 16_000:
            wave += amplitude * np.exp(-t / decay) * np.sin(2 * np.pi * (pitch * t + rng.random()))
    return faded(wave * (1 - np.exp(-t / attack)), seconds / 4)


def contact(rng: Generator, seconds: float, low: float, high: float, decay: float) -> Wave:
    """The noise of two surfaces meeting."""
    t = times(seconds)
    noise = band(rng.standard_normal(len(t)), low, high)
    return noise / noise.std() * np.exp(-t / decay) * (1 - np.exp(-t / 0.0002))


def wood(rng: Generator, pitch: float, decay: float) -> Wave:
    """A small block: its modes are out of tune with each other, and the high ones die first."""
    shape = ((1, 1), (1.47, 0.7), (2.09, 0.6), (2.76, 0.45), (3.93, 0.3), (5.4, 0.18))
    modes = [(pitch * ratio, level * rng.uniform(0.7, 1.1), decay / ratio**0.6) for ratio, level in shape]
    return ring(rng, modes, 8 * decay, 0.0003) + 0.35 * contact(rng, 8 * decay, pitch, 7 * pitch, decay / 6)


def marimba(rng: Generator, note: str, decay: float) -> Wave:
    """A bar carved so that its modes lie near 1, 4 and 10, over a tube that holds the lowest."""
    pitch = hertz(note)
    modes = [(pitch, 1, decay), (3.98 * pitch, 0.45, decay / 3), (9.9 * pitch, 0.12, decay / 8)]
    modes.append((2.01 * pitch, 0.12, decay / 2))
    return ring(rng, modes, 6 * decay, 0.001) + 0.12 * contact(rng, 6 * decay, 300, 2500, 0.005)


def bell(rng: Generator, note: str, decay: float) -> Wave:
    """A metal bar. It is never quite even, so each mode is a pair that beats."""
    pitch = hertz(note)
    shape = ((1, 1), (2.0, 0.22), (2.76, 0.3), (5.4, 0.1), (8.93, 0.03))
    modes = [
        (pitch * ratio + offset, level * share, decay / ratio**0.8)
        for ratio, level in shape
        for offset, share in ((0, 1), (2.3 * ratio, 0.3))
    ]
    return ring(rng, modes, 5 * decay, 0.001) + 0.08 * contact(rng, 5 * decay, 2000, 8000, 0.002)


def string(rng: Generator, note: str, decay: float, bright: float, attack: float = 0.002) -> Wave:
    """A slightly stiff string, plucked a fifth of the way along. Partials above `bright` hertz fall away."""
    pitch = hertz(note)
    modes = []
    for number in range(1, min(24, int(4 * bright / pitch)) + 1):
        overtone = pitch * number * (1 + 0.00008 * number**2) ** 0.5
        level = np.sin(np.pi * number * 0.21) / number / (1 + (overtone / bright) ** 3)
        lasts = decay / (1 + 0.3 * (number - 1))
        # It swings in two planes: one gives up its energy quickly, and the other sings on.
        modes += [(overtone, level, lasts / 2), (overtone * 1.0007, 0.4 * level, lasts)]
    return ring(rng, modes, 4 * decay, attack)


def drum(rng: Generator, pitch: float, decay: float) -> Wave:
    """A skin. The blow stretches it, so it starts sharp and sags."""
    t = times(6 * decay)
    turns = pitch * (t + 0.5 * 0.04 * (1 - np.exp(-t / 0.04)))
    shape = ((1, 1), (1.59, 0.7), (2.14, 0.55), (2.65, 0.4), (3.16, 0.3), (4.06, 0.2))
    skin = sum(level * np.exp(-t * ratio / decay) * np.sin(2 * np.pi * ratio * turns) for ratio, level in shape)
    return faded(skin + 0.4 * contact(rng, 6 * decay, 300, 2500, 0.015), decay)


def reed(rng: Generator, note: str, seconds: float, sag: float = 0.0) -> Wave:
    """A muted horn, brighter as it swells, which droops by `sag` semitones as the breath gives out."""
    t = times(seconds)
    swell = faded(1 - np.exp(-t / 0.015), 0.4 * seconds)
    bend = -sag * (t / seconds) ** 2 + 0.1 * np.sin(2 * np.pi * 6 * t) - 0.5 * np.exp(-t / 0.02)
    turns = np.cumsum(hertz(note) * 2 ** (bend / 12)) / RATE
    wave = 0.015 * swell * band(rng.standard_normal(len(t)), 500, 3000)
    for number in range(1, 16):
        mute = 1 / (1 + ((number * hertz(note) - 750) / 550) ** 2)
        wave += mute / number**0.7 * swell ** (1 + number / 4) * np.sin(2 * np.pi * (number * turns + rng.random()))
    return wave


def bowed(rng: Generator, note: str, seconds: float) -> Wave:
    """Three muted strings, not quite in tune, that swell and fade."""
    t = times(seconds)
    wave = np.zeros_like(t)
    for detune in (0.9985, 1, 1.0017):
        vibrato = 0.0015 * np.sin(2 * np.pi * (rng.uniform(4, 5) * t + rng.random()))
        turns = np.cumsum(hertz(note) * detune * (1 + vibrato)) / RATE
        for number in range(1, 5):
            wave += np.sin(2 * np.pi * (number * turns + rng.random())) / number**2
    return wave * np.sin(np.pi * t / seconds) ** 2 / 3


def echo(rng: Generator, seconds: float, wet: float) -> Wave:
    """A room's answer to a click: the click, then noise whose highs die first."""
    t = times(seconds)
    noise = rng.standard_normal(len(t))
    tail = band(noise, 120, 1200) * np.exp(-7 * t / seconds) + band(noise, 1200, 6000) * np.exp(-14 * t / seconds) / 2
    tail *= np.clip((t - 0.008) / 0.02, 0, 1)
    tail *= wet / np.linalg.norm(tail)
    tail[0] = 1
    return tail
