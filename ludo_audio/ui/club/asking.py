"""Two screens for what does not come in step with the keys: an answer that is on its way, and a ring."""

from collections.abc import Callable, Sequence

from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.text.words import Words, say
from ludo_audio.ui.menu import Item, Question
from ludo_audio.ui.screen import Screen
from ludo_audio.ui.screens import Screens

_STARTLE = 1.2  # seconds in which a key was meant for the screen below


class Asking(Screen):
    """Lies unseen over the screen that asked, so that no key acts on what the answer will change."""

    unseen = True

    def __init__(self, screens: Screens) -> None:
        self._screens, self._below = screens, screens.top
        self.title, self.index = self._below.title, self._below.index

    def rows(self) -> Sequence[Words]:
        return self._below.rows()

    def opening(self) -> Sequence[Words | Cue]:
        return self.help()

    def help(self) -> Sequence[Words]:
        return [say("club-waiting")]

    def press(self, key: str) -> bool:
        if key == "escape":
            self._screens.back()
        else:
            self._screens.say(say("club-waiting"))
        return True

    def waits_for_others(self, key: str) -> bool:
        return True


class Ring(Question):
    """A question that comes unasked, perhaps in the middle of a game at home."""

    jumps_by_letter = False

    def __init__(self, screens: Screens, question: Words, yes: Callable[[], None], no: Callable[[], None]) -> None:
        super().__init__(screens, question, [Item(say("yes"), yes), Item(say("no"), self.escape)])
        self._no, self._since = no, screens.queue.clock()

    def opening(self) -> Sequence[Words | Cue]:
        return [Cue(words, (Sound.YOUR_TURN,)) for words in super().opening() if not isinstance(words, Cue)]

    def press(self, key: str) -> bool:
        if self.screens.queue.clock() - self._since < _STARTLE and not self.screens.scripted:
            self.screens.say(*self.opening())
            return True
        return super().press(key)

    def escape(self) -> None:
        self._no()
        self.screens.back()
