"""What a listener adds to the news of one game: remarks, and warnings that somebody is one roll from winning."""

from collections.abc import Sequence
from typing import NamedTuple

from ludo_audio.game.record import Step
from ludo_audio.narration import events, tension
from ludo_audio.narration.cues import Cue
from ludo_audio.narration.fortune import LEAD, Fortune
from ludo_audio.narration.view import View
from ludo_audio.output.queue import Queue, Queued
from ludo_audio.text.words import Words


class _Warning(NamedTuple):
    rolls: tuple[int, ...]
    queued: Queued


class Commentator:
    def __init__(self, queue: Queue) -> None:
        self._queue, self._fortune = queue, Fortune()
        self._warnings: dict[int, _Warning] = {}  # by seat

    def remark(self, view: View, steps: Sequence[Step], *, only_news: bool) -> Words | None:
        """On the last step. A move that is told without words gets none, unless it is about the lead."""
        remark = self._fortune.remarks(view.seats, steps)[-1]
        if not remark or (only_news and remark.message != LEAD and not events.is_news(steps[-1].event)):
            return None
        return remark.words(view)

    def warn(self, view: View) -> None:
        """Say what is true now and has not been said. What is no longer true is not said late."""
        if view.state.roll is not None:  # the move will settle it
            return
        needs = tension.needs(view.state)
        self._forget([s for s, told in self._warnings.items() if needs.get(s) != told.rolls or told.queued.silenced])
        for seat, rolls in needs.items():
            if seat not in self._warnings:
                self._warnings[seat] = _Warning(rolls, self._queue.add(Cue(tension.warning(view, seat, rolls))))

    def put_off(self) -> None:
        """Take back the unheard warnings, so that the next `warn` says them after the news."""
        self._forget([seat for seat, told in self._warnings.items() if not told.queued.heard])

    def unspoken(self) -> list[Words]:
        """The warnings that still hold, and that no voice took."""
        return [told.queued.cue.words for told in self._warnings.values() if told.queued.lost]

    def _forget(self, seats: Sequence[int]) -> None:
        self._queue.withdraw([self._warnings.pop(seat).queued for seat in seats])
