"""Which languages there are, and which one the player means."""

import os
import sys
from collections.abc import Iterable, Iterator
from glob import glob
from pathlib import Path

from ludo_audio.files.places import shipped
from ludo_audio.text.catalogue import ftl_files

ENGLISH = "en"


def find_languages(data_folder: Path | None) -> dict[str, list[Path]]:
    """The folders of each language code: ours first, then the player's."""
    found: dict[str, list[Path]] = {}
    for root in (shipped("locales"), *([data_folder / "locales"] if data_folder else [])):
        for name in sorted(glob("*", root_dir=root)):
            if ftl_files(root / name):
                found.setdefault(tidy(name), []).append(root / name)
    return found


def tidy(code: str) -> str:
    """`pt_br.UTF-8` is `pt-BR`."""
    language, *rest = code.strip().split(".")[0].split("@")[0].replace("_", "-").split("-")
    return "-".join([language.lower(), *(part.title() if len(part) == 4 else part.upper() for part in rest)])


def match(code: str, known: Iterable[str]) -> str | None:
    """The very code, else the same language as spoken elsewhere."""
    wanted = tidy(code)
    kin = [other for other in known if other.split("-")[0] == wanted.split("-")[0]]
    return wanted if wanted in kin else min(kin, key=len, default=None)


def system_language(known: Iterable[str]) -> str:
    return next((found for code in _system_codes() if (found := match(code, known))), ENGLISH)


def _system_codes() -> Iterator[str]:
    yield from filter(None, os.environ.get("LANGUAGE", "").split(":"))
    if chosen := next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None):
        yield chosen
    elif sys.platform == "win32":
        import ctypes
        import locale

        yield locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ENGLISH)
