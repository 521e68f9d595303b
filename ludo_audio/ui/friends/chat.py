"""Typing a message to the table, or picking a ready phrase."""

from collections.abc import Sequence

from ludo_audio.game.gathering import LONGEST_CHAT, READY_PHRASES, Remark
from ludo_audio.narration.cues import Cue
from ludo_audio.text.names import one_line
from ludo_audio.text.words import Refusal, Words, say, sentences
from ludo_audio.ui.friends.party import Party
from ludo_audio.ui.table.commands import label
from ludo_audio.ui.text_entry import PickingEntry


def send_remark(party: Party, text: str = "", phrase: str = "") -> None:
    if not party.chat_allowance.spend():
        raise Refusal("chat-too-fast")
    party.table.say(Remark(party.table.name, text, phrase))


class ChatEntry(PickingEntry):
    ready = tuple(say(f"phrase-{phrase}") for phrase in READY_PHRASES)

    def __init__(self, party: Party) -> None:
        super().__init__(party.parts.screens, label("chat"), LONGEST_CHAT, self._send)
        self._party, self.typed, self.cursor = party, party.draft, len(party.draft)

    def opening(self) -> Sequence[Words | Cue]:
        return super().opening() if self.typed else [say("chat-how")]

    def help(self) -> Sequence[Words]:
        return [sentences(say("chat-how"), *super().help())]

    def leave(self) -> None:
        self._party.draft = self.typed

    def _send(self, text: str) -> None:
        if self.picked is not None:
            send_remark(self._party, phrase=READY_PHRASES[self.picked])
        elif text := one_line(text):
            self.check(text)
            send_remark(self._party, text)
            self.typed = ""
        else:
            raise Refusal("nothing-typed")
        self.screens.close()
        self.screens.say(say("chat-sent"))
