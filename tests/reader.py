"""A model of a screen reader, in the test's own time: speech queues and takes time, and every key cancels all of it."""

from dataclasses import dataclass

from ludo_audio.output.speech import Outcome, Utterance
from tests.harness import Player, Voice


@dataclass
class Line:
    utterance: Utterance
    sent: float
    begins: float
    ends: float
    cut: bool = False


class Reader(Voice):
    output, screen_reader, has_rate, stops_at_keys = "nvda", True, False, True

    def __init__(self, words_a_minute, reports):
        super().__init__()
        self.words_a_minute, self.reports = words_a_minute, reports
        self.now, self.lines, self.braille = 0.0, [], []

    def say(self, text, braille, *, interrupt):
        utterance = Utterance(text, braille, interrupt)
        if self.output is None:
            utterance.outcome = Outcome.LOST
            return utterance
        if interrupt:
            self.silence()
        begins = max([self.now, *(line.ends for line in self.lines[-1:])])
        self.lines.append(
            Line(utterance, self.now, begins, begins + 0.02 + len(text.split()) * 60 / self.words_a_minute)
        )
        self.braille.append(braille)
        utterance.outcome = Outcome.PENDING if self.reports else Outcome.UNTIMED
        return utterance

    def silence(self):
        for line in self.lines[-20:]:
            if line.ends > self.now:
                line.cut, line.ends = True, self.now

    def next_report(self):
        """A real one is asked, and believed only after a moment's silence."""
        last = self.lines[-1] if self.lines else None
        return last.ends + 0.14 if last and last.utterance.outcome is Outcome.PENDING else None


class ReaderPlayer(Player):
    def __init__(self, folder, words_a_minute=175, reports=False, **options):
        super().__init__(folder, Reader(words_a_minute, reports), **options)

    def press(self, *keys):
        for key in keys:
            self.voice.silence()
            said = super().press(key)
        return said

    def repeat_key(self):
        self.voice.silence()
        self.do(lambda: self.queue.note_key(held=True))

    def pass_time(self, seconds=float("inf")):
        """Until the time is up, or all is quiet."""
        until = self.now + seconds
        while True:
            report = self.voice.next_report()
            due = [time for time in (report, None if self.wait is None else self.now + self.wait + 1e-9) if time]
            quiet = max([self.now, *(line.ends for line in self.voice.lines[-1:])])
            self.now = self.voice.now = min(due or [quiet if seconds == float("inf") else until], default=until)
            if self.now >= until or not due:
                self.now = self.voice.now = min(self.now, until)
                self.do(lambda: None)
                return
            if self.now == report:
                self.voice.lines[-1].utterance.outcome = Outcome.DONE
            self.do(lambda: None)

    def heard(self, since=0):
        return [line.utterance.text for line in self.voice.lines[since:] if not line.cut]
