"""The player's options and last table, kept in settings.toml. docs/settings.md describes the file."""

import errno
import os
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from ludo_audio.bots import LEVELS
from ludo_audio.files.reading import decode, read_start
from ludo_audio.files.writing import replacing, set_aside
from ludo_audio.game.codec import is_table
from ludo_audio.game.record import Seat
from ludo_audio.game.seating import rules_from
from ludo_audio.rules import PRESETS, Rules
from ludo_audio.rules.board import CORNERS
from ludo_audio.rules.options import RULE_VALUES
from ludo_audio.settings.document import MOST_BYTES, Damaged, SettingsFile
from ludo_audio.settings.options import OPTIONS, Option
from ludo_audio.text.file_faults import file_cause
from ludo_audio.text.names import clean_name, printable
from ludo_audio.text.spelling import Value
from ludo_audio.text.words import Refusal, Say, say

VERSION = 1

_NEW_FILE = f"# Ludo Audio settings. A setting that is not here has its default.\nversion = {VERSION}\n".encode()
_VERSION_LINE = re.compile(r"""(?:^|[\r\n])\ufeff?[ \t]*["']?version["']?[ \t]*[=:][ \t]*["']?(\d{1,9})""", re.I)
_SEAT_KEYS = {f"corner_{corner}_{kind}": (corner, kind) for corner in CORNERS for kind in ("person", "bot")}
_KEYS = {"version", *OPTIONS, *_SEAT_KEYS}
_MOST_NAMED = 40  # more than there are settings, yet a file of junk does not talk for an hour


class _Newer(Exception):
    """A later release wrote the file."""


class Settings:
    def __init__(self, folder: Path, report: Callable[[Say], None]) -> None:
        self.path = folder / "settings.toml"
        self._backup = folder / "settings.backup.toml"
        self._report = report
        self._said: set[str] = set()
        self._values: dict[str, Value] = {}
        self._overrides: dict[str, Value] = {}
        self._unsaved: dict[str, Value | None] = {}  # None takes the key out of the file
        self._seats: tuple[Seat, ...] | None = None
        self._backed_up = False
        try:
            self._take(self._read())
        except _Newer:
            self._report_once(say("settings-newer"))
        except OSError as error:
            # A file in the place of the folder is told when something is to be saved.
            if not isinstance(error, NotADirectoryError):
                self._report_once(say("settings-not-read", cause=file_cause(error)))

    def __getitem__(self, name: str) -> Value:
        for values in (self._overrides, self._values):
            if name in values:
                return values[name]
        default: Value = getattr(PRESETS[self.text("preset")], name) if name in RULE_VALUES else OPTIONS[name].default
        return default

    def flag(self, name: str) -> bool:
        return bool(self[name])

    def number(self, name: str) -> int:
        return int(self[name])

    def text(self, name: str) -> str:
        return str(self[name])

    @property
    def rules(self) -> Rules:
        return rules_from(self.text("preset"), {name: self[name] for name in RULE_VALUES})

    @property
    def seats(self) -> tuple[Seat, ...] | None:
        """The last table, if there has been one."""
        return self._seats

    def set(self, name: str, value: Value) -> None:
        """Holds at once; `save` writes it. A preset puts every rule back to that preset's."""
        value = _read_option(OPTIONS[name], value)
        if name == "preset":
            for rule in RULE_VALUES:
                self._values.pop(rule, None)
                self._overrides.pop(rule, None)
                self._unsaved[rule] = None
        self._overrides.pop(name, None)
        self._values[name] = self._unsaved[name] = value

    def override(self, values: Mapping[str, Value]) -> None:
        """Values for this run only. A preset among them hides the rules of the file."""
        if "preset" in values:
            self._overrides |= {rule: getattr(PRESETS[str(values["preset"])], rule) for rule in RULE_VALUES}
        self._overrides |= values

    def set_seats(self, seats: Sequence[Seat]) -> None:
        """Holds at once; `save` writes it."""
        if not is_table(seats):
            raise Refusal("settings-bad-table")
        cleaned = tuple(Seat(s.corner, "" if s.bot else clean_name(s.name), s.bot) for s in seats)
        if cleaned != self._seats:
            self._seats = cleaned
            self._unsaved |= dict.fromkeys(_SEAT_KEYS)
            self._unsaved |= {f"corner_{s.corner}_{'bot' if s.bot else 'person'}": s.bot or s.name for s in cleaned}

    def save(self) -> None:
        """Write what has changed into the file as it is now. A failure is reported once, and the next call retries."""
        try:
            if self._unsaved:
                self._write()
            if not self._backed_up:
                self._backed_up = True
                self._back_up()
        except _Newer:
            self._report_once(say("settings-newer"))
        except OSError as error:
            self._report_once(say("settings-not-saved", cause=file_cause(error)))

    def _write(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        file = self._read()
        if self.path.exists() and not os.access(self.path, os.W_OK):
            raise OSError(errno.EACCES, "replacing the file would get round its protection")
        changes = dict(self._unsaved)
        preset = PRESETS[str(changes.get("preset") or _preset_in(file))]
        for rule in RULE_VALUES:
            # Left out, it follows the preset when a person changes that by hand.
            if changes.get(rule) == getattr(preset, rule):
                changes[rule] = None
        if all(statement.key != "version" or statement.under_heading for statement in file.statements):
            changes = {"version": VERSION, **changes}
        with replacing(self.path) as draft:
            draft.write_bytes(file.changed(changes))
        self._unsaved.clear()
        self._backed_up = False

    def _back_up(self) -> None:
        with suppress(OSError, Damaged, _Newer):
            data = read_start(self.path, MOST_BYTES)
            if _parse(data).statements and not (self._backup.exists() and read_start(self._backup, MOST_BYTES) == data):
                with replacing(self._backup) as draft:
                    draft.write_bytes(data)

    def _read(self) -> SettingsFile:
        try:
            data = read_start(self.path, MOST_BYTES)
            # An editor that fails to save leaves nothing at all.
            return self._recover() if not data and self._backup.exists() else _parse(data)
        except FileNotFoundError:
            return SettingsFile(_NEW_FILE)
        except Damaged:
            return self._recover()

    def _recover(self) -> SettingsFile:
        try:
            data = read_start(self._backup, MOST_BYTES)
            file, outcome = _parse(data), say("backup-used")
        except (OSError, Damaged, _Newer):
            data, file, outcome = b"", SettingsFile(_NEW_FILE), say("backup-missing")
        try:
            name = set_aside(self.path)
        except OSError:
            self._report_once(say("settings-damaged", file=self.path.name, outcome=outcome))
            if self._unsaved:  # saving would overwrite it
                raise
            return file
        self._report(say("settings-damaged", file=name, outcome=outcome))
        if data:
            with suppress(OSError), replacing(self.path) as draft:
                draft.write_bytes(data)
        return file

    def _take(self, file: SettingsFile) -> None:
        problems = {line: say("settings-bad-line", line=line) for line in file.bad_lines}
        seats: dict[str, Seat | None] = {}
        for statement in file.statements:
            line, key, given = statement.line, statement.key, statement.value
            try:
                if statement.under_heading:
                    if key in OPTIONS or key in _SEAT_KEYS:
                        problems[line] = say("settings-under-heading", line=line)
                elif key in OPTIONS:
                    self._values.pop(key, None)
                    self._values[key] = _read_option(OPTIONS[key], given)
                elif key in _SEAT_KEYS:
                    seats[key] = None
                    as_typed = file.text[statement.value_start : statement.value_end]
                    seats[key] = _seat(key, given if isinstance(given, str) else as_typed)
            except Refusal as refusal:
                problems[line] = say("settings-bad-value", line=line, problem=refusal.reason)
        table = sorted((seat for seat in seats.values() if seat), key=lambda seat: seat.corner)
        if seats and len(table) == len(seats):
            if is_table(table):
                self._seats = tuple(table)
            else:
                line = min(statement.line for statement in file.statements if statement.key in seats)
                problems[line] = say("settings-bad-value", line=line, problem=say("settings-bad-table"))
        for line in sorted(problems)[:_MOST_NAMED]:
            self._report(problems[line])

    def _report_once(self, notice: Say) -> None:
        if notice.id not in self._said:
            self._said.add(notice.id)
            self._report(notice)


def _parse(data: bytes) -> SettingsFile:
    # The version comes first: a later format need not make sense to this reader.
    top = re.split(r"(?:^\ufeff?|[\r\n])[ \t]*\[", decode(data)[0], maxsplit=1)[0]
    if (version := _VERSION_LINE.search(top)) and int(version[1]) > VERSION:
        raise _Newer
    file = SettingsFile(data)
    if file.bad_lines and not any(statement.key in _KEYS for statement in file.statements):
        raise Damaged
    return file


def _preset_in(file: SettingsFile) -> Value:
    option = OPTIONS["preset"]
    given = [option.default, *(s.value for s in file.statements if s.key == "preset" and not s.under_heading)]
    try:
        return option.read(given[-1])
    except Refusal:
        return option.default


def _read_option(option: Option, given: object) -> Value:
    if isinstance(given, str):
        given = printable(given.strip())
        if option.values:
            # Full-width letters from an East Asian keyboard, a full stop, and "07" leave no doubt.
            given = re.sub(r"\A0+(?=\d)|(?<=\w)\.\Z", "", unicodedata.normalize("NFKC", given))
    return option.read(given)


def _seat(key: str, given: str) -> Seat:
    corner, kind = _SEAT_KEYS[key]
    if kind == "bot":
        return Seat(corner, bot=str(_read_option(Option(key, LEVELS[0], LEVELS), given)))
    return Seat(corner, clean_name(given))
