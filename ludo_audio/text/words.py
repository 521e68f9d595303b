"""Things to be said, as data. Only `Messages` turns them into a language."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias


@dataclass(frozen=True, slots=True)
class Say:
    """A message of `locales/` with its arguments."""

    id: str
    arguments: Mapping[str, "Argument"] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Who:
    """A player in a sentence. Passed as `who`, it gives the message `$who` (the kind) and `$who_name`."""

    kind: str  # "you", "person", a plain bot's colour, or a rival's id
    name: "Words"
    rivals: tuple[Say, ...] = ()  # the names of those at a person's table, for whom the person must not pass


@dataclass(frozen=True, slots=True)
class Series:
    """Several things in a row: "a, b and c", "a, b or c", "a, b, c", or one sentence after another."""

    style: Literal["and", "or", "commas", "sentences"]
    parts: tuple["Words | Who | int", ...]


# A plain string is a player's own text, such as a name: it is never looked up or interpreted.
Words: TypeAlias = Say | Series | str
Argument: TypeAlias = Words | Who | int | float


def say(message: str, /, **arguments: Argument) -> Say:
    return Say(message, arguments)


def all_of(parts: Iterable[Words | Who | int]) -> Series:
    return Series("and", tuple(parts))


def one_of(parts: Iterable[Words | int]) -> Series:
    return Series("or", tuple(parts))


def commas(*parts: Words | int | None) -> Series:
    return Series("commas", tuple(part for part in parts if part is not None))


def sentences(*parts: Words | None) -> Series:
    return Series("sentences", tuple(part for part in parts if part is not None))


class Refusal(Exception):
    """Something that the player asked for cannot be done. `reason` says why, in their language."""

    def __init__(self, message: str, /, **arguments: Argument) -> None:
        super().__init__(message, arguments)
        self.reason = Say(message, arguments)


class Redirection(Refusal):
    """A refusal whose reason already says what to do instead."""
