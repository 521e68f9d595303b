"""Wraps the program's folder in an installer, with NSIS."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from packaging.version import Version

from ludo_audio import __version__
from ludo_audio.cli.installer_words import INSTALLER_WORDS
from ludo_audio.files.places import MANUAL
from ludo_audio.text.messages import Messages
from tools.wine.driver import run

# NSIS's names for them. It takes the language of Windows, else a near one, else the first.
LANGUAGES = {
    "en": "English",
    "ar": "Arabic",
    "de": "German",
    "es": "Spanish",
    "fr": "French",
    "hi": "Hindi",
    "pt-BR": "PortugueseBR",
    "ru": "Russian",
}


def make_installer(program: Path, installer: Path) -> None:
    includes = {"settings": _settings(program, installer), "languages": _languages(), "removal": _removal(program)}
    with tempfile.TemporaryDirectory() as folder:
        for name, lines in includes.items():
            Path(folder, f"{name}.nsh").write_text("\n".join(lines), "utf-8-sig")
        run("makensis", "-V2", "-WX", shutil.copy(Path(__file__).with_suffix(".nsi"), folder))


def nsis_licence() -> dict[str, bytes]:
    """Beside the program on Windows, and under `share` on Linux."""
    folder = Path(shutil.which("makensis") or "").resolve().parent
    found = (*folder.glob("COPYING"), *folder.parent.glob("share/*/nsis/[Cc][Oo][Pp][Yy]*"))
    return {file.name: file.read_bytes() for file in found}


def _quoted(text: object) -> str:
    return str(text).replace("$", "$$").replace('"', '$\\"')


def _settings(program: Path, installer: Path) -> Iterator[str]:
    if sys.platform != "win32":
        yield "Target amd64-unicode"  # a 64-bit Wine can run no other, and NSIS for Windows does not have this one
    yield f'OutFile "{installer}"'
    defined = {
        "PROGRAM": program,
        "MANUAL": MANUAL,
        "VERSION": __version__,
        "FOUR_NUMBERS": ".".join(map(str, (*Version(__version__).release, 0, 0, 0)[:4])),
        "KILOBYTES": sum(file.stat().st_size for file in program.rglob("*") if file.is_file()) // 1024,
    }
    yield from (f'!define {name} "{value}"' for name, value in defined.items())


def _sentences() -> Iterator[tuple[str, dict[str, str]]]:
    messages = Messages()
    for code, language in LANGUAGES.items():
        messages.use(code)
        yield language, {name: _quoted(messages.text(words)) for name, words in INSTALLER_WORDS.items()}


def _languages() -> Iterator[str]:
    for language, sentences in _sentences():
        yield f'!insertmacro MUI_LANGUAGE "{language}"'
        yield from (f'LangString {name} ${{LANG_{language.upper()}}} "{text}"' for name, text in sentences.items())


def _removal(program: Path) -> Iterator[str]:
    for folder, _, files in os.walk(program, topdown=False):
        place = PureWindowsPath(Path(folder).relative_to(program))
        yield from (f'Delete "$INSTDIR\\{_quoted(place / file)}"' for file in files)
        if place.parts:
            yield f'RMDir "$INSTDIR\\{_quoted(place)}"'
    # In every language, since that of Windows may have changed.
    for _, sentences in _sentences():
        for name in ("DoctorShortcut", "ManualShortcut"):
            yield f'Delete "$SMPROGRAMS\\${{NAME}}\\{sentences[name]}.lnk"'
