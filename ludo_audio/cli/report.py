"""`doctor --report`: one file that a player can send us.

It is built from facts that are known to hold no name. Nothing is copied whole, since the log and the settings can
hold names and paths anywhere.
"""

import json
import platform
import re
import struct
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from ludo_audio import __version__
from ludo_audio.cli import log
from ludo_audio.files.writing import replacing
from ludo_audio.output.speech import Checked
from ludo_audio.settings.options import OPTIONS
from ludo_audio.settings.settings import Settings
from ludo_audio.text.words import Say, Series, Words

FILE = "ludo-audio-report.txt"
VERSION = 1

LIBRARIES = ("accessible-output2", "prismatoid", "pywin32", "appscript", "pygame-ce", "prompt_toolkit", "numpy")
_MOST_LOG_LINES = 300
# What is kept of a line of the log.
_ENTRY = re.compile(r"\d{4}-\d\d-\d\d [\d:,]+ [A-Z]+ [\w.]+:( speech output \w+: [\w-]+$| No sound)?", re.ASCII)
_FRAME = re.compile(r'  File ".*?([\w.]+\.py|)", (line \d+, in [\w<>]+)$', re.ASCII)
_EXCEPTION = re.compile(r"[\w.]+(?=:|$)", re.ASCII)


def report(
    folder: Path, settings: Settings, outputs: Mapping[str, Checked], sound_failure: str, findings: Sequence[Words]
) -> str:
    facts = {
        "version": VERSION,
        "game": __version__,
        "system": f"{platform.system()} {platform.release()} {platform.machine()}",
        "python": f"{platform.python_version()}, {8 * struct.calcsize('P')}-bit",
        "libraries": dict(_libraries()),
        "speech": {name: checked.cause.value for name, checked in outputs.items()},
        "speech_errors": {
            f"{name} {way}": _before_any_path(error)
            for name, checked in outputs.items()
            for way, error in checked.failed_ways.items()
        },
        "sound_error": _before_any_path(sound_failure),
        "findings": [name for words in findings for name in _message_names(words)],
        # An option that takes any text, such as the voice, could hold a name.
        "settings": {name: settings[name] for name, option in OPTIONS.items() if option.values},
        "log": list(_log_lines(folder / log.FILE))[-_MOST_LOG_LINES:],
    }
    return json.dumps(facts, indent=1) + "\n"


def write_report(text: str, folder: Path) -> Path:
    path = folder / FILE
    with replacing(path) as draft:
        draft.write_text(text, "utf-8")
    return path.resolve()


def _libraries() -> Iterator[tuple[str, str]]:
    for name in LIBRARIES:
        with suppress(metadata.PackageNotFoundError):
            yield name, metadata.version(name)


def _before_any_path(error: str) -> str:
    return re.sub(r"\S*[/\\].*", "...", error, flags=re.DOTALL)


def _message_names(words: object) -> Iterator[str]:
    """Which messages these are, without the names and paths that fill them."""
    if isinstance(words, Say):
        yield words.id
    parts = words.arguments.values() if isinstance(words, Say) else words.parts if isinstance(words, Series) else ()
    for part in parts:
        yield from _message_names(part)


def _log_lines(path: Path) -> Iterator[str]:
    """When and where each error happened, and its type. Its text is left out."""
    in_traceback = False
    with suppress(OSError), path.open(encoding="utf-8", errors="replace") as file:
        for line in file:
            if entry := _ENTRY.match(line):
                in_traceback = False
                yield entry[0]
            elif frame := _FRAME.match(line):
                in_traceback = True
                yield f"  {frame[1]}, {frame[2]}"
            elif in_traceback and not line.startswith(" "):
                in_traceback = False
                if exception := _EXCEPTION.match(line):
                    yield f"  {exception[0]}"
