"""The options in force, the keys and the last table. docs/developing/settings.md describes them and their file."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from ludo_audio.bots.levels import BOTS
from ludo_audio.game.codec import is_table
from ludo_audio.game.record import Seat
from ludo_audio.game.seating import rules_from
from ludo_audio.rules import PRESETS, Rules
from ludo_audio.rules.board import CORNERS
from ludo_audio.rules.options import RULE_VALUES
from ludo_audio.settings.document import Document
from ludo_audio.settings.file import SettingsFile
from ludo_audio.settings.keys import ADDED_COMMANDS, DEFAULT_CHOICE, KeyMap, key_name, moved_key, read_key, with_key
from ludo_audio.settings.options import OPTIONS
from ludo_audio.text.names import clean_name, printable
from ludo_audio.text.spelling import Value, read_value
from ludo_audio.text.words import Refusal, Say, say

_SEAT_KEYS = {f"corner_{corner}_{kind}": (corner, kind) for corner in CORNERS for kind in ("person", "bot")}
_COMMAND_KEYS = {f"key_{command}": command for command in DEFAULT_CHOICE}
_KEYS = {*OPTIONS, *_SEAT_KEYS, *_COMMAND_KEYS}
# Files and scripts from before `voice_speed` name only a pace, and it keeps the speed that it gave then.
_SPEED_OF_A_PACE_ALONE = 525
_MOST_NAMED = 40  # mistakes, so that a file of junk does not talk for an hour


class Settings:
    def __init__(self, folder: Path, report: Callable[[Say], None]) -> None:
        self._file = SettingsFile(folder, _KEYS, report)
        self.path = self._file.path
        self._values: dict[str, Value] = {}
        self._overrides: dict[str, Value] = {}
        self._unsaved: dict[str, Value | None] = {}  # None takes the key out of the file
        self._seats: tuple[Seat, ...] | None = None
        self._choice, self.keys = DEFAULT_CHOICE, KeyMap.chosen(DEFAULT_CHOICE)
        if document := self._file.load():
            problems = self._take(document)
            for line in sorted(problems)[:_MOST_NAMED]:
                report(problems[line])

    def __getitem__(self, name: str) -> Value:
        for values in (self._overrides, self._values):
            if name in values:
                return values[name]
        if name == "voice_speed" and "pace" in self._overrides | self._values:
            return _SPEED_OF_A_PACE_ALONE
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
        value = OPTIONS[name].read(printable(value.strip()) if isinstance(value, str) else value)
        if name == "pace":
            self.set("voice_speed", self["voice_speed"])  # or one step of the pace would change both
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

    def set_key(self, command: str, key: str) -> None:
        """Holds at once; `save` writes it. A command that had this key gets the other's old one."""
        self._choose_keys(with_key(self._choice, command, key), self._choice)

    def reset_keys(self) -> None:
        self._choose_keys(DEFAULT_CHOICE, self._choice)
        self._unsaved |= dict.fromkeys(_COMMAND_KEYS)

    def _choose_keys(self, choice: Mapping[str, str], stored: Mapping[str, str]) -> None:
        self._choice, self.keys = choice, KeyMap.chosen(choice)
        for command, key in choice.items():
            if key != stored[command]:
                written = {"": "none", " ": "space"}.get(key, key)
                self._unsaved[f"key_{command}"] = None if key == DEFAULT_CHOICE[command] else written

    def save(self) -> None:
        """Write what has changed into the file as it is now. A failure is reported once, and the next call retries."""
        if not self._unsaved or self._file.save(self._changes):
            self._unsaved.clear()
            self._file.back_up()

    def _changes(self, document: Document) -> dict[str, Value | None]:
        """A rule at its preset's value is left out, so that it follows when a person changes the preset by hand."""
        preset = OPTIONS["preset"].default
        with suppress(Refusal):
            preset = OPTIONS["preset"].read(self._unsaved.get("preset") or document.get("preset"))
        usual = {rule: getattr(PRESETS[str(preset)], rule) for rule in RULE_VALUES}
        return {key: None if value == usual.get(key) else value for key, value in self._unsaved.items()}

    def _take(self, document: Document) -> dict[int, Say]:
        """Takes the values that are good, and returns what is wrong with each other line."""
        problems = {line: say("settings-bad-line", line=line) for line in document.bad_lines}
        for found in document.under_headings:
            if found.key in _KEYS:
                problems[found.line] = say("settings-under-heading", line=found.line)
        seats: dict[str, Seat | None] = {}
        keys: dict[str, tuple[int, str]] = {}
        for line, key, given, *_ in document.assignments:
            try:
                if key in OPTIONS:
                    self._values.pop(key, None)
                    self._values[key] = OPTIONS[key].read(printable(given.strip()))
                elif key in _SEAT_KEYS:
                    seats[key] = None
                    seats[key] = _seat(key, given)
                elif key in _COMMAND_KEYS:
                    keys.pop(_COMMAND_KEYS[key], None)
                    keys[_COMMAND_KEYS[key]] = line, read_key(key, printable(given))
                elif key != "version":
                    problems[line] = _unknown(line, key)
            except Refusal as refusal:
                problems[line] = say("settings-bad-value", line=line, problem=refusal.reason)
        table = sorted((seat for seat in seats.values() if seat), key=lambda seat: seat.corner)
        if seats and len(table) == len(seats):
            if is_table(table):
                self._seats = tuple(table)
            else:
                line = min(found.line for found in document.assignments if found.key in seats)
                problems[line] = say("settings-bad-value", line=line, problem=say("settings-bad-table"))
        return problems | self._take_keys(keys)

    def _take_keys(self, rows: Mapping[str, tuple[int, str]]) -> dict[int, Say]:
        """Of two commands with one key the later line wins. The outcome is saved, so a clash is told only once."""
        own = {command: key for command, (_, key) in rows.items()}
        choice = {**DEFAULT_CHOICE, **{c: "" for c in ADDED_COMMANDS if DEFAULT_CHOICE[c] in own.values()}}
        wanted = choice | own
        for command, (_, key) in rows.items():
            choice = with_key(choice, command, key)
        self._choose_keys(choice, wanted)
        lines = {key: line for line, key in rows.values()}
        return {
            lines[key]: say("key-clash", line=lines[key], key=key_name(key), outcome=moved_key(self.keys, command))
            for command, key in wanted.items()
            if key != choice[command]
        }


def _unknown(line: int, key: str) -> Say:
    from difflib import get_close_matches  # only a mistake needs it, and the first word is waiting

    name = printable(key[:40])
    if near := get_close_matches(name, _KEYS, n=1):
        return say("settings-misspelt", line=line, option=name, nearest=near[0])
    return say("settings-unknown", line=line, option=name)


def _seat(key: str, given: str) -> Seat:
    corner, kind = _SEAT_KEYS[key]
    if kind == "bot":
        return Seat(corner, bot=str(read_value(key, printable(given), BOTS)))
    return Seat(corner, clean_name(given))
