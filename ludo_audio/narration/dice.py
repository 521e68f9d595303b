"""How often each player threw each face, and whether that is ordinary. docs/developing/commentary.md has the test."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ludo_audio.game.record import Step
from ludo_audio.narration.view import View
from ludo_audio.rules.board import FACES
from ludo_audio.text.words import Say, Words, commas, say, sentences

_ONE_GAME_IN = 20  # fair dice are called unusual less often than this
_ENOUGH_ROLLS = 30  # of one player. With fewer, a face that never came is still ordinary


class Oddity(NamedTuple):
    seat: int
    face: int
    often: bool


def thrown(steps: Sequence[Step], seats: int) -> list[list[int]]:
    """For each seat, how often each face came."""
    counts = [[0] * len(FACES) for _ in range(seats)]
    for step in steps:
        counts[step.event.seat][step.die - 1] += step.is_roll
    return counts


def oddity(counts: Sequence[Sequence[int]]) -> Oddity | None:
    """The least likely count, if it is too unlikely even as the worst of all that are looked at."""
    chances = {}
    for seat, own in enumerate(counts):
        ways = _ways(rolls := sum(own))
        for face, count in zip(FACES, own, strict=True):
            chances[Oddity(seat, face, often=True)] = Fraction(sum(ways[count:]), 6**rolls)
            chances[Oddity(seat, face, often=False)] = Fraction(sum(ways[: count + 1]), 6**rolls)
    oddest = min(chances, key=chances.__getitem__)
    return oddest if chances[oddest] * len(chances) * _ONE_GAME_IN < 1 else None


def report(view: View, steps: Sequence[Step]) -> list[Words]:
    """The verdict, and then a line for each player who has rolled, `me` first."""
    counts = thrown(steps, len(view.seats))
    seats = sorted((seat for seat, own in enumerate(counts) if any(own)), key=lambda seat: seat != view.me)
    return [_verdict(view, counts), *(_faces(view, seat, counts[seat]) for seat in seats)]


def _verdict(view: View, counts: Sequence[Sequence[int]]) -> Words:
    if odd := oddity(counts):
        found = say("dice-often" if odd.often else "dice-seldom", who=view.who(odd.seat), face=odd.face)
        return sentences(found, say("dice-unusual", games=_ONE_GAME_IN))
    return say("dice-ordinary" if max(map(sum, counts)) >= _ENOUGH_ROLLS else "dice-too-few")


def _faces(view: View, seat: int, own: Sequence[int]) -> Say:
    counts = commas(*(say("face-count", face=face, count=count) for face, count in zip(FACES, own, strict=True)))
    return say("dice-of-player", who=view.who(seat), rolls=sum(own), counts=counts)


def _ways(rolls: int) -> list[int]:
    """Of all the ways that so many rolls can fall, how many show a given face never, once, twice and so on."""
    ways = [5**rolls]
    for count in range(rolls):
        ways.append(ways[-1] * (rolls - count) // (5 * (count + 1)))
    return ways
