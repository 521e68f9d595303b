"""The lines that go to a page, numbered, so that one which comes back can say how far it got."""

from collections import deque
from typing import NamedTuple

from ludo_audio.narration import events
from ludo_audio.narration.cues import Cue
from ludo_audio.network.connection import Message
from ludo_audio.output.queue import Kind
from ludo_audio.table.updates import Reconnected
from ludo_audio.text.words import Words, say, sentences
from ludo_audio.ui.screens import Screens
from ludo_audio.ui.table.history import History
from ludo_audio.ui.table.table_screen import TableScreen
from ludo_audio.ui.web.outlets import Tell
from ludo_audio.ui.web.words import without

LEFT = say("club-left")
_REMEMBERED = 100
_SAID_AGAIN = 5  # lines; more that were missed are summed up
_HISTORY = 200  # lines
# A phone's line to its table is down only while its page is, and the page has told of that itself.
_OF_THE_LINE = (say("connection-lost"), say("not-connected"), say("connected-again"))


class _Line(NamedTuple):
    number: int
    words: Words


class Telling:
    def __init__(self, screens: Screens, tell: Tell) -> None:
        self._screens, self._queue, self._tell = screens, screens.queue, tell
        self.number = 0
        self.asked = False  # a new screen would be the answer to a press, and so get the focus
        self.drawn: tuple[object, Words] | None = None  # the screen that the page shows, and its title
        self._news: deque[_Line] = deque(maxlen=_REMEMBERED)
        self._repeats: list[Cue] = []
        self.has_left = False  # the club. That line is held back, since it is not true while the folder is there

    def show(self, text: str, kind: Kind) -> None:
        assert self._queue.last
        cue, top = self._queue.last.cue, self._screens.top
        if kind is Kind.NOTICE and cue.words in _OF_THE_LINE:
            return
        if cue.words == LEFT:
            self.has_left = True
            return
        # A new screen is on the page for the screen reader to find, and would be heard twice.
        is_new = (
            self.asked and kind is Kind.ANSWER and self.drawn != (top, top.title) and not isinstance(top, TableScreen)
        )
        if (words := without(cue.words, [top.title, *top.rows()] if is_new else ())) is None:
            return
        self.number += 1
        is_news = kind in (Kind.EVENT, Kind.NOTICE)
        if is_news:
            self._news.append(_Line(self.number, words))
        messages = self._queue.messages
        self._tell(
            {
                "type": "line",
                "number": self.number,
                "text": text if words == cue.words else messages.text(words),
                "history": is_news and not any(cue is repeat for repeat in self._repeats),
            }
        )

    def history(self, table: TableScreen) -> Message:
        listener = table.listener
        lines = History(self._screens, listener).lines()[-_HISTORY:] if listener.told > 1 or listener.remarks else []
        return {"type": "history", "lines": [self._queue.messages.text(line()) for line in lines]}

    def catch_up(self, heard: int, table: TableScreen | None) -> None:
        """Says what came after line `heard`, and at a table what has happened since and whose turn it is."""
        missed = [line.words for line in self._news if line.number > heard]
        while self._news and self._news[-1].number > heard:
            self._news.pop()
        if table and len(missed) > _SAID_AGAIN:
            listener = table.listener
            missed = [sentences(say("page-missed"), events.since_my_turn(listener.view, listener.steps))]
        self._repeats = [Cue(words) for words in missed[-_SAID_AGAIN:]]
        self._queue.drop_prompts()
        for cue in self._repeats:
            self._queue.add(cue, Kind.NOTICE)
        if table:
            table.listener.receive(Reconnected(0))
            if table.listener.choosing:
                table.prompt()
