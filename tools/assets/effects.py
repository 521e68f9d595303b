"""The short sounds: those of the game and the menus, and the rivals' motifs."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.random import Generator
from scipy import signal

from ludo_audio.narration.cues import Sound
from tools.assets.instruments import RATE, Wave, band, bell, drum, echo, faded, marimba, mix, reed, string, wood

EFFECT_LOUDNESS, MENU_LOUDNESS = -22.0, -26.0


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
