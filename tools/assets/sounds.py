"""Synthesize every file under sounds/, from models of struck and plucked things.

    python -m tools.assets.sounds [--into FOLDER] [--spectrograms PICTURE.png]

Every sound has its own seed, so changing one leaves the others alone. The tuned sounds and the music are all in or
near D major, so that they agree when they overlap.
"""

import argparse
import zlib
from pathlib import Path

import numpy as np
import soundfile

from ludo_audio.narration.cues import MUSIC, Sound
from tools.assets.effects import effect, loudness
from tools.assets.instruments import RATE, Wave
from tools.assets.music import PIECES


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
