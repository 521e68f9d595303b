"""Rolls that a person missed. They are told as past, and those of the person's own seat as whose they were."""

from collections.abc import Iterator, Mapping, Sequence

from ludo_audio.game.record import Step
from ludo_audio.narration import events
from ludo_audio.narration.cues import Cue
from ludo_audio.narration.view import View
from ludo_audio.rules import FINISHED, YARD, Event, Moved, NoMove, Penalty, Rolled
from ludo_audio.text.words import Who, Words, say, sentences

_TOLD_IN_FULL = 4  # rolls; of more, only the news


def missed(view: View, steps: Sequence[Step], first: int, unasked: Mapping[int, bool]) -> list[Cue]:
    """The rolls that were settled from step `first` on.

    `unasked` has the steps that this person may not have made: True if a bot did, False if that is not known.
    """

    def who(number: int, seat: int) -> Who:
        if seat not in view.yours or number not in unasked:
            return view.who(seat)
        return Who("person", say("stand-in")) if unasked[number] else Who(view.colour_of(seat), view.colour(seat))

    rolls = [(step.event, who(n, step.event.seat)) for n, step in enumerate(steps[first:], first)]
    rolls = [(event, player) for event, player in rolls if not isinstance(event, Rolled)]
    if in_full := len(rolls) <= _TOLD_IN_FULL:
        heading, told = say("missed-heading"), rolls
    else:
        heading, told = say("rolls-missed", count=len(rolls)), [roll for roll in rolls if events.is_news(roll[0])]
    cues = [
        Cue(sentences(*_roll(view, event, player, in_full=in_full)), events.recap(view, [event]).sounds)
        for event, player in told
    ]
    return [Cue(heading), *(cues or [Cue(say("recap-nothing"))])] if rolls else []


def by_stand_in(view: View, event: Event) -> Words:
    """One roll, for the history."""
    return sentences(*_roll(view, event, Who("person", say("stand-in")), in_full=True))


def _roll(view: View, event: Event, who: Who, *, in_full: bool) -> Iterator[Words]:
    match event:
        case NoMove():
            yield say("missed-no-move", who=who, roll=event.roll)
        case Penalty():
            yield say("missed-penalty", who=who)
            if event.restored:
                yield say("missed-undone")
        case Moved(move=move):
            if in_full:
                place = view.place(event.seat, move.target) | ({"place": "start"} if move.origin == YARD else {})
                yield say("missed-move", who=who, roll=event.roll, token=move.token, **place)
            elif move.target == FINISHED:
                yield say("missed-finish", who=who, token=move.token)
            if move.captures:
                victims = view.owned(((c.seat, c.token) for c in move.captures), captured=True)
                yield say("missed-capture", who=who, victims=victims)
            if event.won:
                yield view.won(event.seat)
