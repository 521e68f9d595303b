"""The list of a club's tables, and opening one."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from ludo_audio.game import seating
from ludo_audio.game.codec import game_from, setup_of
from ludo_audio.game.record import Game
from ludo_audio.narration import people as narration
from ludo_audio.narration.view import company
from ludo_audio.network.clubs import CLOCKS, USUAL_CLOCK
from ludo_audio.network.codec import field
from ludo_audio.network.connection import Message
from ludo_audio.rules.state import USUAL_CORNERS
from ludo_audio.table.remote import wire
from ludo_audio.table.remote.at_club import number_from
from ludo_audio.text.names import table_name
from ludo_audio.text.spelling import value_name
from ludo_audio.text.words import Say, Words, say, sentences
from ludo_audio.ui.club.at_table import clock_words, go_to_table
from ludo_audio.ui.club.people import invite
from ludo_audio.ui.club.sentence_menu import SentenceMenu
from ludo_audio.ui.club.visit import Somebody, Visit, listed, table_from
from ludo_audio.ui.menu import Item, Menu, Setting
from ludo_audio.ui.menus.options import OptionsMenu


def list_tables(visit: Visit, *, again: bool = False) -> None:
    """As they are now. The list changes only when the player looks again."""
    screens = visit.screens

    def show(answer: Message) -> None:
        rows = [_row(visit, table) for table in listed(answer, "tables")] or [Item(say("club-no-tables"))]
        look_again = Item(say("look-again"), partial(list_tables, visit, again=True))
        screens.close(int(again))
        screens.open(SentenceMenu(screens, say("club-tables"), [*rows, look_again]))

    visit.ask("tables", show)


def _row(visit: Visit, table: Message) -> Item:
    with wire.reading():
        game = game_from("", table, lambda name: name and table_name(name))
    number, mine, phase = table_from(table, "id"), field(table, "mine", bool), field(table, "phase", str)
    seats, sender = [seat for seat in game.seats if seat.name or seat.bot], field(table, "invited_by", str)
    words = sentences(
        say("club-your-table") if mine else None,
        say("club-invites-you", name=wire.name_from(sender)) if sender and not (mine and phase == "playing") else None,
        say("club-playing", players=company(seats, game.preset)) if seats else None,
        say("open-seats", count=len(game.seats) - len(seats)) if phase == "waiting" else None,
        say("club-under-way") if phase == "playing" else None,
        None if field(table, "public", bool) else say("club-for-friends"),
        narration.table_rules(game.rules, game.preset),
        clock_words(number_from(table.get("clock"))),
    )
    sit, watch = partial(go_to_table, visit, number), partial(go_to_table, visit, number, watch=True)
    if mine or phase != "waiting":
        return Item(words, sit if mine else watch)
    ways = Menu(visit.screens, say("club-tables"), [Item(say("club-sit-down"), sit), Item(say("only-watch"), watch)])
    return Item(words, partial(visit.screens.open, ways))


def play_with(visit: Visit, friend: Somebody) -> None:
    _open(visit, {"public": False, "players": _fewest_players(visit), "clock": 0, "coaching": False}, friend)


def _fewest_players(visit: Visit) -> int:
    return next(count for count in USUAL_CORNERS if visit.parts.settings.rules.allows_players(count))


def _open(visit: Visit, wishes: Message, friend: Somebody | None = None) -> None:
    def opened(answer: Message) -> None:
        go_to_table(visit, table := table_from(answer))
        if friend:
            invite(visit, table, friend, visit.notice)

    settings = visit.parts.settings
    seating.check_playable(settings.rules)
    seating.check_players(settings.rules, wishes["players"])
    setup = setup_of(Game("", settings.rules, settings.text("preset"), ()))
    visit.ask("open", opened, **wishes, preset=setup["preset"], rules=setup["rules"])


class OpenTable(SentenceMenu):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.screens, say("club-open-table"))
        self._visit, players = visit, _fewest_players(visit)
        self._wishes: Message = {"public": True, "players": players, "clock": USUAL_CLOCK, "coaching": False}

    def items(self) -> Sequence[Item]:
        screens, parts, wishes = self.screens, self._visit.parts, self._wishes

        def row(title: Say, wish: str, values: Sequence[Any], name: Any) -> Item:
            return Setting(screens, title, wishes[wish], values, name, partial(wishes.__setitem__, wish)).item()

        rules = narration.table_rules(parts.settings.rules, parts.settings.text("preset"))
        return [
            Item(say("club-open-it"), partial(_open, self._visit, wishes), explanation=rules),
            row(say("club-who-may-come"), "public", (True, False), _who),
            row(say("club-players"), "players", tuple(USUAL_CORNERS), str),
            *([row(say("club-clock"), "clock", CLOCKS, clock_words)] if wishes["public"] else []),
            row(say("coaching"), "coaching", (True, False), value_name),
            Item(say("rules-and-options"), lambda: screens.open(OptionsMenu(screens, parts.devices))),
        ]


def _who(public: bool) -> Words:
    return say("club-everyone" if public else "club-friends-only")
