"""The main menu."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from ludo_audio.narration.cues import Cue
from ludo_audio.output.queue import Kind, Queued
from ludo_audio.output.speech import Outcome
from ludo_audio.settings.keys import key_name
from ludo_audio.text.words import Refusal, Words, say, sentences
from ludo_audio.ui.keys import by_position
from ludo_audio.ui.long_menu import LongMenu
from ludo_audio.ui.menu import Item
from ludo_audio.ui.pace_watch import FITTING_KEY, FITTING_OFFER
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.screen import quit_game

_TUTORIAL_KEY = "t"
_TUTORIAL_OFFER = say("tutorial-offer", key=key_name(_TUTORIAL_KEY))


class MainMenu(LongMenu):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.screens, say("main-menu"), say("full-menu"))
        self._parts, self._tutorial_was_named = parts, False
        self._fitting_offer: Queued | None = None

    @property
    def _tutorial_on_offer(self) -> bool:
        return not self._parts.settings.flag("tutorial_offered")

    def opening(self) -> Sequence[Words | Cue]:
        told = list(super().opening())
        if self._tutorial_on_offer and not self._tutorial_was_named:
            self._tutorial_was_named = True
            told.append(_TUTORIAL_OFFER)
        return told

    def help(self) -> Sequence[Words]:
        return [sentences(say("help-main-menu"), _TUTORIAL_OFFER if self._tutorial_on_offer else None)]

    def press(self, key: str) -> bool:
        if self._tutorial_on_offer and by_position(key) == _TUTORIAL_KEY:
            self._go("tutorial")
            return True
        if self._fitting_offer and by_position(key) == FITTING_KEY:
            self._go("option-voice-speed")
            return True
        return super().press(key)

    def tick(self) -> bool:
        """The fitting is offered in a pause, once the voice has proved unable to report its end, until it is heard."""
        settings, queue = self._parts.settings, self.screens.queue
        if settings.flag("fitting_offered") or not queue.idle:
            return False
        if self._fitting_offer is None and queue.outcome is Outcome.UNTIMED:
            self._fitting_offer = queue.add(Cue(FITTING_OFFER), Kind.ANSWER)
            return True
        if self._fitting_offer and self._fitting_offer.heard:
            settings.set("fitting_offered", True)
        return False

    def escape(self) -> None:
        if not (self._tutorial_on_offer and self._tutorial_was_named):
            raise Refusal("main-menu-is-first")
        self._parts.settings.set("tutorial_offered", True)
        self.screens.say(say("tutorial-declined"), self.current())

    def read_rows(self) -> None:
        def row(label: str, **more: Any) -> Item:
            return Item(say(label), partial(self._go, label), **more)

        self._items = [
            *([row("continue")] if self._parts.games.can_continue() else []),
            *map(row, ("new-game", "load-game", "options", "statistics", "how-to-play", "host-a-game", "join-a-game")),
            row("play-with-people", added=True),
            row("rivals", added=True),
            row("todays-game", explanation=say("daily-help"), added=True),
            Item(say("quit"), quit_game),
        ]

    def whole_list(self) -> Sequence[Item]:
        return self.screens.grant.rows(self._items)

    def short_form(self) -> Sequence[str]:
        games = "continue", "new-game", "rivals", "todays-game", "play-with-people"
        return *games, "options", "how-to-play", "full-menu", "quit"

    def _go(self, row: str) -> None:
        from ludo_audio.ui.menus.destinations import Destinations

        Destinations(self._parts).go(row)
