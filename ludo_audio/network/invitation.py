"""Twelve digits: five name the table, six are secret, and the last catches slips."""

import secrets
import unicodedata
from dataclasses import dataclass, field
from typing import Self

from ludo_audio.text.words import Refusal

LENGTH = 12
_DAMM = (
    "0317598642",
    "7092154863",
    "4206871359",
    "1750983426",
    "6123045978",
    "3674209581",
    "5869720134",
    "8945362017",
    "9438617205",
    "2581436790",
)


@dataclass(frozen=True)
class Invitation:
    table: str
    secret: str = field(repr=False)

    @classmethod
    def new(cls) -> Self:
        return cls(_random_digits(5), _random_digits(6))

    @classmethod
    def parse(cls, text: str) -> Self:
        typed = [character for character in text if not _is_separator(character)]
        digits = "".join(str(int(character)) for character in typed if character.isdecimal())
        if len(digits) != len(typed):
            raise Refusal("invitation-other-characters")
        if len(digits) != LENGTH:
            raise Refusal("invitation-wrong-length", count=len(digits))
        if _check_digit(digits) != "0":
            raise Refusal("invitation-failed-check")
        return cls(digits[:5], digits[5:11])

    def renewed(self) -> Self:
        """With another number too, or whoever knew the old one could close the new invitation by guessing."""
        while (new := self.new()).table == self.table or new.secret == self.secret:
            pass
        return new

    @property
    def digits(self) -> str:
        return self.table + self.secret + _check_digit(self.table + self.secret)

    @property
    def groups(self) -> tuple[str, str, str]:
        return self.digits[:4], self.digits[4:8], self.digits[8:]


def is_table_number(text: str) -> bool:
    return len(text) == 5 and text.isascii() and text.isdecimal()


def _is_separator(character: str) -> bool:
    """Spaces, dashes, the minus sign, and invisible marks such as those of writing direction."""
    return character.isspace() or character == "−" or unicodedata.category(character) in ("Pd", "Cf")


def _random_digits(count: int) -> str:
    return str(secrets.randbelow(10**count)).zfill(count)


def _check_digit(digits: str) -> str:
    check = "0"
    for digit in digits:
        check = _DAMM[int(check)][int(digit)]
    return check
