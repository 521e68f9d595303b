"""The Options menu: a row for each option, or for a group of them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ludo_audio.rules import PRESETS
from ludo_audio.settings.options import OPTIONS, Option
from ludo_audio.text.spelling import AUTOMATIC, Value
from ludo_audio.text.words import Say, Words, say, sentences
from ludo_audio.ui.devices import Devices
from ludo_audio.ui.menu import Item, Menu, Setting
from ludo_audio.ui.menus.fitting import Fitting
from ludo_audio.ui.menus.key_choice import KeysMenu
from ludo_audio.ui.screens import Screens

_ROWS = [option for option in OPTIONS.values() if option.in_menu]

GROUPS = list(dict.fromkeys(option.group for option in _ROWS if option.group))


def label_of(option: Option) -> Say:
    return say(f"option-{option.name.replace('_', '-')}")


def value_name(value: str) -> Say:
    return say(f"value-{value.replace('_', '-')}")


class OptionsMenu(Menu):
    def __init__(self, screens: Screens, devices: Devices, *, in_game: bool = False, group: str = "") -> None:
        super().__init__(screens, say(f"group-{group}" if group else "options"))
        self._group, self._options = group, [option for option in _ROWS if option.group == group]
        self._devices, self._settings, self._in_game = devices, devices.settings, in_game

    def items(self) -> Sequence[Item]:
        rows = [self._row(option) for option in self._options]
        if self._group:
            return rows
        groups = [Item(say(f"group-{group}"), partial(self._open_group, group)) for group in GROUPS]
        keys = Item(say("change-keys"), lambda: self.screens.open(KeysMenu(self.screens, self._settings)))
        return [*rows, *groups, keys]

    def _open_group(self, group: str) -> None:
        self.screens.open(OptionsMenu(self.screens, self._devices, in_game=self._in_game, group=group))

    def _row(self, option: Option) -> Item:
        row = Setting(
            self.screens,
            label_of(option),
            self._settings[option.name],
            self._values(option),
            partial(self._name, option),
            partial(self._change, option),
            say(f"{label_of(option).id}-help"),
        ).item()
        if option.name == "voice_speed":
            return replace(row, run=lambda: self.screens.open(Fitting(self.screens, self._settings)))
        return row

    def _values(self, option: Option) -> list[Value]:
        speech, now = self._devices.speech, self._settings[option.name]
        values: list[Value]
        if option.name == "language":
            values = [AUTOMATIC, *self.screens.queue.messages.folders]
        elif option.name == "voice":
            # Listing the voices stalls Speech Dispatcher for a second, so only those who come to this row wait.
            values = [AUTOMATIC, *(speech.voices() if speech and self.index == self._options.index(option) else ())]
        elif option.name == "speech":
            values = [AUTOMATIC, *(speech.available() if speech else ()), "off"]
        elif isinstance(option.values, range):
            values = [value for value in option.values if value % option.step == 0 or value == now]
        else:
            values = list(option.values)
        # The settings file may hold a value that this machine does not offer.
        return values if now in values else [*values, now]

    def _name(self, option: Option, value: Value) -> Words:
        messages = self.screens.queue.messages
        if isinstance(value, bool):
            return say("value-on" if value else "value-off")
        if isinstance(value, int):
            if option.name == "voice_speed":
                return say("value-words-a-minute", count=value)
            if option.name.endswith("volume"):
                return say("value-percent", percent=value)
            return str(value) if value else say("value-own-rate" if option.name == "rate" else "value-off")
        if not option.values and value != AUTOMATIC:
            return messages.own_name(value) if option.name == "language" and value in messages.folders else value
        name = value_name(value)
        changed = option.name == "preset" and value == self._settings["preset"] and self._rules_are_changed()
        return say("value-changed-preset", preset=name) if changed else name

    def _rules_are_changed(self) -> bool:
        return self._settings.rules != PRESETS[self._settings.text("preset")]

    def _change(self, option: Option, value: Value) -> Words | None:
        settings, speech = self._settings, self._devices.speech
        undoes_changes = option.name == "preset" and self._rules_are_changed()
        settings.set(option.name, value)
        is_rule = option.is_rule or option.name == "preset"
        remarks = (
            (undoes_changes, "preset-undid-changes"),
            (is_rule and not settings.rules.playable, "rules-unplayable"),
            (is_rule and self._in_game, "rule-holds-from-next-game"),
            (option.name == "speech" and value == "off", "speech-is-off"),
            (option.name in ("rate", "voice") and not (speech and speech.has_rate), "set-in-screen-reader"),
            (option.name.endswith("volume") and settings.flag("muted"), "sound-is-muted"),
        )
        told = [say(message) for applies, message in remarks if applies]
        return sentences(*told) if told else None
