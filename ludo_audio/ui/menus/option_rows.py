"""The row of each option, for every menu that offers one."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from ludo_audio.output.speech.base import USUAL_RATE
from ludo_audio.rules import PRESETS
from ludo_audio.settings.options import SPEEDS, Option
from ludo_audio.text.spelling import AUTOMATIC, Value, option_name, value_name
from ludo_audio.text.words import Words, say, sentences
from ludo_audio.ui.devices import Devices
from ludo_audio.ui.menu import Item, Setting
from ludo_audio.ui.menus.fitting import Fitting
from ludo_audio.ui.screens import Screens

_OWN_MIX = "own-mix"


class OptionRows:
    def __init__(self, screens: Screens, devices: Devices, *, in_game: bool = False) -> None:
        self._screens, self._devices, self._settings, self._in_game = screens, devices, devices.settings, in_game

    def row(self, option: Option, *, chosen: bool = False) -> Item:
        row = Setting(
            self._screens,
            option_name(option.name),
            self._settings[option.name],
            self._values(option, chosen),
            partial(self._name, option),
            partial(self._change, option),
            say(f"{option_name(option.name).id}-help"),
            lambda value: say(f"about-{value}") if option.name == "preset" else None,
        ).item()
        if option.name == "voice_speed":
            return replace(row, run=lambda: self._screens.open(Fitting(self._screens, self._settings)))
        return replace(row, added=option.added)

    def speed(self) -> Item:
        def change(speed: str) -> None:
            for name, value in SPEEDS.get(speed, {}).items():
                self._settings.set(name, value)

        in_force = (speed for speed, values in SPEEDS.items() if self._all_set(values))
        now = next(in_force, _OWN_MIX)
        row = Setting(
            self._screens,
            say("game-speed"),
            now,
            list(SPEEDS) if now in SPEEDS else ["slow", "normal", now, "fast", "fastest"],
            lambda speed: say(f"speed-{speed}"),
            change,
            say("game-speed-help"),
            lambda speed: say(f"about-{speed}") if speed in SPEEDS else None,
        )
        return replace(row.item(), added=True)

    def _all_set(self, values: Mapping[str, str]) -> bool:
        return all(self._settings[name] == value for name, value in values.items())

    def _values(self, option: Option, chosen: bool) -> list[Value]:
        speech, now = self._devices.speech, self._settings[option.name]
        values: list[Value]
        if option.name == "language":
            values = [AUTOMATIC, *self._screens.queue.messages.folders]
        elif option.name == "voice":
            # Listing the voices stalls Speech Dispatcher for a second, so only those who come to this row wait.
            values = [AUTOMATIC, *(speech.voices() if speech and chosen else ())]
        elif option.name == "speech":
            values = [AUTOMATIC, *(speech.available() if speech else ()), "off"]
        elif option.name == "rate" and not self._screens.scripted:
            # The voice's own rate stands where its speed belongs, so that each arrow takes one step from what is heard.
            own = speech.own_rate if speech else USUAL_RATE
            rates = [rate for rate in map(int, option.values) if rate != own or rate == now]
            values = [*sorted(rates, key=lambda rate: rate or own)]
        elif isinstance(option.values, range):
            values = [value for value in option.values if value % option.step == 0 or value == now]
        else:
            values = list(option.values)
        # The settings file may hold a value that this machine does not offer.
        return values if now in values else [*values, now]

    def _name(self, option: Option, value: Value) -> Words:
        messages = self._screens.queue.messages
        if option.name == "voice_speed":
            return say("value-words-a-minute", count=value)
        if option.name.endswith("volume"):
            return say("value-percent", percent=value)
        if option.name == "rate" and not value:
            return say("value-own-rate")
        if isinstance(value, str) and not option.values and value != AUTOMATIC:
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
