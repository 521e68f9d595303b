"""Typing a message to the table, or picking a ready phrase."""

from collections.abc import Sequence

from ludo_audio.game.gathering import LONGEST_CHAT, READY_PHRASES, Remark
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.text.names import one_line
from ludo_audio.text.words import Refusal, Words, say
from ludo_audio.ui.friends.party import Party
from ludo_audio.ui.table.commands import label
from ludo_audio.ui.text_entry import TextEntry


def send_remark(party: Party, text: str = "", phrase: str = "") -> None:
    if not party.chat_allowance.spend():
        raise Refusal("chat-too-fast")
    party.table.say(Remark(party.table.name, text, phrase))


class ChatEntry(TextEntry):
    def __init__(self, party: Party) -> None:
        super().__init__(party.parts.screens, label("chat"), LONGEST_CHAT, self._send)
        self._party, self.typed, self.cursor = party, party.draft, len(party.draft)
        self._phrase: int | None = None

    def rows(self) -> Sequence[Words]:
        return super().rows() if self._phrase is None else [say(f"phrase-{READY_PHRASES[self._phrase]}")]

    def opening(self) -> Sequence[Words | Cue]:
        return super().opening() if self.typed else [say("chat-how")]

    def help(self) -> Sequence[Words]:
        return [say("chat-how"), *super().help()]

    def press(self, key: str) -> bool:
        if key in ("up", "down") and (self._phrase is not None or key == "down"):
            wanted = 0 if self._phrase is None else self._phrase + (1 if key == "down" else -1)
            self._phrase = wanted if wanted in range(len(READY_PHRASES)) else None
            if self._phrase is not None:
                self.screens.say(Cue(self.rows()[0], (Sound.MENU_MOVE,)))
                return True
            key = "up"  # back on the typed line, which Up reads
        elif key != "enter":
            self._phrase = None
        return super().press(key)

    def leave(self) -> None:
        self._party.draft = self.typed

    def _send(self, text: str) -> None:
        if self._phrase is not None:
            send_remark(self._party, phrase=READY_PHRASES[self._phrase])
        elif text := one_line(text):
            self.check(text)
            send_remark(self._party, text)
            self.typed = ""
        else:
            raise Refusal("chat-how")
        self.screens.close()
        self.screens.say(say("chat-sent"))
