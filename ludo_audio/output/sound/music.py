"""Which of the two pieces of music plays, and the fade from one to the other."""

import math
from pathlib import Path

from ludo_audio.files.places import shipped
from ludo_audio.narration.cues import MUSIC, TENSE_MUSIC
from ludo_audio.output.sound.device import Device
from ludo_audio.output.sound.pack import SoundPack

FADE = 0.8  # seconds


class Music:
    """A pack's own music is never changed for the game's tense piece, which would not go with it."""

    def __init__(self, pack: SoundPack, device: Device) -> None:
        self._device, self._playing = device, MUSIC
        self._files: dict[str, tuple[Path, str]] = {}
        self._fading_since: float | None = None
        if pack.load(MUSIC, self._load, math.inf):
            pack.load(TENSE_MUSIC, self._load, math.inf)  # now, so that a fault is told at the start
            self._load(MUSIC, *self._files[MUSIC])
        own = {name for name, (file, _) in self._files.items() if file != shipped("sounds") / name}
        self._can_tighten = TENSE_MUSIC in self._files and own != {MUSIC}

    @property
    def fading(self) -> bool:
        return self._fading_since is not None

    def move(self, now: float, *, tense: bool) -> float:
        """Goes on towards the piece that is wanted, and returns the share of its volume that the music has now."""
        wanted = TENSE_MUSIC if tense and self._can_tighten else MUSIC
        if wanted != self._playing:
            if self._fading_since is None:
                self._fading_since = now
            if (share := 1 - (now - self._fading_since) / FADE) > 0:
                return share
            self._load(wanted, *self._files[wanted])
        self._playing, self._fading_since = wanted, None
        return 1.0

    def _load(self, name: str, file: Path, kind: str) -> None:
        self._device.load_music(name, file, kind)
        self._files[name] = file, kind
