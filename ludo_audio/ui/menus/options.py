"""The Options menu: a row for each option, or for a group of them."""

from collections.abc import Sequence
from functools import partial

from ludo_audio.settings.options import OPTIONS
from ludo_audio.text.words import say
from ludo_audio.ui.devices import Devices
from ludo_audio.ui.long_menu import LongMenu
from ludo_audio.ui.menu import Item, Menu
from ludo_audio.ui.menus.key_choice import KeysMenu
from ludo_audio.ui.menus.option_rows import OptionRows
from ludo_audio.ui.screens import Screens

_ROWS = [option for option in OPTIONS.values() if option.in_menu]

GROUPS = list(dict.fromkeys(option.group for option in _ROWS if option.group))


class OptionsMenu(LongMenu):
    def __init__(self, screens: Screens, devices: Devices, *, in_game: bool = False) -> None:
        super().__init__(screens, say("options"), say("all-options"))
        self._rows, self._settings = OptionRows(screens, devices, in_game=in_game), devices.settings

    def whole_list(self) -> Sequence[Item]:
        screens, rows, options = self.screens, self._rows, [option for option in _ROWS if not option.group]
        every = [
            *(rows.row(option, chosen=n == self.index) for n, option in enumerate(options) if not option.added),
            *(Item(say(f"group-{group}"), partial(screens.open, Group(screens, rows, group))) for group in GROUPS),
            Item(say("change-keys"), lambda: screens.open(KeysMenu(screens, self._settings))),
            rows.speed(),
            *(rows.row(option) for option in options if option.added),
        ]
        return screens.grant.rows(every)

    def short_form(self) -> Sequence[str]:
        return (
            "option-max-sixes",
            "option-safe-starts",
            "option-preset",
            "game-speed",
            "option-rate",
            "option-music-volume",
            "option-effects-volume",
            "option-language",
            "all-options",
        )


class Group(Menu):
    def __init__(self, screens: Screens, rows: OptionRows, group: str) -> None:
        super().__init__(screens, say(f"group-{group}"))
        self._rows, self._group = rows, group

    def items(self) -> Sequence[Item]:
        return self.screens.grant.rows(self._rows.row(option) for option in _ROWS if option.group == self._group)
