"""The shipped sounds, as they decode."""

from itertools import combinations

import numpy as np
import pytest
import soundfile

from ludo_audio.files.places import shipped
from ludo_audio.narration.cues import MUSIC, TENSE_MUSIC, Sound
from ludo_audio.output.sound.formats import measure
from tests.recording import RATE, Wave, correlate, shipped_wave

FOLDER = shipped("sounds")
NAMES = [MUSIC, TENSE_MUSIC, *(sound.value for sound in Sound)]


def power(wave: Wave) -> tuple[Wave, Wave]:
    return np.fft.rfftfreq(len(wave), 1 / RATE), np.abs(np.fft.rfft(wave)) ** 2


def loudest_moment(wave: Wave) -> float:
    """Decibels, over 200 ms."""
    span = RATE // 5
    energy = np.cumsum(np.pad(wave, (1, span)) ** 2)
    return 10 * np.log10((energy[span:] - energy[:-span]).max() / span)


def test_the_folder_is_small_and_holds_just_the_games_sounds() -> None:
    files = [file for file in FOLDER.rglob("*") if file.is_file()]
    assert sorted(file.relative_to(FOLDER).as_posix() for file in files) == sorted(NAMES)
    assert sum(file.stat().st_size for file in files) < 1_500_000


@pytest.mark.parametrize("name", NAMES)
def test_each_file_is_whole_mono_vorbis(name: str) -> None:
    about = soundfile.info(FOLDER / name)
    assert (about.subtype, about.samplerate, about.channels) == ("VORBIS", RATE, 1)
    assert measure((FOLDER / name).read_bytes()) == ("ogg", pytest.approx(about.duration))


@pytest.mark.parametrize("sound", Sound)
def test_an_effect_is_prompt_and_short_and_dies_away(sound: Sound) -> None:
    wave = shipped_wave(sound.value)
    assert np.abs(wave[: RATE // 50]).max() > 0.03
    assert np.abs(wave[-20:]).max() < 0.002
    assert len(wave) / RATE <= {Sound.ROLL: 0.45, Sound.VICTORY: 3}.get(sound, 0.8)


@pytest.mark.parametrize("name", [MUSIC, TENSE_MUSIC])
def test_no_effect_clips_on_top_of_the_music(name: str) -> None:
    sharpest = max(np.abs(shipped_wave(sound.value)).max() for sound in Sound)
    assert sharpest + np.abs(shipped_wave(name)).max() < 0.9


@pytest.mark.parametrize("sound", Sound)
def test_effects_are_matched_in_level_with_the_menus_softer(sound: Sound) -> None:
    level = -27 if sound.value.startswith("menu/") else -22.5
    assert loudest_moment(shipped_wave(sound.value)) == pytest.approx(level, abs=2.5)


def test_no_two_effects_are_alike() -> None:
    waves = {sound: shipped_wave(sound.value) / np.linalg.norm(shipped_wave(sound.value)) for sound in Sound}
    for one, other in combinations(Sound, 2):
        assert np.abs(correlate(waves[one], waves[other])).max() < 0.3, (one, other)


@pytest.mark.parametrize(("sound", "way"), [(Sound.HOME, 1), (Sound.CAPTURE, -1)])
def test_home_rises_and_capture_falls(sound: Sound, way: int) -> None:
    pitches = []
    for start in (0.01, 0.17, 0.33):
        hertz, strength = power(shipped_wave(sound.value)[round(start * RATE) :][: RATE // 20])
        pitches.append(hertz[strength.argmax()])
    assert list(np.sign(np.diff(pitches))) == [way, way]


@pytest.mark.parametrize(("name", "seconds"), [(MUSIC, 60), (TENSE_MUSIC, 40)])
def test_the_music_is_long_and_even_and_below_the_consonants(name: str, seconds: int) -> None:
    music = shipped_wave(name)
    assert len(music) >= seconds * RATE
    levels = 20 * np.log10(music[: len(music) // (2 * RATE) * 2 * RATE].reshape(-1, 2 * RATE).std(axis=1))
    assert -34 < levels.min() < levels.max() < -22
    hertz, strength = power(music)
    assert strength[hertz > 1000].sum() < 0.01 * strength.sum()


@pytest.mark.parametrize("name", [MUSIC, TENSE_MUSIC])
def test_the_music_loops_with_no_click_and_no_gap(name: str) -> None:
    music = shipped_wave(name)
    before, after = music[-RATE // 20 :], music[: RATE // 20]
    assert abs(after[0] - before[-1]) < np.diff(music).std()
    assert before.std() > 0.003
    assert 0.5 < after.std() / before.std() < 2
