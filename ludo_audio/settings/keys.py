"""Which key gives which command. A key is one character, as on a US keyboard, or a name such as `ctrl-s`."""

from collections.abc import Mapping

from ludo_audio.text.words import Words, say

DIGITS = ("1", "2", "3", "4")

# In the order of the actions menu. A command's messages are `command-NAME` and `command-NAME-help`.
DEFAULT_KEYS: Mapping[str, tuple[str, ...]] = {
    "status": ("v",),
    "danger": ("d",),
    "captures": ("c",),
    "my_tokens": ("p",),
    "one_token": DIGITS,
    "scores": ("s",),
    "turn": ("t",),
    "players": ("w",),
    "explore": ("e",),
    "last_round": ("l",),
    "odds": ("o",),
    "hint": ("h",),
    "picture": ("b",),
    "mute": ("m",),
    "roll": ("r", " "),
    "earlier": ("[", "pageup"),
    "later": ("]", "pagedown"),
    "save": ("ctrl-s",),
    "rules": (),
    "options": (),
    "help": ("?", "f1"),
    "new_game": ("n",),
    "leave": ("q",),
    "quit": ("ctrl-c",),
    "chat": ("k",),
    "invitation": ("i",),
    "admit": ("y",),
    "nudge": (),
    "people": (),
    "take_over": (),
    "take_back": ("u",),
    "take_seat": (),
}

_SPOKEN = {" ": "space", "?": "question-mark", "[": "left-bracket", "]": "right-bracket"}


class KeyMap:
    def __init__(self, keys: Mapping[str, tuple[str, ...]] = DEFAULT_KEYS) -> None:
        self.keys = keys
        self._commands = {key: command for command, own in keys.items() for key in own}

    def command(self, key: str) -> str | None:
        return self._commands.get(key)

    def name(self, command: str) -> Words | None:
        """The key that menus and messages tell."""
        return say("key-digits") if self.keys[command] == DIGITS else next(map(key_name, self.keys[command]), None)

    def variables(self) -> dict[str, Words]:
        """What messages know as `$roll_key` and so on."""
        return {f"{command}_key": name for command in self.keys if (name := self.name(command))}


def key_name(key: str) -> Words:
    """Punctuation is named in words, because synthesizers often skip it."""
    key = _SPOKEN.get(key, key)
    return key.upper() if len(key) == 1 else say(f"key-{key}")
