"""Where the main menu's rows lead. These screens are most of the game, so they are loaded after its first word."""

from collections.abc import Callable
from functools import partial

from ludo_audio.text.words import say
from ludo_audio.ui.daily.menus import open_today
from ludo_audio.ui.menu import Item, Menu
from ludo_audio.ui.menus.fitting import Fitting
from ludo_audio.ui.menus.how_to_play import how_to_play
from ludo_audio.ui.menus.ladder import LadderMenu
from ludo_audio.ui.menus.load_game import GameList
from ludo_audio.ui.menus.new_game import NewGameMenu
from ludo_audio.ui.menus.options import OptionsMenu
from ludo_audio.ui.menus.resuming import resume_latest
from ludo_audio.ui.menus.statistics import StatisticsMenu
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.game_screen import start
from ludo_audio.ui.table.tutorial import open_tutorial


class Destinations:
    def __init__(self, parts: Parts) -> None:
        self._parts, self.screens = parts, parts.screens

    def go(self, row: str) -> None:
        """`row` is the id of its label."""
        parts, screens = self._parts, self.screens
        ways: dict[str, Callable[[], None]] = {
            "continue": partial(resume_latest, parts),
            "new-game": lambda: screens.open(self._new_game()),
            "load-game": lambda: screens.open(GameList(parts)),
            "options": lambda: screens.open(OptionsMenu(screens, parts.devices)),
            "statistics": lambda: screens.open(StatisticsMenu(parts)),
            "how-to-play": lambda: screens.open(how_to_play(parts)),
            "host-a-game": self._host,
            "join-a-game": self._join,
            "play-with-people": self._list_ways,
            "rivals": lambda: screens.open(LadderMenu(parts)),
            "todays-game": partial(open_today, parts),
            "tutorial": partial(open_tutorial, parts),
            "option-voice-speed": lambda: screens.open(Fitting(screens, parts.settings)),
        }
        ways[row]()

    def _new_game(self) -> NewGameMenu:
        return NewGameMenu(self._parts, partial(start, self._parts))

    def _list_ways(self) -> None:
        from ludo_audio.ui.club.rows import club_rows  # only players who come here wait for its import

        def at_this_keyboard() -> None:
            self.screens.stack.append(menu := self._new_game())
            menu.ask_who_plays(least=2)

        ways = [
            Item(say("at-this-keyboard"), at_this_keyboard),
            Item(say("host-a-game"), self._host, say("about-hosting")),
            Item(say("join-a-game"), self._join, say("about-joining")),
            Item(say("play-with-a-phone"), self._seat_phones, say("about-phones")),
            *club_rows(self._parts),
        ]
        self.screens.open(Menu(self.screens, say("play-with-people"), self.screens.grant.rows(ways)))

    def _host(self) -> None:
        from ludo_audio.ui.friends.hosting import host  # only players who use these wait for their import

        host(self._parts)

    def _join(self) -> None:
        from ludo_audio.ui.friends.joining import join

        join(self._parts)

    def _seat_phones(self) -> None:
        from ludo_audio.ui.friends.phones import seat_phones

        seat_phones(self._parts)
