"""Which key gives which command. A key is one character, as on a US keyboard, or a name such as `ctrl-s`."""

from collections.abc import Mapping

from ludo_audio.settings.layouts import by_position
from ludo_audio.text.words import Refusal, Say, Words, say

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
    "next_player": ("f",),
    "auto_roll": ("g",),
    "bot_turns": ("j",),
    "repeat": ("a", "ctrl-a"),
    "silence": ("x", "ctrl-x"),
    "quieter": ("-",),
    "louder": ("+", "="),
    "take_back": ("u",),
    "take_seat": (),
    "dice": ("z",),
}
# Newer than some settings files and scripts. Their keys give way to a player's own, and their rows come last.
ADDED_COMMANDS = ("dice",)

# Each command has one key that the player can change, "" for none. The digits and Ctrl+C always keep their meaning,
# so the tokens and Quit can only gain one.
_TOKENS = {f"token_{digit}": digit for digit in DIGITS}
DEFAULT_CHOICE: Mapping[str, str] = {
    **{command: "".join(keys[:1]) for command, keys in DEFAULT_KEYS.items() if command != "one_token"},
    **dict.fromkeys(("quit", *_TOKENS), ""),
}
# A terminal sends Ctrl with H, I, J and M as Backspace, Tab and Enter.
FREE_NAMES = (
    "pageup",
    "pagedown",
    *(f"f{number}" for number in range(1, 13)),
    *(f"ctrl-{letter}" for letter in "abdefgklnopqrstuvwxyz"),
)

SPOKEN = {
    " ": "space",
    "?": "question-mark",
    "[": "left-bracket",
    "]": "right-bracket",
    "-": "minus",
    "+": "plus",
    "=": "equals",
    "pageup": "pageup",
    "pagedown": "pagedown",
}


class KeyMap:
    def __init__(self, keys: Mapping[str, tuple[str, ...]] = DEFAULT_KEYS) -> None:
        self.keys = keys
        self._commands = {key: command for command, own in keys.items() for key in own}

    @classmethod
    def chosen(cls, choice: Mapping[str, str]) -> "KeyMap":
        """A command's second key stays, unless it was chosen for something."""
        keys = {}
        for command in {**DEFAULT_KEYS, **choice}:
            spare = [key for key in DEFAULT_KEYS.get(command, ()) if key != DEFAULT_CHOICE.get(command)]
            own = (choice.get(command), *(key for key in spare if key not in choice.values()))
            keys[command] = tuple(key for key in own if key)
        return cls(keys)

    def command(self, key: str) -> str | None:
        command = self._commands.get(key)
        return "one_token" if command in _TOKENS else command

    def token(self, key: str) -> int:
        """The token that a key of the command `one_token` stands for."""
        return int(_TOKENS.get(self._commands[key], key))

    def name(self, command: str) -> Words | None:
        """The key that menus and messages tell."""
        return say("key-digits") if self.keys[command] == DIGITS else next(map(key_name, self.keys[command]), None)

    def variables(self) -> dict[str, Words]:
        """What messages know as `$roll_key` and so on. A command that has lost its key is still in the actions menu."""
        return {f"{c}_key": self.name(c) or say("key-by-menu", command=label(c)) for c in DEFAULT_KEYS}


def label(command: str) -> Say:
    if command in _TOKENS:
        return say("key-of-token", token=int(_TOKENS[command]))
    return say(f"command-{command.replace('_', '-')}")


def key_name(key: str) -> Words:
    """Punctuation is named in words, because synthesizers often skip it. Each language tells its voice the letters."""
    if key in SPOKEN:
        return say(f"key-{SPOKEN[key]}")
    if key.startswith("ctrl-"):
        return say("key-control", letter=key_name(key[-1]))
    if key in FREE_NAMES:
        return say("key-function", number=int(key[1:]))
    if not key.isalnum():
        return say("typed-symbol", symbol=key)
    if key.isascii() and key.isalpha():
        return say("key-letter", letter=key.upper())
    return key.upper() if len(key.upper()) == len(key) else key


def is_free(key: str) -> bool:
    """Whether a command may have this key. The others are needed to get about."""
    return key in FREE_NAMES or (len(key) == 1 and key.isprintable() and key not in DIGITS)


def read_key(name: str, given: str) -> str:
    """A key as a person writes it in the settings file."""
    word = "-".join(given.lower().replace("+", " ").replace("-", " ").replace("_", " ").split())
    word = word.replace("control", "ctrl").replace("page-", "page")
    key = by_position(given) if len(given) == 1 else {v: k for k, v in SPOKEN.items()}.get(word, word)
    if key in ("", "none"):
        return ""
    if not is_free(key):
        raise Refusal("bad-key", option=name, value=given[:40])
    return key


def with_key(choice: Mapping[str, str], command: str, key: str) -> dict[str, str]:
    """The command that had this key gets the one that is set free."""
    return {c: key if c == command else choice[command] if key and own == key else own for c, own in choice.items()}


def moved_key(keys: KeyMap, command: str) -> Say:
    """What became of a command whose key was given to another."""
    name = keys.name(command)
    return say("key-now", command=label(command), key=name) if name else say("key-lost", command=label(command))
