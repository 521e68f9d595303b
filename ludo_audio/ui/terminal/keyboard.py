"""From what a terminal sends to the keys that the player meant."""

import re
from collections.abc import Sequence

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from ludo_audio.settings.keys import FREE_NAMES, KeyMap
from ludo_audio.ui.keys import NAMED, UNKNOWN, Pasted, by_position

_NAMES = {
    Keys.ControlM: "enter",
    Keys.ControlJ: "enter",
    Keys.ControlI: "tab",
    Keys.BackTab: "shift-tab",
    Keys.ControlH: "backspace",
    Keys.ControlLeft: "ctrl-left",
    Keys.ControlRight: "ctrl-right",
    Keys.ControlC: "ctrl-c",
    Keys.SIGINT: "ctrl-c",
}
_NOT_KEYS = (Keys.CPRResponse, Keys.Vt100MouseEvent, Keys.WindowsMouseEvent, Keys.Ignore)
_HARMFUL_IF_HELD = ("roll", "one_token", "mute", "picture", "next_player", "auto_roll", "bot_turns", "repeat")

# Nobody types this many characters between two looks at the keyboard, or one key twice in this time.
_PASTE = 5
_REPEAT_SECONDS = 0.09


def read(presses: Sequence[KeyPress]) -> list[str]:
    """The keys in what arrived at one time."""
    keys = [_name(press) for press in presses if press.key not in _NOT_KEYS]
    if keys[:1] == ["escape"] and len(keys) > 1 and len(keys[1]) == 1:
        return [UNKNOWN]  # Alt with a letter, or the sequence of a key that prompt_toolkit does not know
    if keys == ["ل", "ا"]:
        return ["ﻻ"]  # one key, where B is on an Arabic keyboard
    if sum(len(key) == 1 for key in keys) >= _PASTE and "ctrl-c" not in keys:
        return [Pasted("".join(key if len(key) == 1 else " " for key in keys))]
    return keys


def _name(press: KeyPress) -> str:
    if press.key == Keys.BracketedPaste:
        return Pasted(press.data)
    if isinstance(press.key, Keys):
        name = re.sub("^c-(?=.$)", "ctrl-", press.key.value)
        return _NAMES.get(press.key, name if name in (*NAMED, *FREE_NAMES) else UNKNOWN)
    return press.key


class HeldKey:
    """Lets a key that is held down act once, so that it cannot play on through rolls and choices."""

    def __init__(self) -> None:
        self._key, self._at, self._held = "", 0.0, False

    def goes_on(self, presses: Sequence[KeyPress], now: float, *, talking: bool, keys: KeyMap) -> bool:
        """Repeats that come while the game is busy arrive together, and a long run of them would pass for a paste."""
        pressed = set(read(presses[: _PASTE - 1]))
        return len(pressed) == 1 and self.repeats(pressed.pop(), now, talking=talking, keys=keys, times=len(presses))

    def repeats(self, key: str, now: float, *, talking: bool, keys: KeyMap, times: int = 1) -> bool:
        harmful = key == "enter" or keys.command(by_position(key)) in _HARMFUL_IF_HELD
        quick = key == self._key and now - self._at < times * _REPEAT_SECONDS and harmful
        # A quick second press acts if nothing is being said, or the player would hear no answer.
        self._key, self._at, self._held = key, now, quick and (talking or self._held)
        return self._held
