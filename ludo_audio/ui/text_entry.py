"""Typing a line of text, by ear: each key says what it typed, deleted or moved to."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.text.names import LONGEST_NAME, clean_name, printable, without_marks
from ludo_audio.text.words import Refusal, Words, say, sentences
from ludo_audio.ui.keys import Pasted, PipedLine, echo
from ludo_audio.ui.screen import Screen
from ludo_audio.ui.screens import Screens


class TextEntry(Screen):
    takes_text = takes_paste = True
    too_long, not_printable = "text-too-long", "text-not-printable"

    def __init__(self, screens: Screens, title: Words, longest: int, accept: Callable[[str], None]) -> None:
        """`accept` gets the text at Enter. It goes back if it is content, and refuses if not."""
        self.screens, self.title, self._longest, self._accept = screens, title, longest, accept
        self.typed, self.cursor = "", 0

    def rows(self) -> Sequence[Words]:
        return [self.typed]

    def opening(self) -> Sequence[Words | Cue]:
        return [self.title, self.typed] if self.typed else [self.title]

    def help(self) -> Sequence[Words]:
        return [say("help-typing", limit=self._longest)]

    def what_to_press(self) -> Words | None:
        return say("press-to-correct" if without_marks(self.typed).strip() else "press-when-typing")

    def press(self, key: str) -> bool:
        typed, at = self.typed, self.cursor
        words = [word.start() for word in re.finditer(r"\S+", typed)]
        places = {"left": at - 1, "right": at + 1, "home": 0, "end": len(typed)}
        if isinstance(key, PipedLine):
            self._accept(typed + key)
        elif isinstance(key, Pasted):
            self._type(" ".join(without_marks(key).split()))
        elif len(key) == 1:
            self._type("لا" if key == "ﻻ" else key)
        elif key == "enter":
            self._accept(typed)
        elif key == "escape":
            self.screens.back()
        elif key in ("backspace", "delete"):
            self._delete(at - 1 if key == "backspace" else at)
        elif key in places:
            self._go(places[key], ".")
        elif key == "ctrl-left":
            self._go(max((start for start in words if start < at), default=0), r"\S+|.")
        elif key == "ctrl-right":
            self._go(min((start for start in words if start > at), default=len(typed)), r"\S+")
        elif key in ("up", "down", "tab", "shift-tab"):
            self.screens.say(typed if typed.strip() else say("nothing-typed"))
        else:
            return False
        return True

    def check(self, text: str) -> None:
        """Refuses what the field could not hold."""
        if len(text) > 4 * self._longest or len(unicodedata.normalize("NFC", text)) > self._longest:
            raise Refusal(self.too_long, limit=self._longest)
        if printable(text) != without_marks(text):
            raise Refusal(self.not_printable)

    def _type(self, text: str) -> None:
        self.check(typed := self.typed[: self.cursor] + text + self.typed[self.cursor :])
        self.typed, self.cursor = typed, self.cursor + len(text)
        self.screens.say(echo(text) if text else say("nothing-typed"))

    def _delete(self, at: int) -> None:
        if at not in range(len(self.typed)):
            self._go(at, ".")
            return
        gone, self.typed, self.cursor = self.typed[at], self.typed[:at] + self.typed[at + 1 :], at
        self.screens.say(say("deleted-character", character=echo(gone)))

    def _go(self, wanted: int, unit: str) -> None:
        self.cursor = min(max(wanted, 0), len(self.typed))
        here = re.match(unit, self.typed[self.cursor :])
        words = echo(here[0]) if here else say("end-of-text" if self.typed else "nothing-typed")
        self.screens.say(Cue(words, () if self.cursor == wanted else (Sound.MENU_EDGE,)))


class PickingEntry(TextEntry):
    """Down leaves the typed line for a list of ready answers, and Enter takes the one that was said last."""

    ready: Sequence[Words] = ()
    picked: int | None = None

    def rows(self) -> Sequence[Words]:
        return super().rows() if self.picked is None else [self.ready[self.picked]]

    def press(self, key: str) -> bool:
        if key in ("up", "down") and (self.picked is not None or key == "down"):
            wanted = 0 if self.picked is None else self.picked + (1 if key == "down" else -1)
            self.picked = wanted if wanted in range(len(self.ready)) else None
            if self.picked is not None:
                self.screens.say(Cue(self.rows()[0], (Sound.MENU_MOVE,)))
                return True
            key = "up"  # back on the typed line, which Up reads
        elif key != "enter":
            self.picked = None
        return super().press(key)


class NameEntry(PickingEntry):
    too_long, not_printable = "name-too-long", "name-not-printable"

    def __init__(
        self, screens: Screens, title: Words, offered: str, accept: Callable[[str], None], known: Sequence[str] = ()
    ) -> None:
        """`accept` gets the clean name: the one that was typed or picked from those `known`, or else `offered`."""

        def choose(typed: str) -> None:
            accept(clean_name((typed or offered) if self.picked is None else names[self.picked]))

        super().__init__(screens, title, LONGEST_NAME, choose)
        self._offered = offered
        self.ready = names = [] if screens.scripted else [name for name in known if name != offered]

    def opening(self) -> Sequence[Words | Cue]:
        self.typed, self.cursor, self.picked = "", 0, None
        how = say("name-entry", title=self.title, offered=self._offered) if self._offered else self.title
        return [sentences(how, say("names-below") if self.ready else None)]
