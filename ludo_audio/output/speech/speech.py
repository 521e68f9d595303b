"""The game's voice: one thread that watches for outputs, and one that hands utterances to the one in use."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ludo_audio.output.speech.base import USUAL_RATE, Cause, Unavailable, VoiceSettings, choices
from ludo_audio.output.speech.finder import OFF, Candidate, Finder
from ludo_audio.output.speech.utterance import Outcome, Utterance, for_voice, longest_time, one_line
from ludo_audio.text.spelling import AUTOMATIC

WATCH = 2.0  # seconds between looks at the outputs
WATCH_FOR_READER = 1.0  # the same, while a screen reader is asleep or gone
_POLL = 0.04  # seconds between asking an output whether it has finished

log = logging.getLogger(__name__)


class Speech:
    """No method blocks or raises, except that `close` waits.

    `changed` is called, from any thread, when an utterance's outcome, `output`, `screen_reader` or `searching` changes.
    """

    def __init__(self, changed: Callable[[], None]) -> None:
        self.searching = True  # until the first search has ended
        self.screen_reader = False
        self._changed = changed
        self._lock = threading.RLock()
        self._work = threading.Event()  # wakes the speaking thread
        self._look = threading.Event()  # wakes the watching thread
        self._idle = threading.Event()  # set when closing would cut off no speech
        self._idle.set()
        self._finder: Finder | None = None
        self._wanted: str | None = None
        self._voice_settings = VoiceSettings()
        self._searches_asked = self._searches_done = 0  # utterances wait while these differ
        self._voice: Candidate | None = None
        self._reader: Candidate | None = None
        self._waiting: deque[Utterance] = deque()
        self._speaking: Utterance | None = None
        self._interrupt = self._closing = self._closed = self._voices_asked = False
        # These belong to the speaking thread.
        self._spoke: Candidate | None = None
        self._deadline = 0.0
        self._retried: Utterance | None = None

    @property
    def output(self) -> str | None:
        voice = self._voice
        return voice.output.name if voice else None

    @property
    def has_rate(self) -> bool:
        voice = self._voice
        return voice is not None and voice.output.has_rate

    @property
    def own_rate(self) -> float:
        voice = self._voice
        return voice.output.own_rate if voice else USUAL_RATE

    @property
    def has_braille(self) -> bool:
        return self._display() is not None

    @property
    def stops_at_keys(self) -> bool:
        """Whether the voice is a screen reader's. They cancel all speech at any key, also one that the game ignores."""
        voice = self._voice
        return voice is not None and voice.output.is_screen_reader

    def available(self) -> tuple[str, ...]:
        """The outputs found on this machine, running or not."""
        candidates = self._finder.candidates if self._finder else {}
        return tuple(name for name, candidate in candidates.items() if candidate.installed)

    def voices(self) -> tuple[str, ...]:
        """The voices for the language. The first call may only start the search for them; `changed` follows."""
        voice = self._voice
        if voice and voice.output.voices is None and not self._voices_asked:
            self._voices_asked = True
            self._look.set()
        known = (voice.output.voices if voice else None) or ()
        return tuple(dict.fromkeys(choice.name for choice in choices(self._voice_settings.language, known)))

    def configure(self, *, output: str, rate: int, voice: str, language: str) -> None:
        code = "".join(c for c in language.replace("_", "-") if c.isascii() and (c.isalnum() or c == "-"))
        with self._lock:
            self._voice_settings = VoiceSettings(min(max(rate, 0), 10), one_line(voice), code or "en")
            if output == self._wanted or self._closed:
                return
            first, self._wanted = self._wanted is None, output
            self._search_again()
        if first:
            for job in (self._watch, self._speak):
                threading.Thread(target=job, name=f"speech {job.__name__[1:]}", daemon=True).start()

    def say(self, text: str, braille: str, *, interrupt: bool) -> Utterance:
        """Speak after what is being spoken or, with `interrupt`, in its place."""
        utterance = Utterance(text, braille, interrupt)
        self._replace(utterance, interrupt)
        return utterance

    def silence(self) -> None:
        self._replace(None, interrupt=True)

    def close(self, timeout: float) -> None:
        """Wait at most `timeout` seconds for the last words, and let go of the outputs."""
        end = time.monotonic() + timeout
        self._closing = True
        self._idle.wait(max(timeout - 0.1, timeout / 2))
        with self._lock:
            self._closed = True
            unfinished = self._take_all()
        self._work.set()
        self._look.set()
        if self._finder:
            closing = threading.Thread(target=self._finder.close, name="speech close", daemon=True)
            closing.start()
            closing.join(max(end - time.monotonic(), 0))
        self._settle(Outcome.DONE, *unfinished)

    def _replace(self, utterance: Utterance | None, interrupt: bool) -> None:
        with self._lock:
            usable = self._wanted is not None and not self._closed
            cut = self._take_all() if interrupt else []
            if usable:
                self._interrupt |= interrupt
                self._waiting.extend([utterance] if utterance else [])
                self._idle.clear()
        self._work.set()
        self._settle(Outcome.DONE, *cut)
        if utterance and not usable:
            self._settle(Outcome.LOST, utterance)

    def _take_all(self) -> list[Utterance]:
        taken = [*([self._speaking] if self._speaking else []), *self._waiting]
        self._speaking = None
        self._waiting.clear()
        return taken

    def _settle(self, outcome: Outcome, *utterances: Utterance) -> None:
        with self._lock:
            pending = [utterance for utterance in utterances if utterance.outcome is Outcome.PENDING]
            for utterance in pending:
                utterance.outcome = outcome
                if utterance is self._speaking:
                    self._speaking = None
                elif utterance in self._waiting:
                    self._waiting.remove(utterance)
        if pending:
            self._tell()

    def _tell(self) -> None:
        try:
            self._changed()
        except Exception:
            log.debug("the listener to speech failed", exc_info=True)

    def _display(self) -> Candidate | None:
        reader = self._reader
        usable = reader and reader.output.has_braille and reader.cause is Cause.WORKS and self._wanted != OFF
        return reader if usable else None

    def _search_again(self) -> None:
        with self._lock:
            self._searches_asked += 1
        self._look.set()

    # The watching thread

    def _watch(self) -> None:
        while not self._closed:
            self._look.clear()
            search = self._searches_asked
            try:
                self._finder = self._finder or Finder(self._work.set)
                self._search(self._finder, search)
            except Exception:
                log.exception("the search for speech failed")
                self._searches_done, self.searching = search, False
                self._work.set()
                self._tell()
            self._look.wait(WATCH_FOR_READER if self._finder and self._finder.awaits_a_reader() else WATCH)
        if self._finder:
            self._finder.close()

    def _search(self, finder: Finder, search: int) -> None:
        voice = self._voice
        if voice and not voice.works():
            self._lose(voice)  # tell the game now: finding the next output may take seconds
            return
        voice = finder.choose(self._wanted or OFF)
        self._reader = finder.reader(voice)
        with self._lock:
            if search != self._searches_asked:
                return
            changed, self._voice, self._searches_done = voice is not self._voice, voice, search
        self._work.set()
        if changed:
            self._tell()
        running = self._reader is not None or bool(finder.reader_processes())
        if self.searching or running != self.screen_reader:
            self.screen_reader, self.searching = running, False
            self._tell()
        finder.take_stock()
        # Speech Dispatcher speaks to nobody while it lists its voices, so ask only at need, and in a pause.
        if voice and self._voices_are_due(voice) and not self._speaking and not self._waiting:
            finder.find_voices(voice.output)
            self._tell()

    def _voices_are_due(self, voice: Candidate) -> bool:
        return voice.output.voices is None and (self._voices_asked or self._voice_settings.voice != AUTOMATIC)

    def _lose(self, voice: Candidate) -> None:
        with self._lock:
            lost = self._voice is voice
            if lost:
                self._voice = None
                self._search_again()
        self._work.set()
        if lost:
            self._tell()

    # The speaking thread

    def _speak(self) -> None:
        while not self._closed:
            self._work.clear()
            if not self._step():
                self._work.wait(_POLL if self._speaking else None)

    def _step(self) -> bool:
        """Do the next thing. False when there is nothing to do but wait."""
        with self._lock:
            voice, speaking, spoke = self._voice, self._speaking, self._spoke
            ready = self._waiting and not speaking and self._searches_done == self._searches_asked
            utterance = self._waiting[0] if ready else None
            interrupt, self._interrupt = self._interrupt, False
            cut_by_closing = speaking and spoke and not spoke.output.outlives_game
            if not (self._waiting or interrupt or cut_by_closing):
                self._idle.set()
        text = for_voice(utterance.text) if utterance else ""
        speaking_cuts = utterance and utterance.interrupt and text and spoke is voice
        if interrupt and spoke and spoke.cause is Cause.WORKS and not speaking_cuts:
            with suppress(Unavailable):
                self._call(spoke, spoke.output.silence)
        if interrupt and spoke is not voice:
            self._spoke = None  # it is no longer our voice, so do not silence it again
        if utterance:
            self._hand_over(utterance, text, voice)
        elif speaking and spoke:
            return self._follow(speaking, spoke)
        return bool(utterance or interrupt)

    def _hand_over(self, utterance: Utterance, text: str, voice: Candidate | None) -> None:
        if voice and text:
            try:
                self._call(voice, partial(voice.output.speak, text, self._voice_settings, utterance.interrupt))
            except Unavailable:
                if self._retried is utterance:
                    self._settle(Outcome.LOST, utterance)
                self._retried = utterance  # keep it waiting, so that the next output gets one try
                return
            self._spoke, utterance.delay = voice, time.monotonic() - utterance.asked_at
        if (display := self._display()) and (braille := one_line(utterance.braille)):
            with suppress(Unavailable):  # a display's fault is no reason to give up the voice
                display.thread.call(partial(display.output.braille, braille), 1)
        if not voice:
            self._settle(Outcome.LOST, utterance)
        elif not text or not voice.output.reports_end:
            self._settle(Outcome.UNTIMED if text else Outcome.DONE, utterance)
        else:
            self._deadline = time.monotonic() + longest_time(text, voice.output.words_a_minute)
            with self._lock:
                if self._waiting and self._waiting[0] is utterance:  # unless it was interrupted meanwhile
                    self._speaking = self._waiting.popleft()

    def _follow(self, utterance: Utterance, voice: Candidate) -> bool:
        """Settle the utterance being spoken if it is over, and say whether it was."""
        try:
            if voice.cause is not Cause.WORKS:
                raise Unavailable(Cause.NO_ANSWER)
            if self._closing and voice.output.outlives_game:  # it will finish by itself, so hand it the rest now
                self._settle(Outcome.UNTIMED, utterance)
                return True
            if not self._call(voice, voice.output.finished):
                if time.monotonic() < self._deadline:
                    return False
                self._call(voice, voice.output.overdue)
        except Unavailable:
            self._settle(Outcome.LOST, utterance)
        else:
            self._settle(Outcome.DONE if voice.output.reports_end else Outcome.UNTIMED, utterance)
        if self._voices_are_due(voice):
            self._look.set()
        return True

    def _call(self, voice: Candidate, job: Callable[[], bool | None]) -> bool | None:
        try:
            return voice.call(job)
        except Unavailable:
            self._lose(voice)
            raise
