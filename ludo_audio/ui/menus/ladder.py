"""The Rivals menu: one person's ladder."""

from collections.abc import Sequence
from functools import partial

from ludo_audio.bots import RIVALS
from ludo_audio.narration import ladder
from ludo_audio.narration.cues import MOTIFS, Cue
from ludo_audio.narration.view import bot_level
from ludo_audio.storage.ladder import Rung
from ludo_audio.text.words import Redirection, Words, say, sentences
from ludo_audio.ui.badges import badges_row
from ludo_audio.ui.menu import Item, Menu
from ludo_audio.ui.menus.names import known_names, own_name
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.match_screen import play_match
from ludo_audio.ui.text_entry import NameEntry


class LadderMenu(Menu):
    """It is the ladder of whoever climbed last, and opens on their next match."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.screens, say("rivals"))
        self._parts = parts
        self._climbers = list(dict.fromkeys(rung.match.name for rung in parts.games.ladder.all_rungs()))
        self._turn_to(self._climbers[0] if self._climbers else own_name(parts.settings, self.screens.queue.messages))

    def opening(self) -> Sequence[Words | Cue]:
        told = super().opening()
        return [fault, *told] if (fault := self._parts.games.unreadable) else told

    def read_rows(self) -> None:
        rungs = self._parts.games.ladder.rungs(self._name)
        if fault := self._parts.games.unreadable:  # so nobody can say what is beaten or locked
            first = rungs[0].match
            self._items = [Item(bot_level(first.rival), partial(play_match, self._parts, first)), Item(fault)]
            return
        self._items = [
            *map(self._open_row, rungs),
            *(self._closed_row(rival, rungs[-1].match.rival) for rival in RIVALS[len(rungs) :]),
            Item(say("climber"), self._ask_who, self._name, explanation=say("climber-help")),
            badges_row(self._parts, self._name, say("badges")),
        ]

    def _turn_to(self, name: str) -> None:
        self._name, self._left_from = name, None
        self.index = len(self._parts.games.ladder.rungs(name)) - 1
        # Where several climb, nobody should play on another's ladder unawares.
        self.title = say("rivals-of", name=name) if {*self._climbers} - {name} else say("rivals")

    def _open_row(self, rung: Rung) -> Item:
        rival = rung.match.rival
        standing: Words = say("rung-beaten" if rung.beaten else "rung-next")
        if rung.under_way:
            standing = say("rung-under-way", score=ladder.score(rung.match))
        about = sentences(ladder.introduction(rival), say("match-terms"))
        play = partial(play_match, self._parts, rung.match)
        return Item(bot_level(rival), play, standing, explanation=about, sounds=(MOTIFS[rival],))

    def _closed_row(self, rival: str, highest: str) -> Item:
        def refuse() -> None:
            self.index = RIVALS.index(highest)
            raise Redirection("rung-is-closed", rival=bot_level(highest))

        return Item(bot_level(rival), refuse, say("rung-closed"), explanation=say("ladder-help"))

    def _ask_who(self) -> None:
        def accept(name: str) -> None:
            self._turn_to(name)
            self.screens.back()

        known = list(dict.fromkeys([*self._climbers, *known_names(self._parts)]))
        self.screens.open(NameEntry(self.screens, say("climber"), self._name, accept, known))
