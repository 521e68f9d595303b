"""Typing a message to the table, or picking a ready phrase."""

from collections.abc import Sequence

from ludo_audio.game.gathering import LONGEST_CHAT, READY_PHRASES
from ludo_audio.narration.cues import Cue
from ludo_audio.network.limits import Allowance
from ludo_audio.table.requests import Speak
from ludo_audio.table.table import Table
from ludo_audio.text.names import one_line
from ludo_audio.text.words import Refusal, Words, say, sentences
from ludo_audio.ui.screens import Screens
from ludo_audio.ui.table.commands import label
from ludo_audio.ui.text_entry import PickingEntry


class Chat(PickingEntry):
    """One for the whole stay, so that a line which is not sent yet is kept."""

    ready = tuple(say(f"phrase-{phrase}") for phrase in READY_PHRASES)

    def __init__(self, screens: Screens, table: Table) -> None:
        super().__init__(screens, label("chat"), LONGEST_CHAT, self._send)
        self._table = table
        self._allowance = Allowance(burst=6, per_second=0.5, clock=screens.queue.clock)  # half of what a host allows

    def opening(self) -> Sequence[Words | Cue]:
        self.cursor, self.picked = len(self.typed), None
        return super().opening() if self.typed else [say("chat-how")]

    def help(self) -> Sequence[Words]:
        return [sentences(say("chat-how"), *super().help())]

    def speak(self, text: str = "", phrase: str = "") -> None:
        if not self._allowance.spend():
            raise Refusal("chat-too-fast")
        self._table.send(Speak(text, phrase))

    def _send(self, text: str) -> None:
        if self.picked is not None:
            self.speak(phrase=READY_PHRASES[self.picked])
        elif text := one_line(text):
            self.check(text)
            self.speak(text)
            self.typed = ""
        else:
            raise Refusal("nothing-typed")
        self.screens.close()
        self.screens.say(say("chat-sent"))
