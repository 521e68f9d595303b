"""Record which English each translation was made from: python -m tools.check.translations [MESSAGE ...]

Alone, it records the messages that have no record yet, and lists those whose English has changed since theirs.
Name those once their translations have been checked.
"""

import argparse
import hashlib
import re
import sys
from collections.abc import Collection, Mapping
from pathlib import Path

from ludo_audio.text.catalogue import Definition, read_entries
from ludo_audio.text.catalogue_check import is_part

ROOT = Path(__file__).resolve().parents[2]
COMMAND = "python -m tools.check.translations"


def languages(root: Path = ROOT) -> list[str]:
    return sorted(folder.name for folder in (root / "locales").iterdir() if folder.is_dir() and folder.name != "en")


def english(root: Path = ROOT) -> dict[str, str]:
    """A fingerprint of each message with its parts. Comments, line breaks and the file that it is in do not count."""
    entries = {entry.id: entry for entry in read_entries(root / "locales" / "en")}
    return {
        name: hashlib.sha256(" ".join(_with_parts(name, entries).split()).encode()).hexdigest()[:6]
        for name in entries
        if not is_part(name)
    }


def _with_parts(name: str, entries: Mapping[str, Definition]) -> str:
    names = [name]
    for known in names:  # which grows
        used = dict.fromkeys(re.findall(r"\{\s*(-?[A-Za-z][\w-]*)", entries[known].source))
        names += [part for part in used if part in entries and is_part(part) and part not in names]
    return " ".join(entries[known].source for known in names)


def _file(code: str, root: Path) -> Path:
    return root / "tests" / "translated" / f"{code}.txt"


def record(code: str, root: Path = ROOT) -> dict[str, set[str]]:
    """A merge keeps the lines of both sides, so a message can have several."""
    found: dict[str, set[str]] = {}
    for line in _file(code, root).read_text("utf-8").splitlines() if _file(code, root).exists() else ():
        name, _, fingerprint = line.partition(" ")
        found.setdefault(name, set()).add(fingerprint)
    return found


def faults(code: str, root: Path = ROOT) -> list[str]:
    """Each with the command that mends it."""
    now, known = english(root), record(code, root)
    new = sorted(now.keys() - known.keys())
    changed = sorted(name for name in now.keys() & known.keys() if now[name] not in known[name])
    told = []
    if new:
        told.append(f"{code} has no record yet of {', '.join(new)}. Once they are translated, run: {COMMAND}")
    if changed:
        mend = f"{COMMAND} --language {code} {' '.join(changed)}"
        told.append(f"The English has changed since {code} was translated. Check these messages, then run: {mend}")
    return told


def mark(code: str, checked: Collection[str], root: Path = ROOT) -> None:
    """Records the `checked` messages and the new ones, if the language has them. Those that are gone are dropped."""
    known, translated = record(code, root), {entry.id for entry in read_entries(root / "locales" / code)}
    lines = []
    for name, now in sorted(english(root).items()):
        if name in translated:
            before = known.get(name, {now})
            lines.append(f"{name} {now if name in checked or now in before else min(before)}\n")
    _file(code, root).parent.mkdir(parents=True, exist_ok=True)
    _file(code, root).write_text("".join(lines), "utf-8", newline="\n")


def main() -> int:
    parser = argparse.ArgumentParser(prog=COMMAND, description=__doc__)
    parser.add_argument("messages", nargs="*", metavar="MESSAGE", help="whose translation fits today's English")
    parser.add_argument("--language", action="append", choices=languages(), help="only this one; it can be repeated")
    given = parser.parse_args()
    if unknown := sorted(set(given.messages) - english().keys()):
        parser.error(f"no such message: {', '.join(unknown)}")
    left = []
    for code in given.language or languages():
        mark(code, given.messages)
        left += faults(code)
    print("\n".join(left) or "Each of these translations was made from today's English.")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
