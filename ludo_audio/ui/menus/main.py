"""The main menu."""

from collections.abc import Sequence
from functools import partial

from ludo_audio.narration.cues import Cue
from ludo_audio.text.words import Words, say
from ludo_audio.ui.app import App
from ludo_audio.ui.keys import by_position
from ludo_audio.ui.menu import Item, Menu
from ludo_audio.ui.menus.how_to_play import how_to_play
from ludo_audio.ui.menus.load_game import GameList
from ludo_audio.ui.menus.new_game import NewGameMenu
from ludo_audio.ui.menus.options import OptionsMenu
from ludo_audio.ui.menus.statistics import StatisticsMenu
from ludo_audio.ui.table.table_screen import resume_latest, start
from ludo_audio.ui.table.tutorial import open_tutorial


class MainMenu(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app, say("main-menu"))
        self._tutorial_on_offer = False

    def opening(self) -> Sequence[Words | Cue]:
        self._build()
        told = list(super().opening())
        if not self.app.settings.flag("tutorial_offered"):
            self.app.settings.set("tutorial_offered", True)
            self._tutorial_on_offer = True
            told.append(say("tutorial-offer"))
        return told

    def returning(self) -> Sequence[Words | Cue]:
        self._build()
        return super().returning()

    def press(self, key: str) -> bool:
        if self._tutorial_on_offer and by_position(key) == "t":
            open_tutorial(self.app)
            return True
        return super().press(key)

    def escape(self) -> None:
        self.app.refuse(say("main-menu-is-first"))

    def _build(self) -> None:
        app = self.app
        self._items = [
            *([Item(say("continue"), partial(resume_latest, app))] if app.games.latest() is not None else []),
            Item(say("new-game"), lambda: app.open(NewGameMenu(app, partial(start, app)))),
            Item(say("load-game"), lambda: app.open(GameList(app))),
            Item(say("options"), lambda: app.open(OptionsMenu(app))),
            Item(say("statistics"), lambda: app.open(StatisticsMenu(app))),
            Item(say("how-to-play"), lambda: app.open(how_to_play(app))),
            Item(say("quit"), app.quit),
        ]
