"""The change to the tense music and back, with the real mixer."""

import numpy as np
import pytest

from ludo_audio.narration.cues import MUSIC, TENSE_MUSIC
from tests.output.sound.test_mixer import Stage
from tests.recording import RATE, correlate, shipped_wave

SCRIPT = """
    configure(music=100)
    assert mixer.check(30)
    for tense in {changes}:
        mixer.tighten(tense)
        tell(wait(1.6))
    tell(reports)
"""


def last_moments(stage, *changes):
    *ends, reports = stage.run(SCRIPT.format(changes=changes))
    assert reports == []
    samples = stage.recording().samples.mean(axis=1)
    return [samples[: round(end * RATE)][-RATE // 4 :] for end in ends]


def test_the_music_tightens_and_comes_back(tmp_path):
    def likeness(heard, name):
        piece = shipped_wave(name)[: 3 * RATE]
        energy = correlate(piece**2, np.ones(len(heard))) * (heard @ heard)
        return (correlate(piece, heard) / np.sqrt(np.maximum(energy, 1e-6))).max()

    tense, calm = last_moments(Stage(tmp_path), True, False)
    assert min(likeness(tense, TENSE_MUSIC), likeness(calm, MUSIC)) > 0.99
    assert likeness(tense, MUSIC) < 0.9


@pytest.mark.parametrize(("files", "hertz"), [({MUSIC: 2000}, 2000), ({MUSIC: 2000, TENSE_MUSIC: 3000}, 3000)])
def test_a_packs_music_changes_only_for_the_packs_own_tense_piece(tmp_path, files, hertz):
    stage = Stage(tmp_path)
    for name, pitch in files.items():
        stage.put(name, pitch, seconds=3)
    (heard,) = last_moments(stage, True)
    assert np.fft.rfftfreq(len(heard), 1 / RATE)[np.abs(np.fft.rfft(heard)).argmax()] == pytest.approx(hertz, abs=10)
