"""Keys. A key is one character, or a name such as `down` or `ctrl-s`."""

import unicodedata

from ludo_audio.settings.keys import key_name
from ludo_audio.settings.layouts import by_position as by_position
from ludo_audio.text.words import Words, say

NAMED = (
    "up",
    "down",
    "left",
    "right",
    "home",
    "end",
    "pageup",
    "pagedown",
    "enter",
    "tab",
    "shift-tab",
    "escape",
    "backspace",
    "delete",
    "ctrl-left",
    "ctrl-right",
    "f1",
    "ctrl-s",
    "ctrl-c",
)
UNKNOWN = "unknown"


class Pasted(str):
    """Text that arrived all at once. It is never taken for key presses."""


class PipedLine(Pasted):
    """A whole line from a pipe, where a name is asked for: the text and Enter in one."""


def starts_with(label: str, key: str) -> bool:
    """Whether a typed letter is the label's first, ignoring case, and accents unless one was typed."""
    label, key = label.lstrip("¿¡«\"'").casefold(), key.casefold()
    return label.startswith(key) or unicodedata.normalize("NFD", label).startswith(key)


def echo(text: str) -> Words:
    if len(text) > 1 or text.isalnum():
        return text
    # A synthesizer may say nothing at all for a lone mark.
    return key_name(" ") if text.isspace() else say("typed-symbol", symbol=text)
