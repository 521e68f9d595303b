"""Commands. One declaration gives a command its keys, its row in the actions menu, and its line in help and docs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from ludo_audio.text.words import Say, Words, one_of, say
from ludo_audio.ui.keys import key_name

Method = TypeVar("Method", bound=Callable[[Any], None])

DIGITS = ("1", "2", "3", "4")


@dataclass(frozen=True)
class Command:
    name: str  # of the method that does it
    keys: tuple[str, ...]

    @property
    def label(self) -> Say:
        return say(f"command-{self.name.replace('_', '-')}")

    @property
    def explanation(self) -> Say:
        return say(f"{self.label.id}-help")

    @property
    def key(self) -> Words | None:
        """The key that a menu tells."""
        return say("key-digits") if self.keys == DIGITS else next(map(key_name, self.keys), None)


def command(*keys: str) -> Callable[[Method], Method]:
    """Declare a method a command. Its messages are `command-NAME` and `command-NAME-help`."""

    def declare(method: Method) -> Method:
        vars(method)["command"] = Command(method.__name__, keys)
        return method

    return declare


@cache
def commands_of(screen: type) -> tuple[Command, ...]:
    """In the order of their declarations, the base class's first."""
    members = (member for owner in reversed(screen.__mro__) for member in vars(owner).values())
    return tuple(member.command for member in members if isinstance(getattr(member, "command", None), Command))


def key_list(commands: Iterable[Command]) -> list[Words]:
    return [
        say("key-line", keys=c.key if c.keys == DIGITS else one_of(map(key_name, c.keys)), explanation=c.explanation)
        for c in commands
        if c.key
    ]
