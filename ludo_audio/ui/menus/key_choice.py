"""Changing the keys: a row for each command, and a screen that takes the next key."""

from collections.abc import Sequence
from functools import partial

from ludo_audio.settings.keys import ADDED_COMMANDS, DEFAULT_CHOICE, is_free, key_name, label, moved_key
from ludo_audio.settings.settings import Settings
from ludo_audio.text.words import Refusal, Words, one_of, say
from ludo_audio.ui.keys import by_position
from ludo_audio.ui.menu import Item, Menu, confirm
from ludo_audio.ui.screen import Screen
from ludo_audio.ui.screens import Screens


class KeysMenu(Menu):
    def __init__(self, screens: Screens, settings: Settings) -> None:
        super().__init__(screens, say("change-keys"))
        self._settings = settings

    def items(self) -> Sequence[Item]:
        reset = partial(confirm, self.screens, say("reset-keys-question"), self._reset)
        older = (command for command in DEFAULT_CHOICE if command not in ADDED_COMMANDS)
        return [*map(self._row, older), Item(say("reset-keys"), reset), *map(self._row, ADDED_COMMANDS)]

    def _row(self, command: str) -> Item:
        keys = self._settings.keys.keys[command]
        return Item(
            label(command),
            lambda: self.screens.open(NewKey(self.screens, self._settings, command)),
            key=one_of(map(key_name, keys)) if keys else say("key-none"),
            explanation=say("change-keys-help"),
        )

    def _reset(self) -> None:
        self._settings.reset_keys()
        self.screens.say(say("keys-were-reset"))


class NewKey(Screen):
    def __init__(self, screens: Screens, settings: Settings, command: str) -> None:
        self._screens, self._settings, self._command, self.title = screens, settings, command, label(command)

    def rows(self) -> Sequence[Words]:
        return [say("press-new-key", command=self.title)]

    def claims(self, key: str) -> bool:
        return True

    def press(self, key: str) -> bool:
        key, settings = by_position(key), self._settings
        if key == "escape":
            self._screens.back()
            return True
        if not is_free(key):
            raise Refusal("key-is-reserved")
        others = [command for command, keys in settings.keys.keys.items() if key in keys and command != self._command]
        settings.set_key(self._command, key)
        clash = (say("key-was-taken", key=key_name(key), outcome=moved_key(settings.keys, c)) for c in others)
        self._screens.back(*clash)
        return True
