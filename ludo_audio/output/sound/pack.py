"""Which file plays for each sound: the player's own where it is usable, else the game's."""

import logging
import os
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path, PurePosixPath

from ludo_audio.files.places import shipped
from ludo_audio.narration.cues import MUSIC, TENSE_MUSIC, Sound
from ludo_audio.output.sound.formats import RATES, CutShort, OddRate, measure
from ludo_audio.text.names import printable
from ludo_audio.text.words import Say, one_of, say

log = logging.getLogger(__name__)

ENDINGS = (".ogg", ".wav", ".mp3", ".flac")  # in order of preference
LARGEST_FILE = 30  # megabytes
LONGEST_EFFECT = 10  # seconds: effects are held in memory, decoded
MOST_FILES = 2000
DEEPEST = 3  # folders; this also ends a loop of links
STRAYS_NAMED = 5
NOT_SOUNDS = (".txt", ".md", ".ini", ".db", "readme", "license", "licence")  # notes, and what Windows leaves about

# Takes a sound's name, a file and its format, and raises if it cannot be played.
Loader = Callable[[str, Path, str], None]


def _without_ending(name: str) -> str:
    return str(PurePosixPath(name).with_suffix("")).casefold()


class SoundPack:
    """`fault` hears once of each file that cannot be used."""

    def __init__(self, folder: Path, fault: Callable[[Say], None]) -> None:
        self._folder = folder
        self._fault = fault
        self._files: dict[str, list[Path]] = {
            _without_ending(name): [] for name in (MUSIC, TENSE_MUSIC, *(sound.value for sound in Sound))
        }
        if not os.path.lexists(folder):
            return
        strays = []
        for file in list(islice(self._walk(folder, DEEPEST), MOST_FILES)):
            rivals = self._files.get(_without_ending(file.relative_to(folder).as_posix()))
            if rivals is not None and file.suffix.lower() in ENDINGS:
                rivals.append(file)
                rivals.sort(key=lambda rival: ENDINGS.index(rival.suffix.lower()))
            else:
                strays.append(file)
        for file in strays[:STRAYS_NAMED]:
            if _without_ending(file.relative_to(folder).as_posix()) in self._files:
                fault(say("pack-other-format", file=self._spoken(file), formats=one_of(end[1:] for end in ENDINGS)))
            else:
                fault(say("pack-unknown", file=self._spoken(file)))
        if len(strays) > STRAYS_NAMED:
            fault(say("pack-more-unknown", count=len(strays) - STRAYS_NAMED))

    def load(self, name: str, loader: Loader, longest: float) -> bool:
        """Gives `loader` the best usable file for `name`, and says whether there was one."""
        for file in self._files[_without_ending(name)]:
            fault = self._try(name, file, loader, longest)
            if fault is None:
                return True
            self._fault(fault)
        try:
            loader(name, shipped("sounds") / name, "ogg")
        except Exception:
            log.info("Cannot play %r", name, exc_info=True)
            self._fault(say("sound-missing", file=name))
            return False
        return True

    def _try(self, name: str, file: Path, loader: Loader, longest: float) -> Say | None:
        spoken = self._spoken(file)
        try:
            if not file.is_file():  # reading a named pipe would never end
                return say("pack-unreadable", file=spoken)
            if file.stat().st_size > LARGEST_FILE * 1_000_000:
                return say("pack-too-large", file=spoken, megabytes=LARGEST_FILE)
            content = file.read_bytes()
        except OSError:
            return say("pack-unreadable", file=spoken)
        if not content:
            return say("pack-empty", file=spoken)
        try:
            kind, seconds = measure(content)
            if not seconds:
                return say("pack-empty", file=spoken)
            if seconds > longest:
                return say("pack-too-long", file=spoken, seconds=longest)
            loader(name, file, kind)
        except OddRate:
            return say("pack-odd-rate", file=spoken, least=RATES[0], most=RATES[-1])
        except CutShort:
            return say("pack-cut-short", file=spoken)
        except Exception:  # whatever a decoder makes of a stranger's file, the other sounds still play
            log.info("Cannot play %r", file, exc_info=True)
            return say("pack-damaged", file=spoken)
        return None

    def _walk(self, folder: Path, depth: int) -> Iterator[Path]:
        try:
            entries = sorted(folder.iterdir())
        except OSError:
            self._fault(say("pack-folder-unreadable", folder=self._spoken(folder)))
            return
        for entry in entries:
            if entry.name.startswith(".") or entry.name.lower().endswith(NOT_SOUNDS):
                continue
            if not os.path.isdir(entry) or entry.suffix.lower() in ENDINGS:
                yield entry
            elif depth:
                yield from self._walk(entry, depth - 1)

    def _spoken(self, path: Path) -> str:
        return printable(path.name if path == self._folder else path.relative_to(self._folder).as_posix())
