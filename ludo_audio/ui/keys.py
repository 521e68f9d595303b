"""Keys. A key is one character, or a name such as `down` or `ctrl-s`."""

import unicodedata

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


_LAYOUTS = (
    # Russian
    ("йцукенгшщзхъфывапролдячсмить", "qwertyuiop[]asdfghjklzxcvbnm"),
    # Arabic 101, whose B is the ligature lam-alef
    ("ضصثقفغعهخحجدشسيبلاتنمئءؤرﻻىة؟", "qwertyuiop[]asdfghjklzxcvbnm?"),
    # Hindi InScript, without and with Caps Lock
    ("ौैाीूबहगदजड़ोे्िुपरकतॆंमनवलस", "qwertyuiop[]asdfghjklzxcvbnm"),
    ("औऐआईऊभङघधझढञओएअइउफऱखथऎँणऩऴळश", "qwertyuiop[]asdfghjklzxcvbnm"),
    # French AZERTY, whose digits need Shift
    ("&é\"'", "1234"),
)
_BY_POSITION = {theirs: ours for row in _LAYOUTS for theirs, ours in zip(*row, strict=True)}


def by_position(key: str) -> str:
    """The key as on a US keyboard, whatever the layout or letter case."""
    if len(key) != 1:
        return key
    digit = unicodedata.decimal(key, None)
    return _BY_POSITION.get(key.lower(), key.lower()) if digit is None else str(digit)


def starts_with(label: str, key: str) -> bool:
    """Whether a typed letter is the label's first, ignoring case, and accents unless one was typed."""
    label, key = label.lstrip("¿¡«\"'").casefold(), key.casefold()
    return label.startswith(key) or unicodedata.normalize("NFD", label).startswith(key)
