"""Dice that were fixed before play, by a host's secret and its guests' salts. All bytes are written in hexadecimal."""

import hashlib
import hmac
from collections.abc import Iterable, Sequence
from typing import NamedTuple

SECRET_BYTES, SALT_BYTES = 32, 16
MOST_SEALS = 64  # in a game


class Seal(NamedTuple):
    """It decides the rolls from `first` up to `until`, counted from 0."""

    digest: str  # of the secret
    first: int = 0
    salts: tuple[str, ...] = ()  # from its first roll on: one for each seat, empty if that seat gave none
    until: int = 0  # this and the secret are known once it is opened
    secret: str = ""


def digest_of(secret: str) -> str:
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def sealed_roll(secret: str, salts: Iterable[str], number: int) -> int:
    message = bytes.fromhex("".join(salts)) + number.to_bytes(4)
    return int.from_bytes(hmac.digest(bytes.fromhex(secret), message, "sha256")) % 6 + 1


def false_roll(seals: Iterable[Seal], rolls: Sequence[int]) -> int | None:
    """The first, counted from 1, that an opened seal does not give. With a wrong secret it gives none."""
    false = []
    for seal in seals:
        if seal.secret and digest_of(seal.secret) != seal.digest:
            false.append(seal.first)
        else:
            false += [n for n in _opened(seal, len(rolls)) if rolls[n] != sealed_roll(seal.secret, seal.salts, n)]
    return min(false) + 1 if false else None


def unproved(seals: Iterable[Seal], rolls: int) -> set[int]:
    """Those of so many rolls that are under no opened seal."""
    return set(range(rolls)).difference(*(_opened(seal, rolls) for seal in seals))


def merged(ours: Iterable[Seal], theirs: Iterable[Seal]) -> tuple[Seal, ...]:
    """Theirs can add to what we know, and never change it."""
    known = {seal.digest: seal for seal in ours}
    for seal in theirs:
        old = known.get(seal.digest, seal)
        salted, opened = old if old.salts else seal, old if old.secret else seal
        known[seal.digest] = salted._replace(until=opened.until, secret=opened.secret)
    return tuple(known.values())


def _opened(seal: Seal, rolls: int) -> range:
    return range(seal.first, min(seal.until, rolls) if seal.secret and seal.salts else 0)
