"""The one queue that plays cues. Nothing else speaks, and nothing else interrupts."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto

from ludo_audio.narration.cues import Cue
from ludo_audio.output.sound.mixer import Mixer
from ludo_audio.output.speech import Outcome, Speech, Utterance
from ludo_audio.text.messages import Messages

USUAL_PACE = 5


class Kind(Enum):
    ANSWER = auto()  # to a key: goes first, and the next key ends it
    EVENT = auto()  # of the game: waits its turn, and is said again if a question cuts it off
    PROMPT = auto()  # like an event, until the player does what it asks
    NOTICE = auto()  # of a fault: said in any menu, and said again only once


@dataclass(eq=False)
class Queued:
    cue: Cue
    kind: Kind
    starts: int = 0
    heard: bool = False  # to its end; one that was dropped is not


@dataclass
class _Playing:
    queued: Queued
    utterance: Utterance | None
    estimated_end: float


class Queue:
    """One cue at a time. Without `speech` each is only shown; without `waits` none takes any time."""

    def __init__(
        self,
        messages: Messages,
        speech: Speech | None,
        mixer: Mixer | None,
        *,
        waits: bool = True,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.show: Callable[[str, Kind], None] = lambda text, kind: None
        self.pace = USUAL_PACE
        self.holding = False  # events and prompts wait, because a menu is open
        self.messages, self._speech, self._mixer = messages, speech, mixer
        self._waits, self._clock = waits, clock
        self._waiting: list[Queued] = []
        self._playing: _Playing | None = None
        self._interrupt = False
        self._rest_until = 0.0

    @property
    def idle(self) -> bool:
        return self._playing is None and self._next() is None and self._clock() >= self._rest_until

    def answer(self, *cues: Cue) -> None:
        self._drop(lambda queued: queued.kind is Kind.ANSWER)
        if playing := self._playing:
            queued, voiced = playing.queued, playing.utterance and playing.utterance.outcome is not Outcome.LOST
            self._stop()
            if voiced and (queued.kind is not Kind.NOTICE or queued.starts == 1):
                self._waiting.insert(0, queued)
            else:
                queued.heard = True
        self._waiting[:0] = [Queued(cue, Kind.ANSWER) for cue in cues]
        self._interrupt, self._rest_until = True, 0.0

    def add(self, cue: Cue, kind: Kind = Kind.EVENT) -> Queued:
        self._waiting.append(queued := Queued(cue, kind))
        return queued

    def make_way(self) -> None:
        """The player has acted: answers and prompts are out of date, but events still have to be heard."""
        self._drop(lambda queued: queued.kind in (Kind.ANSWER, Kind.PROMPT))
        self._rest_until = 0.0

    def drop_prompts(self) -> None:
        self._drop(lambda queued: queued.kind is Kind.PROMPT)

    def withdraw(self, cues: Iterable[Queued]) -> None:
        self._drop(set(cues).__contains__)

    def forget_game(self) -> None:
        self._drop(lambda queued: queued.kind in (Kind.EVENT, Kind.PROMPT))

    def tick(self) -> float | None:
        """Start what is due. Returns the seconds until the next call is needed, unless speech wakes us sooner."""
        while True:
            if self._playing:
                utterance, left = self._playing.utterance, self._playing.estimated_end - self._clock()
                if utterance and utterance.outcome is Outcome.PENDING:
                    return None
                if left > 0 and not (utterance and utterance.outcome is Outcome.DONE):
                    return left
                self._finish(self._playing)
            if (rest := self._rest_until - self._clock()) > 0:
                return rest
            queued = self._next()
            if queued is None:
                self._fall_silent()
                return None
            self._start(queued)

    def _next(self) -> Queued | None:
        held = (Kind.EVENT, Kind.PROMPT) if self.holding else ()
        return next((queued for queued in self._waiting if queued.kind not in held), None)

    def _start(self, queued: Queued) -> None:
        self._waiting.remove(queued)
        queued.starts += 1
        text, utterance = self.messages.text(queued.cue.words), None
        if self._speech:
            spoken = self.messages.text(queued.cue.words, spoken=True)
            utterance = self._speech.say(spoken, text, interrupt=self._interrupt)
        self._interrupt = False
        if self._mixer:
            self._mixer.duck(True)
        if queued.starts == 1:
            self.show(text, queued.kind)
            if self._mixer and queued.cue.sounds:
                self._mixer.play(queued.cue.sounds, queued.cue.pan)
        # The lines of one answer appear together where there is no voice to wait for.
        continues = not self._speech and any(other.kind is Kind.ANSWER for other in self._waiting)
        seconds = estimate(text, self.pace) if self._waits and not continues else 0.0
        self._playing = _Playing(queued, utterance, self._clock() + seconds)

    def _finish(self, playing: _Playing) -> None:
        self._playing, playing.queued.heard = None, True
        if playing.queued.kind is Kind.EVENT and playing.utterance and playing.utterance.outcome is Outcome.DONE:
            # The estimate already grows at a slow pace. Where the end is reported, add a pause instead.
            self._rest_until = self._clock() + 0.25 * max(0, USUAL_PACE - self.pace)

    def _drop(self, unwanted: Callable[[Queued], bool]) -> None:
        self._waiting = [queued for queued in self._waiting if not unwanted(queued)]
        if self._playing and unwanted(self._playing.queued):
            self._stop()

    def _stop(self) -> None:
        self._playing, self._interrupt = None, True

    def _fall_silent(self) -> None:
        if self._interrupt and self._speech:
            self._speech.silence()
        self._interrupt = False
        if self._mixer:
            self._mixer.duck(False)


def estimate(text: str, pace: int) -> float:
    """Seconds to say a text. The usual pace is fitted to espeak-ng at 350 words a minute, where digits are slow."""
    digits = sum(map(str.isdigit, text))
    pauses = sum(map(text.count, ",.:;?!،।"))
    letters = len(text) - digits - pauses - text.count(" ")
    return (0.026 * letters + 0.15 * digits + 0.08 * pauses) * 1.2 ** (USUAL_PACE - pace)
