"""The main menu."""

from collections.abc import Sequence
from functools import partial

from ludo_audio.narration.cues import Cue
from ludo_audio.output.queue import Kind, Queued
from ludo_audio.output.speech import Outcome
from ludo_audio.settings.keys import key_name
from ludo_audio.text.words import Refusal, Words, say, sentences
from ludo_audio.ui.daily.menus import open_today
from ludo_audio.ui.keys import by_position
from ludo_audio.ui.long_menu import LongMenu
from ludo_audio.ui.menu import Item, Menu
from ludo_audio.ui.menus.fitting import Fitting
from ludo_audio.ui.menus.how_to_play import how_to_play
from ludo_audio.ui.menus.ladder import LadderMenu
from ludo_audio.ui.menus.load_game import GameList
from ludo_audio.ui.menus.new_game import NewGameMenu
from ludo_audio.ui.menus.options import OptionsMenu
from ludo_audio.ui.menus.resuming import can_continue, resume_latest
from ludo_audio.ui.menus.statistics import StatisticsMenu
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.screen import quit_game
from ludo_audio.ui.table.game_screen import start
from ludo_audio.ui.table.tutorial import open_tutorial

_TUTORIAL_KEY, _FITTING_KEY = "t", "f"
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
            open_tutorial(self._parts)
            return True
        if self._fitting_offer and by_position(key) == _FITTING_KEY:
            self.screens.open(Fitting(self.screens, self._parts.settings))
            return True
        return super().press(key)

    def tick(self) -> bool:
        """The fitting is offered in a pause, once the voice has proved unable to report its end, until it is heard."""
        settings, queue = self._parts.settings, self.screens.queue
        if settings.flag("fitting_offered") or not queue.idle:
            return False
        if self._fitting_offer is None and queue.outcome is Outcome.UNTIMED:
            self._fitting_offer = queue.add(Cue(say("fitting-offer", key=key_name(_FITTING_KEY))), Kind.ANSWER)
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
        parts, screens = self._parts, self.screens
        self._items = [
            *([Item(say("continue"), partial(resume_latest, parts))] if can_continue(parts) else []),
            Item(say("new-game"), lambda: screens.open(self._new_game())),
            Item(say("load-game"), lambda: screens.open(GameList(parts))),
            Item(say("options"), lambda: screens.open(OptionsMenu(screens, parts.devices))),
            Item(say("statistics"), lambda: screens.open(StatisticsMenu(parts))),
            Item(say("how-to-play"), lambda: screens.open(how_to_play(parts))),
            Item(say("host-a-game"), self._host),
            Item(say("join-a-game"), self._join),
            Item(say("play-with-people"), self._list_ways, added=True),
            Item(say("rivals"), lambda: screens.open(LadderMenu(parts)), added=True),
            Item(say("todays-game"), partial(open_today, parts), explanation=say("daily-help"), added=True),
            Item(say("quit"), quit_game),
        ]

    def whole_list(self) -> Sequence[Item]:
        return self._items

    def short_form(self) -> Sequence[str]:
        games = "continue", "new-game", "rivals", "todays-game", "play-with-people"
        return *games, "options", "how-to-play", "full-menu", "quit"

    def _new_game(self) -> NewGameMenu:
        return NewGameMenu(self._parts, partial(start, self._parts))

    def _list_ways(self) -> None:
        def at_this_keyboard() -> None:
            self.screens.stack.append(menu := self._new_game())
            menu.ask_who_plays(least=2)

        ways = [
            Item(say("at-this-keyboard"), at_this_keyboard),
            Item(say("host-a-game"), self._host, say("about-hosting")),
            Item(say("join-a-game"), self._join, say("about-joining")),
        ]
        self.screens.open(Menu(self.screens, say("play-with-people"), ways))

    def _host(self) -> None:
        from ludo_audio.ui.friends.hosting import host  # only players who use these wait for their import

        host(self._parts)

    def _join(self) -> None:
        from ludo_audio.ui.friends.joining import join

        join(self._parts)
