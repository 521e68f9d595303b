"""How commands are named to the player. `settings.keys` has their keys, and the screens say what they do."""

from collections.abc import Callable, Iterable

from ludo_audio.settings.keys import DIGITS, KeyMap, key_name
from ludo_audio.settings.keys import label as label
from ludo_audio.text.words import Say, Words, one_of, say

Commands = dict[str, Callable[[], None]]


def explanation(command: str) -> Say:
    return say(f"{label(command).id}-help")


def key_list(keymap: KeyMap, commands: Iterable[str]) -> list[Words]:
    def names(keys: tuple[str, ...]) -> Words:
        return say("key-digits") if keys == DIGITS else one_of(map(key_name, keys))

    return [say("key-line", keys=names(keymap.keys[c]), explanation=explanation(c)) for c in commands if keymap.keys[c]]
