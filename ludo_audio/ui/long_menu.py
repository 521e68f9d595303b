"""A menu with too many rows to hear through."""

from abc import abstractmethod
from collections.abc import Sequence

from ludo_audio.narration.cues import Cue
from ludo_audio.text.words import Say, Words, say
from ludo_audio.ui.menu import Item, Menu
from ludo_audio.ui.screens import Screens


class LongMenu(Menu):
    """It opens in its short form: a few of its rows, and one, labelled `more`, that shows the whole list."""

    def __init__(self, screens: Screens, title: Words, more: Say) -> None:
        super().__init__(screens, title)
        self._short_title, self._more = title, Item(more, self._unfold)
        self._whole = screens.whole_menus

    @abstractmethod
    def whole_list(self) -> Sequence[Item]:
        """Scripts count their way to a row, so a new one goes last, or just before a closing Quit or More."""

    @abstractmethod
    def short_form(self) -> Sequence[str]:
        """The ids of the labels. One that has no row just now is left out."""

    def items(self) -> Sequence[Item]:
        rows = self.whole_list()
        if self._whole or self.screens.whole_menus:
            return rows
        by_id = {row.label.id: row for row in (*rows, self._more) if isinstance(row.label, Say)}
        return [by_id[name] for name in self.short_form() if name in by_id]

    def opening(self) -> Sequence[Words | Cue]:
        self._whole, self.title = self.screens.whole_menus, self._short_title
        return super().opening()

    def press(self, key: str) -> bool:
        if key != "escape" or not self._whole or self.screens.whole_menus:
            return super().press(key)
        self._whole, self.title, self._left_from = False, self._short_title, self._more.label
        self.screens.say(*self.returning())
        return True

    def _unfold(self) -> None:
        self._whole, self.title, self.index = True, self._more.label, 0
        self.screens.say(say("menu-opening", title=self.title, item=self.current()))

    def _jump(self, letter: str) -> None:
        """A letter also finds the rows that the short form leaves out."""
        if not self._whole and self._starting_with(letter) is None:
            self._whole = True
            self._whole = self._starting_with(letter) is not None
        super()._jump(letter)
