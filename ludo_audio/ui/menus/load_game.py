"""Load game: the stored games, and what can be done with one."""

import time
from functools import partial

from ludo_audio.narration.view import company
from ludo_audio.rules import Rules
from ludo_audio.rules.sides import side
from ludo_audio.storage.exchange import export_name, write_game
from ludo_audio.storage.games import Summary
from ludo_audio.text.words import Refusal, Words, commas, say
from ludo_audio.ui.grant import Power
from ludo_audio.ui.menu import Item, Menu, confirm
from ludo_audio.ui.menus.names import goes_by_you
from ludo_audio.ui.menus.resuming import resume
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.screens import Screens
from ludo_audio.ui.table.review import open_review
from ludo_audio.ui.text_entry import NameEntry

_PAGE = 20


class GameList(Menu):
    def __init__(self, parts: Parts, *, finished: bool = False) -> None:
        super().__init__(parts.screens, say("finished-games" if finished else "load-game"))
        self._parts, self._finished, self._shown = parts, finished, _PAGE

    def read_rows(self) -> None:
        parts, screens = self._parts, self.screens
        found = parts.games.listing(self._finished, self._shown + 1)
        items = [Item(describe(screens, game), partial(self._open, game)) for game in found[: self._shown]]
        if len(found) > self._shown:
            items.append(Item(say("older-games"), self._show_more))
        if not self._finished and parts.games.listing(True, 1):
            items.append(Item(say("finished-games"), lambda: screens.open(GameList(parts, finished=True))))
        self._items = items or [Item(parts.games.unreadable or say("no-games"), screens.back)]

    def _show_more(self) -> None:
        self._shown += _PAGE
        self.read_rows()
        self.go_to(min(self.index, len(self._items) - 1))

    def _open(self, summary: Summary) -> None:
        self.screens.open(GameMenu(self._parts, summary, playable=not self._finished))


class GameMenu(Menu):
    def __init__(self, parts: Parts, summary: Summary, *, playable: bool) -> None:
        self._summary, self._games, self._folder, screens = summary, parts.games, parts.folder, parts.screens
        title = summary.name or company(summary.seats, summary.preset, as_you=_is_nameless(screens, summary))
        offered = summary.name or screens.queue.messages.text(say("save-name", number=summary.rolls))
        rename = NameEntry(screens, say("rename"), offered, self._rename)
        items = [
            *([Item(say("play"), partial(resume, parts, summary.slot))] if playable else []),
            Item(say("review"), lambda: open_review(parts, self._games.load(summary.slot))),
            Item(say("rename"), partial(screens.open, rename)),
            Item(say("export"), self._export),
            Item(say("delete"), partial(confirm, screens, say("delete-question", game=title), self._delete)),
        ]
        super().__init__(screens, title, screens.grant.rows(items))

    def _rename(self, name: str) -> None:
        self._games.rename(self._summary.slot, name)
        self.screens.back(say("renamed"), levels=2)

    def _delete(self) -> None:
        self._games.delete(self._summary.slot)
        self.screens.back(say("deleted"))

    def _export(self) -> None:
        game, folder = self._games.load(self._summary.slot), self._folder / "exports"
        if download := self.screens.grant.download:
            self.screens.say(download(game))
            return
        self.screens.grant.need(Power.FILES)
        try:
            folder.mkdir(exist_ok=True)
        except OSError as error:
            raise Refusal("export-folder-unwritable", folder=str(folder)) from error
        path = folder / export_name(game)
        write_game(game, path)
        self.screens.say(say("exported", file=str(path)))


def _is_nameless(screens: Screens, summary: Summary) -> bool:
    people = [seat for seat in summary.seats if seat.bot is None]
    return not any(seat.remote for seat in people) and goes_by_you(screens, (seat.name for seat in people))


def describe(screens: Screens, summary: Summary) -> Words:
    """Enough to tell games apart by ear: who, how far, when."""
    nameless = _is_nameless(screens, summary)
    if summary.winner is not None:
        winners = [summary.seats[seat] for seat in side(Rules(teams=summary.teams), summary.winner)]
        if nameless and any(seat.bot is None for seat in winners):
            progress = say("game-won-by-you", rolls=summary.rolls)
        else:
            progress = say("game-won", name=company(winners, summary.preset), rolls=summary.rolls)
    elif summary.given_up:
        progress = say("game-given-up", rolls=summary.rolls)
    else:
        progress = say("game-progress", rolls=summary.rolls, finished=sum(summary.finished))
    players = company(summary.seats, summary.preset, as_you=nameless)
    return commas(summary.name or None, players, progress, _ago(time.time() - summary.last_played))


def _ago(seconds: float) -> Words:
    for message, length in (("days-ago", 86400), ("hours-ago", 3600), ("minutes-ago", 60)):
        if seconds >= length:
            return say(message, count=int(seconds // length))
    return say("just-now")
