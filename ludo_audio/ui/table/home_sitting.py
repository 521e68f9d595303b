"""A game at this keyboard alone: one host and one listener, kept in a slot."""

from collections.abc import Sequence
from functools import partial

from ludo_audio.game import seating
from ludo_audio.game.record import Game
from ludo_audio.narration import standing
from ludo_audio.rules import State
from ludo_audio.table.host import Host
from ludo_audio.table.listener import Listener
from ludo_audio.table.requests import GiveUp, Request
from ludo_audio.text.words import Refusal, Words, say, sentences
from ludo_audio.ui.menu import Item, Menu, confirm
from ludo_audio.ui.menus.new_game import NewGameMenu
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.commands import Commands, label
from ludo_audio.ui.table.review import open_review
from ludo_audio.ui.table.sitting import Sitting
from ludo_audio.ui.table.table_screen import sit_down
from ludo_audio.ui.text_entry import NameEntry


def start(parts: Parts, game: Game) -> None:
    sitting = HomeSitting(parts, parts.games.add(game, 0), game, 0)
    sit_down(parts, sitting, standing.introduction(sitting.listener.view))


def resume(parts: Parts, slot: int) -> None:
    sitting = HomeSitting(parts, *parts.games.resume(slot))
    view = sitting.listener.view
    sit_down(parts, sitting, sentences(say("resumed"), standing.introduction(view), standing.scores(view)))


def resume_latest(parts: Parts) -> None:
    if (slot := parts.games.latest()) is None:
        raise Refusal("nothing-to-resume")
    resume(parts, slot)


class HomeSitting(Sitting):
    def __init__(self, parts: Parts, slot: int, game: Game, heard: int | None) -> None:
        self._parts, self._screens, self._slot = parts, parts.screens, slot
        self.listener = Listener(parts.screens.queue, game, game.people, heard)
        self._heard = self.listener.heard  # as it is stored
        self.host = Host(game, self._store, parts.worker.run, parts.clock)
        self.host.listeners.append(self.listener.receive)

    def send(self, request: Request) -> None:
        self.host.submit(range(len(self.host.game.seats)), request)

    def commands(self, usual: Commands) -> Commands:
        return {"save": self._save, "new_game": self._new_game, "leave": self._ask_how_to_leave}

    def tick(self) -> bool:
        if self.listener.heard != self._heard:
            self.host.keep()
        return self.host.closed

    def last_rows(self) -> Sequence[Item]:
        review = partial(open_review, self._parts, self.listener.game)
        return [Item(say("play-again"), self._play_again), Item(say("review"), review)]

    def leave(self) -> None:
        if not self.host.closed:
            self.tick()
        self.host.closed = True

    def _store(self, game: Game, state: State) -> None:
        self._heard = self.listener.heard
        self._parts.games.keep(self._slot, game, state, self._heard)

    def _save(self) -> None:
        def accept(name: str) -> None:
            self._parts.games.save_as(self.host.game, name, self.listener.heard)
            self._screens.back(say("saved", name=name))

        if self.listener.over:
            raise Refusal("finished-game-is-kept")
        rolls = sum(step.before.roll is None for step in self.listener.steps)
        offered = self._screens.queue.messages.text(say("save-name", number=rolls))
        self._screens.open(NameEntry(self._screens, label("save"), offered, accept))

    def _new_game(self) -> None:
        def ask_who() -> None:
            self._screens.open(NewGameMenu(self._screens, self._parts.settings, partial(start, self._parts)))

        if self.listener.over:
            ask_who()
        else:
            confirm(self._screens, say("new-game-question"), ask_who, safe=True)

    def _play_again(self) -> None:
        settings = self._parts.settings
        start(self._parts, seating.begin(settings.rules, settings.text("preset"), self.host.game.seats))

    def _ask_how_to_leave(self) -> None:
        if self.listener.over:
            self._screens.go_home()
            return
        items = [
            Item(say("keep-game"), self._leave_for_later),
            Item(say("give-up"), self._give_up, explanation=say("give-up-help")),
            Item(say("stay"), self._screens.back),
        ]
        self._screens.open(Menu(self._screens, label("leave"), items))

    def _leave_for_later(self) -> None:
        self.host.keep()
        self._go_home(say("game-kept" if self._parts.games.storing else "game-kept-until-exit"))

    def _give_up(self) -> None:
        self.send(GiveUp(self.listener.view.me))
        self._go_home(say("given-up"))

    def _go_home(self, farewell: Words) -> None:
        closed = self.listener.closed
        self._screens.go_home(say("left-table", reason=closed) if closed else farewell)
