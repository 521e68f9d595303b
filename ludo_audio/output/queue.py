"""The one queue that plays cues. Nothing else speaks, and nothing else interrupts."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto

from ludo_audio.narration.cues import Cue
from ludo_audio.output.outlets import Speakers, Voice
from ludo_audio.output.pacing import FASTEST_VOICE, USUAL_PACE, estimate
from ludo_audio.output.speech import Outcome, Utterance
from ludo_audio.text.messages import Messages

_LONGEST_BRAILLE = 1000  # characters
_KEY_REPEAT = 0.12  # seconds in which a held key comes again
_SOUNDS_ALONE = 0.6  # seconds for a cue without words, at the usual pace: the die, and then the token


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
    lost: bool = False  # no voice took it, so it was only shown
    silenced: bool = False  # the player stopped it on purpose, and that counts as heard


@dataclass
class _Playing:
    queued: Queued
    utterance: Utterance | None
    earliest_end: float  # the estimate, had a voice begun at once
    fastest_end: float = 0.0  # the same for the fastest voice

    @property
    def estimated_end(self) -> float:
        return self.earliest_end + (self.utterance.delay if self.utterance else 0.0)


class Queue:
    """One cue at a time. Without `speech` each is only shown; without `waits` none takes any time."""

    def __init__(
        self,
        messages: Messages,
        speech: Voice | None,
        mixer: Speakers | None,
        *,
        waits: bool = True,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.show: Callable[[str, Kind], None] = lambda text, kind: None
        self.pace, self.words_a_minute = USUAL_PACE, 175.0
        self.outcome = Outcome.PENDING  # of the latest cue that was spoken
        self.holding = False  # events and prompts wait, because a menu is open
        self.messages, self.speech, self.mixer = messages, speech, mixer
        self._waits, self.clock = waits, clock
        self._waiting: list[Queued] = []
        self._playing: _Playing | None = None
        self.last: Queued | None = None  # the latest that had words
        self.doubtful_repeats = 0  # cues said again after a key, though a fast voice would have finished them
        self._interrupt = False
        self._rest_until = 0.0
        self._braille: list[str] = []  # all since the last key, since each message replaces the one before

    @property
    def idle(self) -> bool:
        return self._playing is None and self._next() is None and self.clock() >= self._rest_until

    def note_key(self, *, held: bool = False) -> None:
        """A screen reader stops speaking at every key, even one that is `held` down and so ignored."""
        if not held:
            self._braille.clear()
        if self.speech and self.speech.stops_at_keys:
            if held:
                self._rest_until = self.clock() + _KEY_REPEAT
            else:
                self._drop(lambda queued: queued.kind is Kind.ANSWER)
            if (playing := self._playing) and playing.utterance and playing.utterance.outcome is Outcome.UNTIMED:
                self.doubtful_repeats += playing.queued.kind is Kind.EVENT and self.clock() >= playing.fastest_end
            self._cut(again=held)

    def answer(self, *cues: Cue) -> None:
        self._drop(lambda queued: queued.kind is Kind.ANSWER)
        self._cut()
        self._waiting[:0] = [Queued(cue, Kind.ANSWER) for cue in cues]
        self._interrupt, self._rest_until = True, 0.0

    def add(self, cue: Cue, kind: Kind = Kind.EVENT, *, first: bool = False) -> Queued:
        self._waiting.insert(0 if first else len(self._waiting), queued := Queued(cue, kind))
        return queued

    def repeat(self) -> None:
        """Say the latest words again, and only once if this very key cut them off."""
        self.answer()
        if self.last and self.last is not self._next():
            self.answer(self.last.cue)

    def silence(self, tick: Cue) -> None:
        """Stop the words for good. Events that have not begun stay, and so does the prompt that follows an event."""
        self.answer(tick)
        if not self.holding and all(queued.kind is not Kind.EVENT for queued in (*self._waiting, self.last) if queued):
            self.drop_prompts()
        if self.last in self._waiting:
            self._waiting.remove(self.last)
            self.last.heard = self.last.silenced = True

    def make_way(self) -> None:
        """The player has acted: answers and prompts are out of date, but events still have to be heard."""
        self._drop(lambda queued: queued.kind in (Kind.ANSWER, Kind.PROMPT))
        self._rest_until = 0.0

    def drop_prompts(self) -> None:
        self._drop(lambda queued: queued.kind is Kind.PROMPT)

    def skip_lost(self) -> None:
        """Wait no longer for a cue that no voice took."""
        if self._playing and self._playing.queued.lost:
            self._finish(self._playing)

    def hand_over_events(self) -> None:
        """With no voice of ours, show the events that wait, now. The player has acted, so the estimate was too long."""
        while not self.speech:
            if self._playing:
                self._finish(self._playing)
            if self.holding or not (event := next((q for q in self._waiting if q.kind is Kind.EVENT), None)):
                return
            self._start(event)

    def withdraw(self, cues: Iterable[Queued]) -> None:
        self._drop(set(cues).__contains__)

    def forget_game(self) -> None:
        self._drop(lambda queued: queued.kind in (Kind.EVENT, Kind.PROMPT))

    def tick(self) -> float | None:
        """Start what is due. Returns the seconds until the next call is needed, unless speech wakes us sooner."""
        while True:
            if playing := self._playing:
                outcome = playing.utterance.outcome if playing.utterance else Outcome.UNTIMED
                if outcome is Outcome.PENDING:
                    return None
                just_lost = outcome is Outcome.LOST and not playing.queued.lost
                if playing.utterance:
                    self.outcome, playing.queued.lost = outcome, outcome is Outcome.LOST
                if just_lost and playing.queued.starts == 1 and self.speech and self.speech.output:
                    playing.queued.lost = False
                    self._stop()  # one voice failed in the middle of it, and another has taken over
                    self._waiting.insert(0, playing.queued)
                elif outcome is not Outcome.DONE and (left := playing.estimated_end - self.clock()) > 0:
                    return left
                else:
                    self._finish(playing)
            if (rest := self._rest_until - self.clock()) > 0:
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
        if queued.cue.words == "":
            self._start_sounds(queued)
            return
        self.last = queued
        text, utterance = self.messages.text(queued.cue.words), None
        spoken = text
        if self.speech:
            spoken = self.messages.text(queued.cue.words, spoken=True)
            utterance = self.speech.say(spoken, self._for_braille(queued, text), interrupt=self._interrupt)
        self._interrupt = False
        if self.mixer:
            self.mixer.duck(True)
        if queued.starts == 1:
            self.show(text, queued.kind)
            if self.mixer and queued.cue.sounds:
                self.mixer.play(queued.cue.sounds, queued.cue.pan)
        # The lines of one answer appear together where there is no voice to wait for.
        continues = not self.speech and any(other.kind is Kind.ANSWER for other in self._waiting)
        seconds = estimate(spoken, self.words_a_minute, self.pace) if self._waits and not continues else 0.0
        now = self.clock()
        self._playing = _Playing(queued, utterance, now + seconds, now + estimate(spoken, FASTEST_VOICE))

    def _start_sounds(self, queued: Queued) -> None:
        self._fall_silent()
        if self.mixer:
            self.mixer.play(queued.cue.sounds, queued.cue.pan)
        seconds = _SOUNDS_ALONE * 1.2 ** (USUAL_PACE - self.pace) if self._waits else 0.0
        self._playing = _Playing(queued, None, self.clock() + seconds)

    def _for_braille(self, queued: Queued, text: str) -> str:
        if queued.starts == 1 or text not in self._braille:
            self._braille.append(text)
        while len(self._braille) > 1 and sum(map(len, self._braille)) > _LONGEST_BRAILLE:
            del self._braille[0]
        return " ".join(self._braille)

    def _cut(self, *, again: bool = False) -> None:
        """Stop what is playing, and say it again later if it matters."""
        if playing := self._playing:
            queued, voiced = playing.queued, playing.utterance and playing.utterance.outcome is not Outcome.LOST
            self._stop()
            if voiced and (again or queued.kind is not Kind.NOTICE or queued.starts == 1):
                self._waiting.insert(0, queued)
            else:
                queued.heard = True

    def _finish(self, playing: _Playing) -> None:
        self._playing, playing.queued.heard = None, True
        if playing.queued.kind is Kind.EVENT and playing.utterance and playing.utterance.outcome is Outcome.DONE:
            # The estimate already grows at a slow pace. Where the end is reported, add a pause instead.
            self._rest_until = self.clock() + 0.25 * max(0, USUAL_PACE - self.pace)

    def _drop(self, unwanted: Callable[[Queued], bool]) -> None:
        self._waiting = [queued for queued in self._waiting if not unwanted(queued)]
        if self._playing and unwanted(self._playing.queued):
            self._stop()

    def _stop(self) -> None:
        self._playing, self._interrupt = None, True

    def _fall_silent(self) -> None:
        if self._interrupt and self.speech:
            self.speech.silence()
        self._interrupt = False
        if self.mixer:
            self.mixer.duck(False)
