"""Load game: the stored games, and what can be done with one."""

import time
from collections.abc import Sequence
from functools import partial

from ludo_audio.narration.cues import Cue
from ludo_audio.narration.view import company, seat_name
from ludo_audio.storage.exchange import write_game
from ludo_audio.storage.games import Summary
from ludo_audio.text.words import Refusal, Words, commas, say
from ludo_audio.ui.app import App
from ludo_audio.ui.menu import Item, Menu, confirm
from ludo_audio.ui.name_entry import NameEntry
from ludo_audio.ui.table.review import open_review
from ludo_audio.ui.table.table_screen import resume

_PAGE = 20


class GameList(Menu):
    def __init__(self, app: App, *, finished: bool = False) -> None:
        super().__init__(app, say("finished-games" if finished else "load-game"))
        self._finished, self._shown = finished, _PAGE
        self._read()

    def returning(self) -> Sequence[Words | Cue]:
        self._read()
        return super().returning()

    def _read(self) -> None:
        app = self.app
        entries = app.games.listing(self._finished, self._shown + 1)
        items = [Item(describe(entry), partial(self._open, entry)) for entry in entries[: self._shown]]
        if len(entries) > self._shown:
            items.append(Item(say("older-games"), self._show_more))
        if not self._finished and app.games.listing(True, 1):
            items.append(Item(say("finished-games"), lambda: app.open(GameList(app, finished=True))))
        self._items = items or [Item(say("no-games"), app.back)]

    def _show_more(self) -> None:
        self._shown += _PAGE
        self._read()
        self.go_to(min(self.index, len(self._items) - 1))

    def _open(self, entry: Summary) -> None:
        self.app.open(GameMenu(self.app, entry, playable=not self._finished))


class GameMenu(Menu):
    def __init__(self, app: App, entry: Summary, *, playable: bool) -> None:
        self._entry = entry
        title = entry.name or company(entry.seats)
        rename = NameEntry(
            app, say("rename"), entry.name or app.messages.text(say("save-name", number=entry.rolls)), self._rename
        )
        items = [
            *([Item(say("play"), partial(resume, app, entry.slot))] if playable else []),
            Item(say("review"), lambda: open_review(app, app.games.load(entry.slot))),
            Item(say("rename"), partial(app.open, rename)),
            Item(say("export"), self._export),
            Item(say("delete"), partial(confirm, app, say("delete-question", game=title), self._delete)),
        ]
        super().__init__(app, title, items)

    def _rename(self, name: str) -> None:
        self.app.games.rename(self._entry.slot, name)
        self.app.back(say("renamed"), levels=2)

    def _delete(self) -> None:
        self.app.games.delete(self._entry.slot)
        self.app.back(say("deleted"))

    def _export(self) -> None:
        game, folder = self.app.games.load(self._entry.slot), self.app.folder / "exports"
        try:
            folder.mkdir(exist_ok=True)
        except OSError as error:
            raise Refusal("export-folder-unwritable", folder=str(folder)) from error
        # A player's text is never a path: names stay out, and an imported game's id can be any text.
        label = "".join(filter(str.isalnum, game.id))[:8]
        path = folder / f"ludo-{label}-roll-{len(game.plays)}.json"
        write_game(game, path)
        self.app.say(say("exported", file=str(path)))


def describe(entry: Summary) -> Words:
    """Enough to tell games apart by ear: who, how far, when."""
    if entry.winner is not None:
        progress = say("game-won", name=seat_name(entry.seats[entry.winner]), rolls=entry.rolls)
    elif entry.given_up:
        progress = say("game-given-up", rolls=entry.rolls)
    else:
        progress = say("game-progress", rolls=entry.rolls, finished=sum(entry.finished))
    return commas(entry.name or None, company(entry.seats), progress, _ago(time.time() - entry.last_played))


def _ago(seconds: float) -> Words:
    for message, length in (("days-ago", 86400), ("hours-ago", 3600), ("minutes-ago", 60)):
        if seconds >= length:
            return say(message, count=int(seconds // length))
    return say("just-now")
