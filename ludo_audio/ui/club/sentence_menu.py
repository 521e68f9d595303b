"""A menu in which a row may be whole sentences."""

from ludo_audio.text.names import SENTENCE_MARKS
from ludo_audio.text.words import Words, say, sentences
from ludo_audio.ui.menu import Menu


class SentenceMenu(Menu):
    def current(self) -> Words:
        usual, rows = super().current(), self.rows()
        if not SENTENCE_MARKS.match(self.screens.queue.messages.text(rows[self.index])[-1:]):
            return usual
        return sentences(rows[self.index], say("place-in-list", place=self.index + 1, count=len(rows)))
