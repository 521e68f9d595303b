"""Typing a name."""

import unicodedata
from collections.abc import Callable, Sequence

from ludo_audio.narration.cues import Cue
from ludo_audio.settings.keys import key_name
from ludo_audio.text.names import LONGEST_NAME, clean_name, printable
from ludo_audio.text.words import Refusal, Words, say
from ludo_audio.ui.keys import Pasted, PipedLine
from ludo_audio.ui.screen import Screen
from ludo_audio.ui.screens import Screens


class NameEntry(Screen):
    takes_text = True

    def __init__(self, screens: Screens, title: Words, offered: str, accept: Callable[[str], None]) -> None:
        """`accept` gets the clean name. It goes back if it is content, and refuses if not."""
        self._screens, self.title, self._offered, self._accept = screens, title, offered, accept
        self._typed = ""

    def rows(self) -> Sequence[Words]:
        return [self._typed]

    def opening(self) -> Sequence[Words | Cue]:
        self._typed = ""
        return [say("name-entry", title=self.title, offered=self._offered)]

    def help(self) -> Sequence[Words]:
        return [say("help-name", limit=LONGEST_NAME)]

    def press(self, key: str) -> bool:
        if isinstance(key, PipedLine):
            self._accept(clean_name(self._typed + key))
        elif isinstance(key, Pasted):
            self._type(" ".join(key.split()))
        elif len(key) == 1:
            self._type("لا" if key == "ﻻ" else key)
        elif key == "enter":
            self._accept(clean_name(self._typed or self._offered))
        elif key == "escape":
            self._screens.back()
        elif key == "backspace" and self._typed:
            self._typed, gone = self._typed[:-1], self._typed[-1]
            self._screens.say(say("deleted-character", character=_echo(gone)))
        elif key in ("backspace", "up", "down", "left", "right", "home", "end", "tab", "shift-tab"):
            self._screens.say(self._typed if self._typed.strip() else say("nothing-typed"))
        else:
            return False
        return True

    def _type(self, text: str) -> None:
        if len(self._typed) + len(text) > 4 * LONGEST_NAME or len(_composed(self._typed + text)) > LONGEST_NAME:
            raise Refusal("name-too-long", limit=LONGEST_NAME)
        if printable(text) != text:
            raise Refusal("name-not-printable")
        self._typed += text
        self._screens.say(_echo(text) if text else say("nothing-typed"))


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _echo(text: str) -> Words:
    if len(text) > 1 or text.isalnum():
        return text
    # A synthesizer may say nothing at all for a lone mark.
    return key_name(" ") if text.isspace() else say("typed-symbol", symbol=text)
