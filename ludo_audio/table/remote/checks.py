"""What a guest checks beyond the rules: the dice, and who played its seat."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ludo_audio.game.record import Game, Step, replay
from ludo_audio.game.seal import MOST_SEALS, SALT_BYTES, Seal, false_roll, merged, unproved
from ludo_audio.network.codec import Junk
from ludo_audio.rules import Moved
from ludo_audio.table.requests import Choose, Roll, automatic_token
from ludo_audio.table.way_back import Notes
from ludo_audio.text.words import Say, say


class Cheat(Junk):
    """The host has done what an honest one does not, though it is within the rules of Ludo."""

    def __init__(self, words: Say) -> None:
        super().__init__()
        self.words = words


class Verdict(NamedTuple):
    words: Say
    steps: int  # that it is about
    counts: bool = True


def noting(seals: Sequence[Seal], game: Game, notes: Notes, host: str) -> tuple[Game, Notes]:
    """With the host's seals taken in, and a salt drawn if its last one is still open to salts."""
    game = replace(game, seals=merged(game.seals, seals))
    if len(game.seals) > MOST_SEALS:
        raise Junk
    if not seals:
        return game, notes
    last, salts = next(seal for seal in game.seals if seal.digest == seals[-1].digest), dict(notes.salts)
    if not last.secret and last.digest not in notes.owed:
        notes = replace(notes, owed=(*notes.owed, last.digest))
    if not (last.salts or last.secret) and game.yours:
        salts.setdefault(last.digest, random.SystemRandom().randbytes(SALT_BYTES).hex())
    # A salt of the host's own, drawn after ours, would let it pick among games.
    for seal in (seal for seal in game.seals if seal is last or seal.digest in notes.owed):
        if any(salt and (seat.bot or seat.name == host) for salt, seat in zip(seal.salts, game.seats, strict=False)):
            salts.pop(seal.digest, None)
    return game, replace(notes, salts=tuple(salts.items()))


def verdict_on(game: Game, notes: Notes) -> Verdict | None:
    """On the dice up to the latest win. Before a win there is none, unless they are known to be false."""
    wins, rolls, steps, all_steps = list[int](), 0, 0, list(replay(game))
    for number, step in enumerate(all_steps, 1):
        rolls += step.is_roll
        if isinstance(step.event, Moved) and step.event.won:
            wins, steps = [*wins, rolls], number
    if (false := false_roll(game.seals, game.rolls)) is not None:
        return Verdict(say("dice-false", number=false), len(all_steps), counts=False)
    if not wins:
        return None
    owed = [seal for seal in game.seals if seal.digest in notes.owed]
    if len(wins) == len(game.placed) and owed and (owed[-1].first >= wins[-1] or not owed[-1].salts):
        owed.pop()  # the others are playing on under it
    # An honest host opens its seal in the very message that has the win, and ends it nowhere else.
    # It has one seal for each win: with two, it could have picked the game that it liked better.
    if len({seal.until for seal in owed if seal.secret and seal.until in wins}) < len(owed):
        return Verdict(say("dice-seal-not-opened"), steps, counts=False)
    return Verdict(_how_far_checked(game, notes, wins[-1]), steps)


def _how_far_checked(game: Game, notes: Notes, rolls: int) -> Say:
    if not (game.counts or game.seals):
        return say("dice-were-set")
    if notes.old_host:
        return say("dice-host-is-old")
    if missing := unproved(game.seals, rolls):
        if any(seal.salts and not seal.secret and seal.first in missing for seal in game.seals):
            return say("dice-host-changed", number=max(missing) + 1)
        return say("dice-not-sealed")
    salts = dict(notes.salts)
    ours = [s for s in game.seals if s.salts and any(s.salts[seat] == salts.get(s.digest) for seat in game.yours)]
    return say("dice-sealed-without-you" if unproved(ours, rolls) else "dice-checked")


def unasked(steps: Sequence[Step], game: Game, asked: Roll | Choose | None) -> list[tuple[int, Step]]:
    """Of the steps that follow `game`, those of our seat that we did not ask for, each with the index of its play."""
    found, play, answers = [], len(game.plays) - 1, _answers(steps, asked, game.revision)
    for number, step in enumerate(steps):
        play += step.is_roll
        if number >= answers and step.event.seat in game.yours:
            found.append((play, step))
    return found


def presumed(steps: Sequence[Step], game: Game, hosts: Game) -> Roll | Choose | None:
    """For a guest with no sure note of its last request: the one that would lead to the first steps after `game`."""
    if not steps:
        return None
    first, event = steps[0], steps[0].event
    by_bot = len(game.plays) - (not first.is_roll) in hosts.stand_in_plays
    if by_bot or event.seat not in game.yours:
        return None
    if isinstance(event, Moved):
        return Choose(event.seat, game.revision, event.move.token)
    return Roll(event.seat, game.revision, "no_choice")


def _answers(steps: Sequence[Step], asked: Roll | Choose | None, revision: int) -> int:
    """How many of the first steps the request accounts for."""
    if not (steps and asked and asked.revision == revision):
        return 0
    tokens = [step.event.move.token if isinstance(step.event, Moved) else None for step in steps[:2]]
    if isinstance(asked, Choose):
        return int(tokens[0] == asked.token)
    if tokens[0] is not None:
        return 0
    automatic = automatic_token(steps[0].after, asked.automatic)
    return 2 if automatic is not None and tokens[1:] == [automatic] else 1
