"""Synthesize every file under sounds/, from models of struck and plucked things.

    python -m tools.assets.sounds [--into FOLDER] [--spectrograms PICTURE.png]

Every sound has its own seed, so changing one leaves the others alone. The tuned sounds and the music are all in or
near D major, so that they agree when they overlap.
"""

import argparse
import zlib
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import signal

from ludo_audio.narration.cues import MUSIC, TENSE_MUSIC, Sound

Wave = NDArray[np.float64]
Mode = tuple[float, float, float]  # hertz, amplitude, and seconds to fall by a factor of e

RATE = 44_100
EFFECT_LOUDNESS, MENU_LOUDNESS = -22.0, -26.0
MUSIC_PEAK = 0.27  # with the sharpest effect on top, still under full scale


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


# Effects


def roll(rng: Generator) -> Wave:
    """A rattle in the hand, bounces on the board that come ever sooner, and a last rock onto one face."""
    rattle = ((0.0, 0.6), (0.019, 0.45), (0.046, 0.75), (0.061, 0.4), (0.079, 0.35))
    parts = [(at, force * wood(rng, rng.uniform(1500, 2100), 0.006)) for at, force in rattle]
    at, gap, force = 0.105, 0.072, 1.0
    while gap > 0.012:
        die = wood(rng, rng.uniform(1050, 1500), 0.009)
        parts += [(at, force * die), (at, 0.5 * force * wood(rng, rng.uniform(290, 330), 0.016))]
        at, gap, force = at + gap * rng.uniform(0.9, 1.1), gap * 0.73, force * 0.82
    return mix(0.42, [*parts, (at, 0.4 * wood(rng, 900, 0.011))])


def move(rng: Generator) -> Wave:
    """A token put down: its rim touches, then its base, and the board answers."""
    board = 0.45 * wood(rng, 205, 0.035)
    return mix(0.18, [(0, 0.55 * wood(rng, 820, 0.012)), (0.016, wood(rng, 545, 0.03)), (0.016, board)])


def home(rng: Generator) -> Wave:
    steps = (("D5", 0.6, 0.09), ("F#5", 0.7, 0.09), ("A5", 0.8, 0.1), ("D6", 1.0, 0.17))
    return mix(0.7, [(0.075 * n, force * marimba(rng, note, decay)) for n, (note, force, decay) in enumerate(steps)])


def capture(rng: Generator) -> Wave:
    """A knock, and a figure that tumbles down plucked strings."""
    steps = (("B4", 0.13), ("G4", 0.13), ("E4", 0.14), ("B3", 0.26))
    notes = [(0.08 * n, string(rng, note, decay, 2600)) for n, (note, decay) in enumerate(steps)]
    return mix(0.62, [(0, 0.25 * wood(rng, 1000, 0.01)), *notes])


def captured(rng: Generator) -> Wave:
    """Two thuds, the second lower: the token lands back in its yard."""
    return mix(0.55, [(0, 0.8 * drum(rng, 165, 0.07)), (0.14, drum(rng, 117, 0.13))])


def safe(rng: Generator) -> Wave:
    """One touch on a small chime, an open fifth."""
    return mix(0.45, [(0, bell(rng, "E6", 0.13)), (0.012, 0.55 * bell(rng, "B6", 0.11))])


def penalty(rng: Generator) -> Wave:
    parts = [(0, reed(rng, "A3", 0.16)), (0.17, reed(rng, "G#3", 0.16)), (0.34, reed(rng, "G3", 0.36, sag=1.2))]
    return mix(0.78, parts)


def your_turn(rng: Generator) -> Wave:
    """Two soft bells that rise a fourth, like a question."""
    return mix(0.6, [(0, 0.75 * bell(rng, "E5", 0.1)), (0.12, bell(rng, "A5", 0.17))])


def victory(rng: Generator) -> Wave:
    """A fanfare on G, A and D, with a strummed chord and bells to end."""
    tune = ((0, "G4", 0.15), (0.15, "B4", 0.15), (0.3, "D5", 0.15), (0.45, "C#5", 0.28), (0.75, "E5", 0.15))
    parts = [(at, 0.8 * reed(rng, note, lasts)) for at, note, lasts in (*tune, (0.9, "F#5", 0.9))]
    for at, chord, decay in ((0, "G2 D3 B3", 0.3), (0.45, "A2 E3 C#4", 0.3), (0.9, "D3 A3 D4 F#4 A4", 0.8)):
        parts += [(at + 0.018 * n, 0.7 * string(rng, note, decay, 2200)) for n, note in enumerate(chord.split())]
    parts += [(1.05 + 0.11 * n, 0.16 * bell(rng, note, 0.3)) for n, note in enumerate(("A5", "D6", "F#6", "A6"))]
    return mix(2.4, parts)


def menu_move(rng: Generator) -> Wave:
    """A tick on a sliver of bamboo."""
    return mix(0.08, [(0, wood(rng, 1720, 0.011))])


def menu_edge(rng: Generator) -> Wave:
    """A quick run over three hollow blocks, like a ratchet coming round."""
    pitches = (690, 935, 1265)
    return mix(0.2, [(0.036 * n, wood(rng, pitch, 0.018)) for n, pitch in enumerate(pitches)])


def refusal(rng: Generator) -> Wave:
    """Two damped plucks of strings a semitone apart."""
    notes = [(at, string(rng, note, 0.07, 1300)) for at in (0, 0.105) for note in ("F3", "F#3")]
    return mix(0.28, notes)


def danger(rng: Generator) -> Wave:
    """A quick shiver on two low bars, a tritone apart."""
    return mix(0.45, [(0.055 * n, marimba(rng, note, 0.05)) for n, note in enumerate(("G4", "C#5") * 2)])


def chat(rng: Generator) -> Wave:
    """Two light plucks on one high string, like a tap on the shoulder."""
    return mix(0.3, [(0, 0.7 * string(rng, "F#5", 0.05, 1800)), (0.085, string(rng, "F#5", 0.09, 1800))])


def choice(rng: Generator) -> Wave:
    """Three plucks that dip and then leap up, like a voice that asks."""
    notes = ((0, "A4", 0.06), (0.09, "F#4", 0.06), (0.18, "D5", 0.13))
    return mix(0.5, [(at, string(rng, note, decay, 2000)) for at, note, decay in notes])


def motif(rng: Generator, play: Callable[[Generator, str], Wave], tune: str) -> Wave:
    """A rival's tune, as note@seconds."""
    return mix(0.78, [(float(at), play(rng, note)) for note, at in (step.split("@") for step in tune.split())])


MOTIFS: dict[Sound, tuple[Callable[[Generator, str], Wave], str]] = {
    Sound.SQUIRREL: (partial(marimba, decay=0.04), "B5@0 E6@.06 B5@.12 G6@.18 B5@.34 E6@.4 A6@.46"),  # scurries
    Sound.PENGUIN: (partial(reed, seconds=0.11), "D4@0 B3@.14 D4@.36 B3@.5"),  # waddles, two by two
    Sound.HARE: (partial(string, decay=0.06, bright=3000), "D4@0 D5@.07 E4@.2 E5@.27 G4@.4 G5@.47"),  # bounds
    Sound.WOLF: (partial(reed, seconds=0.5, sag=-3), "E4@0 A4@.24"),  # howls upwards
    Sound.ELEPHANT: (partial(reed, seconds=0.3, sag=0.5), "D2@0 D3@0 A2@.22 D2@.44 F#3@.44"),  # treads
    Sound.TORTOISE: (partial(marimba, decay=0.1), "D3@0 E3@.28 D3@.56"),  # a step out, and back in
    Sound.TIGER: (partial(string, decay=0.09, bright=2400), "E2@0 F2@.13 E2@.26 B2@.5 F3@.5 Bb4@.5"),  # creeps, leaps
    Sound.EAGLE: (partial(bell, decay=0.14), "D7@0 B6@.1 G6@.2 C#6@.3 B5@.42"),  # stoops
}

EFFECTS: dict[Sound, Callable[[Generator], Wave]] = {
    Sound.ROLL: roll,
    Sound.MOVE: move,
    Sound.HOME: home,
    Sound.CAPTURE: capture,
    Sound.CAPTURED: captured,
    Sound.SAFE: safe,
    Sound.PENALTY: penalty,
    Sound.YOUR_TURN: your_turn,
    Sound.VICTORY: victory,
    Sound.MENU_MOVE: menu_move,
    Sound.MENU_EDGE: menu_edge,
    Sound.REFUSAL: refusal,
    Sound.DANGER: danger,
    Sound.CHAT: chat,
    Sound.CHOICE: choice,
    **{sound: partial(motif, play=play, tune=tune) for sound, (play, tune) in MOTIFS.items()},
}


def loudness(wave: Wave) -> float:
    """Of the loudest 200 ms, about as long as the ear adds up a short sound, with the K-weighting of LUFS."""
    wave = signal.lfilter((1.53084, -2.65098, 1.16908), (1, -1.66366, 0.71260), np.pad(wave, (0, RATE // 5)))
    wave = signal.lfilter((1, -2, 1), (1, -1.98917, 0.98920), wave)
    energy = np.cumsum(np.pad(wave**2, (1, 0)))
    return 10 * np.log10((energy[RATE // 5 :] - energy[: -RATE // 5]).max() / (RATE // 5)) - 0.691


def effect(sound: Sound, rng: Generator) -> Wave:
    dry = EFFECTS[sound](rng)
    wave = signal.fftconvolve(dry, echo(rng, 0.35, 0.22))[: len(dry)]
    wave = faded(band(wave, 60, 11_000), len(wave) / RATE / 5)
    target = MENU_LOUDNESS if sound.value.startswith("menu/") else EFFECT_LOUDNESS
    return wave * 10 ** ((target - loudness(wave)) / 20)


# Music: a slow waltz of 32 bars, A A' B A'', whose last bar leads back to its first.

BEAT = 0.8
# A bar's chord, from the bass up, and its tune, as note:beats. A dash is a rest.
BARS = (
    ("D2 A2 F#3 A3", "F#4:2 A4:1"),
    ("C#2 A2 E3 A3", "E4:3"),
    ("B1 B2 F#3 B3", "D4:1 E4:1 F#4:1"),
    ("F#2 C#3 F#3 A3", "C#4:2 -:1"),
    ("G2 D3 G3 B3", "D4:1 G4:1.5 F#4:0.5"),
    ("F#2 D3 F#3 A3", "F#4:2 D4:1"),
    ("E2 B2 G3 B3", "E4:1.5 F#4:0.5 G4:1"),
    ("A2 E3 A3 C#4", "E4:2 -:1"),
    ("D2 A2 F#3 A3", "F#4:2 A4:1"),
    ("C#2 A2 E3 A3", "A4:1.5 G4:0.5 E4:1"),
    ("B1 B2 F#3 B3", "D4:1 F#4:1 B4:1"),
    ("A2 D3 F#3 C4", "A4:2 -:1"),
    ("G2 D3 G3 B3", "B4:1.5 A4:0.5 G4:1"),
    ("F#2 D3 F#3 A3", "F#4:1 A4:1 D4:1"),
    ("A2 E3 G3 C#4", "E4:2 C#4:1"),
    ("D2 A2 F#3 A3", "D4:3"),
    ("B1 B2 F#3 B3", "-:1 B4:1 C#5:1"),
    ("G2 D3 G3 B3", "D5:2 B4:1"),
    ("D2 A2 F#3 A3", "A4:1.5 B4:0.5 F#4:1"),
    ("F#2 C#3 F#3 A3", "A4:3"),
    ("E2 B2 G3 B3", "-:1 G4:1 A4:1"),
    ("G2 D3 G3 B3", "B4:2 G4:1"),
    ("E2 B2 G#3 D4", "F#4:1 E4:1 G#4:1"),
    ("A2 E3 G3 C#4", "A4:2 G4:1"),
    ("D2 A2 F#3 A3", "F#4:2 A4:1"),
    ("C#2 A2 E3 A3", "E4:3"),
    ("B1 B2 F#3 B3", "D4:1 E4:1 F#4:1"),
    ("G2 D3 G3 B3", "B4:2 G4:1"),
    ("G2 D3 G3 Bb3", "G4:1.5 E4:0.5 D4:1"),
    ("A2 D3 F#3 A3", "F#4:2 D4:1"),
    ("E2 B2 G3 B3", "E4:3"),
    ("A2 E3 G3 C#4", "-:2 E4:1"),
)
# For each eight bars, the harp's beats and which note of the chord falls on each.
FIGURES = (
    ((0, 0), (1, 2), (2, 3)),
    ((0, 0), (0.5, 1), (1, 2), (2, 3)),
    ((0, 0), (0.5, 1), (1, 2), (1.5, 3), (2, 2), (2.5, 1)),
    ((0, 0), (1, 1), (1.5, 2), (2, 3)),
)


def music(rng: Generator) -> Wave:
    """Harp, felted piano and muted strings, all dark, since consonants are told apart above 1 kHz."""
    parts = []
    for bar, (chord, tune) in enumerate(BARS):
        start, notes = 3 * BEAT * bar, chord.split()
        for beat, voice in FIGURES[bar // 8]:
            force = (0.42 if voice else 0.6) * rng.uniform(0.85, 1.05)
            pluck = string(rng, notes[voice], 1.1 if voice else 1.3, 520, attack=0.008)
            parts.append((start + BEAT * beat + rng.uniform(0, 0.02), force * pluck))
        parts += [(start, 0.045 * bowed(rng, note, 3.8 * BEAT)) for note in notes[2:]]
        parts += melody(rng, tune, start, BEAT)
    return looped(rng, 3 * BEAT * len(BARS), parts)


# The tense music: the waltz's opening in D minor, nearly twice as fast, over a bass that will not move on.

TENSE_BEAT = 0.44
TENSE_BARS = (
    ("D2 A2 D3 F3", "F4:2 A4:1"),
    ("D2 A2 C#3 E3", "E4:3"),
    ("D2 A2 D3 F3", "D4:1 E4:1 F4:1"),
    ("D2 Bb2 D3 G3", "G4:2 -:1"),
    ("D2 A2 D3 F3", "F4:2 A4:1"),
    ("D2 Bb2 D3 G3", "Bb4:3"),
    ("D2 B2 F3 G#3", "G#4:2 F4:1"),
    ("A1 A2 E3 G3", "A4:2 -:1"),
    ("Bb1 Bb2 D3 F3", "-:3"),
    ("Bb1 Bb2 D3 G3", "-:1 D4:1 E4:1"),
    ("A1 A2 D3 F3", "F4:3"),
    ("A1 A2 C#3 E3", "E4:2 -:1"),
    ("Bb1 Bb2 D3 F3", "F4:2 G4:1"),
    ("Bb1 Bb2 D3 G#3", "G#4:3"),
    ("A1 A2 E3 G3", "A4:3"),
    ("A1 A2 C#3 G3", "-:1 C#4:1 E4:1"),
)


def tense_music(rng: Generator) -> Wave:
    """Damped strings in running quavers, and a drum like a heartbeat. The tune comes in after eight bars."""
    parts = []
    for bar, (chord, tune) in enumerate(TENSE_BARS * 2):
        start, notes = 3 * TENSE_BEAT * bar, chord.split()
        for quaver, voice in enumerate((0, 1, 2, 1, 3, 1)):
            pluck = string(rng, notes[voice], 0.35 if voice else 0.8, 560, attack=0.005)
            parts.append((start + TENSE_BEAT * quaver / 2, rng.uniform(0.5, 0.6) * pluck))
        parts += [(start + at, force * band(drum(rng, 62, 0.09), 40, 200)) for at, force in ((0, 0.2), (0.22, 0.13))]
        parts += [(start, 0.05 * bowed(rng, note, 3.8 * TENSE_BEAT)) for note in notes[2:]]
        parts += melody(rng, tune, start, TENSE_BEAT) if bar >= len(TENSE_BARS) // 2 else []
    return looped(rng, 3 * TENSE_BEAT * 2 * len(TENSE_BARS), parts)


def melody(rng: Generator, tune: str, start: float, beat: float) -> list[tuple[float, Wave]]:
    parts = []
    for step in tune.split():
        note, beats = step.split(":")
        lasts = beat * float(beats)
        if note != "-":
            held = string(rng, note, 2.0, 850, attack=0.01)[: round((lasts + 0.5) * RATE)]
            parts.append((start + rng.uniform(0.01, 0.03), rng.uniform(0.6, 0.72) * faded(held, 0.55)))
        start += lasts
    return parts


def looped(rng: Generator, seconds: float, parts: Sequence[tuple[float, Wave]]) -> Wave:
    # Notes and echoes that run past the end come round to the start, so the loop has no seam.
    loop = mix(2 * seconds, parts).reshape(2, -1).sum(axis=0)
    room = band(echo(rng, 2.2, 0.12), 70, 3000)
    loop = np.fft.irfft(np.fft.rfft(loop) * np.fft.rfft(room, len(loop)), len(loop))
    # The file begins at the quietest moment before the first beat, where the encoder's edges matter least.
    lead = min(range(RATE // 20, RATE // 4), key=lambda back: np.abs(loop[-back - 8 : -back + 8]).max())
    return np.roll(loop, lead) * MUSIC_PEAK / np.abs(loop).max()


PIECES = {MUSIC: music, TENSE_MUSIC: tense_music}


def write(file: Path, wave: Wave) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(file, "w", RATE, 1, "VORBIS", format="OGG", compression_level=0.3) as ogg:
        for start in range(0, len(wave), 8192):  # libsndfile crashes on one long write
            ogg.write(wave[start : start + 8192])


def draw(waves: dict[str, Wave], picture: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(18, 13), layout="constrained")
    names = [sound.value for sound in Sound]
    rows = [[*names[first : first + 5], *"....."][:5] for first in range(0, len(names), 5)]
    for name, axes in figure.subplot_mosaic([*rows, [MUSIC] * 5]).items():
        window, top = (4096, 2500) if name == MUSIC else (512, 10_000)
        hush = 1e-9 * np.random.default_rng(0).random(len(waves[name]))  # silence has no logarithm
        axes.specgram(waves[name] + hush, NFFT=window, noverlap=window * 3 // 4, Fs=RATE, vmin=-115, vmax=-40)
        axes.set(title=name, ylim=(0, top))
    figure.savefig(picture)


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesize the game's sounds and music.")
    parser.add_argument("--into", type=Path, default=Path(__file__).resolve().parents[2] / "sounds")
    parser.add_argument("--spectrograms", type=Path, help="also draw them, in this picture")
    arguments = parser.parse_args()
    waves = {}
    for name in (*(sound.value for sound in Sound), *PIECES):
        rng = np.random.default_rng(zlib.crc32(name.encode()))
        write(arguments.into / name, PIECES[name](rng) if name in PIECES else effect(Sound(name), rng))
        wave = waves[name] = soundfile.read(arguments.into / name)[0]
        print(f"{name}: {len(wave) / RATE:.2f} s, peak {np.abs(wave).max():.2f}, loudness {loudness(wave):.1f}")
    if arguments.spectrograms:
        draw(waves, arguments.spectrograms)


if __name__ == "__main__":
    main()
