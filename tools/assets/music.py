"""The scores of the two loops of music, and how they are played."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from ludo_audio.narration.cues import MUSIC, TENSE_MUSIC
from tools.assets.instruments import RATE, Wave, band, bowed, drum, echo, faded, mix, string

MUSIC_PEAK = 0.27  # with the sharpest effect on top, still under full scale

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
