"""The actions menu: every command of a board's screen, as a row."""

from collections.abc import Sequence

from ludo_audio.text.words import say
from ludo_audio.ui.long_menu import LongMenu
from ludo_audio.ui.menu import Item, Menu
from ludo_audio.ui.screens import Screens


class Actions(LongMenu):
    jumps_by_letter, passes_keys = False, True

    def __init__(self, screens: Screens, rows: Sequence[Item], few: Sequence[str], more: Sequence[Item]) -> None:
        """`few` are the labels' ids for the short form. `more` wait under the whole list's last row."""
        super().__init__(screens, say("actions"), say("all-commands"))
        self._few, under = few, Menu(screens, say("more-commands"), more)
        under.jumps_by_letter, under.passes_keys = False, True
        self._items = [*rows, Item(under.title, lambda: screens.open(under))]

    def whole_list(self) -> Sequence[Item]:
        return self._items

    def short_form(self) -> Sequence[str]:
        return [*self._few, "all-commands"]
