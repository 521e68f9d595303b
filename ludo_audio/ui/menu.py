"""The one menu widget, and the small menus that are made from it everywhere."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.text.words import Words, commas, say, sentences
from ludo_audio.ui.keys import starts_with
from ludo_audio.ui.screen import Screen
from ludo_audio.ui.screens import Screens

T = TypeVar("T")

_STEPS = {"down": 1, "tab": 1, "up": -1, "shift-tab": -1}
_ENDS = {"home": 0, "end": -1}


@dataclass(frozen=True)
class Item:
    label: Words
    run: Callable[[], None] | None = None  # Enter; without it the item is only read again
    value: Words | None = None
    key: Words | None = None
    adjust: Callable[[int], None] | None = None  # Left is -1, Right is 1
    explanation: Words | None = None
    sounds: tuple[Sound, ...] = ()  # instead of the usual one, on arriving
    added: bool = False  # since the rows that scripts reach by their first letter


class Menu(Screen):
    jumps_by_letter = True

    def __init__(self, screens: Screens, title: Words, items: Sequence[Item] = ()) -> None:
        self.screens, self.title, self._items = screens, title, items
        self._left_from: Words | None = None

    def items(self) -> Sequence[Item]:
        """A menu whose rows change at any moment overrides this."""
        return self._items

    def read_rows(self) -> None:
        """A menu whose rows are costly to find sets them here, on each arrival."""

    def rows(self) -> Sequence[Words]:
        return [commas(item.label, item.value, item.key) for item in self.items()]

    def current(self) -> Words:
        items = self.items()
        self.index = min(self.index, len(items) - 1)
        item = items[self.index]
        row = commas(item.label, item.value, item.key)
        runs_on = self.screens.queue.messages.text(row)[-1:].isdigit()
        return say(
            "menu-item-after-number" if runs_on else "menu-item", item=row, place=self.index + 1, count=len(items)
        )

    def text_to_spell(self) -> str | None:
        names = (words for item in self.items()[self.index : self.index + 1] for words in (item.value, item.label))
        return next((name for name in names if isinstance(name, str)), None)

    def claims(self, key: str) -> bool:
        return self.jumps_by_letter and len(key) == 1 and key.isalnum() and self._starting_with(key) is not None

    def opening(self) -> Sequence[Words | Cue]:
        self.read_rows()
        return self._arrival()

    def returning(self) -> Sequence[Words | Cue]:
        self.read_rows()
        # Rows may have come or gone meanwhile.
        labels = [item.label for item in self.items()]
        if self._left_from in labels and labels[self.index : self.index + 1] != [self._left_from]:
            self.index = labels.index(self._left_from)
        return self._arrival()

    def _arrival(self) -> Sequence[Words | Cue]:
        return [say("menu-opening", title=self.title, item=self.current())]

    def help(self) -> Sequence[Words]:
        item = self.items()[self.index]
        keys = say("help-setting" if item.adjust else "help-menu")
        letters = say("help-letters") if self.jumps_by_letter and not item.explanation else None
        return [sentences(item.explanation, keys, letters)]

    def what_to_press(self) -> Words | None:
        return say("press-in-menu")

    def press(self, key: str) -> bool:
        items = self.items()
        self.index = min(self.index, len(items) - 1)
        item = items[self.index]
        if key in _STEPS:
            wanted = self.index + _STEPS[key]
            self.go_to(wanted % len(items), wrapped=wanted not in range(len(items)))
        elif key in _ENDS:
            self.go_to(_ENDS[key] % len(items))
        elif key in ("left", "right"):
            if item.adjust:
                item.adjust(1 if key == "right" else -1)
            else:
                self.screens.say(Cue(self.current(), (Sound.MENU_EDGE,)))
        elif key == "enter":
            self._left_from = item.label
            (item.run or partial(self.go_to, self.index))()
        elif key == "escape":
            self.escape()
        elif self.jumps_by_letter and len(key) == 1 and key.isalnum():
            self._jump(key)
        else:
            return False
        return True

    def go_to(self, index: int, *, wrapped: bool = False) -> None:
        self.index = index
        usual = (Sound.MENU_EDGE if wrapped else Sound.MENU_MOVE,)
        self.screens.say(Cue(self.current(), self.items()[index].sounds or usual))

    def escape(self) -> None:
        self.screens.back()

    def _jump(self, letter: str) -> None:
        if (index := self._starting_with(letter)) is None:
            self.screens.refuse(say("no-item-starts-so", letter=letter))
        else:
            self.go_to(index)

    def _starting_with(self, letter: str) -> int | None:
        items, text = self.items(), self.screens.queue.messages.text
        onward = [(self.index + offset) % len(items) for offset in range(1, len(items) + 1)]
        if self.screens.scripted:
            onward.sort(key=lambda index: items[index].added)
        return next((index for index in onward if starts_with(text(items[index].label), letter)), None)


class Page(Menu):
    """Lines that are read from first to last on opening, and then one by one with the arrows."""

    jumps_by_letter = False
    passes_keys = True

    def __init__(
        self, screens: Screens, title: Words, lines: Sequence[Words], start: int | None = None, *, titled: bool = True
    ) -> None:
        """With `start`, only that line is read on opening."""
        super().__init__(screens, title, [Item(line, screens.back) for line in lines])
        self._reading_all, self._heading = start is None, [title] if titled else []
        # An event that the page cut off follows its last line, unless the player has begun to browse.
        self.holds_events = not self._reading_all
        self.index = start or 0

    def current(self) -> Words:
        return self.items()[self.index].label

    def _arrival(self) -> Sequence[Words | Cue]:
        return [*self._heading, *self.rows()] if self._reading_all else super()._arrival()

    def help(self) -> Sequence[Words]:
        return [say("help-page")]

    def what_to_press(self) -> Words | None:
        return say("help-page")

    def press(self, key: str) -> bool:
        if self._reading_all and _STEPS.get(key) == 1:
            self.go_to(0)
            return True
        return super().press(key)

    def go_to(self, index: int, *, wrapped: bool = False) -> None:
        self._reading_all, self.holds_events = False, True
        super().go_to(index, wrapped=wrapped)


def give_help(screens: Screens) -> None:
    """A script's next key is meant for the screen that it asked about, so it gets no list to walk."""
    first, *rest = screens.top.help()
    if rest and not screens.scripted:
        screens.open(Page(screens, say("command-help"), [sentences(first, say("help-goes-on")), *rest], start=0))
    else:
        screens.say(first, *rest)


def confirm(screens: Screens, question: Words, then: Callable[[], None], *, safe: bool = False) -> None:
    """Ask before acting. Unless nothing can be lost, it opens on No. `then` has to speak."""

    def agree() -> None:
        screens.close()
        then()

    yes, no = Item(say("yes"), agree), Item(say("no"), screens.back)
    screens.open(Question(screens, question, [yes, no] if safe else [no, yes]))


class Question(Menu):
    """A menu whose title is a whole sentence."""

    def _arrival(self) -> Sequence[Words | Cue]:
        return [sentences(self.title, self.current())]


@dataclass(frozen=True)
class Setting(Generic[T]):
    """A row with a value: Left and Right change it; Enter flips an on/off one and lists any other."""

    screens: Screens
    label: Words
    value: T
    values: Sequence[T]
    name: Callable[[T], Words]
    change: Callable[[T], Words | None]  # may return a remark on the change
    explanation: Words | None = None
    about: Callable[[T], Words | None] = lambda value: None  # what a value means, where its name does not tell

    def item(self) -> Item:
        run = partial(self._adjust, 1) if isinstance(self.value, bool) else self._list
        return Item(self.label, run, self.name(self.value), adjust=self._adjust, explanation=self.explanation)

    def _adjust(self, step: int) -> None:
        wanted = self.values.index(self.value) + step
        beyond = wanted not in range(len(self.values))
        # Numbers stop at their ends, so that one key cannot take a volume from silent to full.
        if beyond and type(self.value) is int:
            self.screens.say(Cue(self.name(self.value), (Sound.MENU_EDGE,)))
            return
        value = self.values[wanted % len(self.values)]
        remark = self.change(value)
        self.screens.say(
            Cue(commas(self.name(value), self.about(value)), (Sound.MENU_MOVE,)), *([remark] if remark else [])
        )

    def _list(self) -> None:
        def pick(value: T) -> None:
            remark = self.change(value)
            self.screens.back(*([remark] if remark else []))

        items = [Item(self.name(value), partial(pick, value), self.about(value)) for value in self.values]
        menu = Menu(self.screens, self.label, items)
        menu.index = self.values.index(self.value)
        self.screens.open(menu)
