"""A game that is kept: saving it, leaving it, giving it up, and what follows its end."""

import os
from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ludo_audio.game.record import Game
from ludo_audio.narration import standing
from ludo_audio.rules.places import can_play_on
from ludo_audio.table.keeper import Keeper
from ludo_audio.table.requests import GiveUp
from ludo_audio.text.words import Refusal, Words, say, sentences
from ludo_audio.ui.menu import Item, Menu, confirm
from ludo_audio.ui.menus.new_game import NewGameMenu
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.ratings import Debrief, tell_in_menu
from ludo_audio.ui.table.commands import Commands, label
from ludo_audio.ui.table.review import open_review
from ludo_audio.ui.table.sitting import Sitting
from ludo_audio.ui.table.slot import Slot
from ludo_audio.ui.text_entry import NameEntry


class StoredSitting(Sitting):
    give_up_help = say("give-up-help")

    def __init__(self, parts: Parts, slot: Slot, keeper: Keeper, start: Callable[[Game], None]) -> None:
        """`start` begins a new game at home."""
        self.parts, self.screens = parts, parts.screens
        self.slot, self.keeper, self.listener = slot, keeper, slot.listener
        self._start = start
        self._debrief = Debrief(parts, keeper)

    @abstractmethod
    def play_again(self) -> None: ...

    @abstractmethod
    def play_on(self) -> None: ...

    def resumed(self) -> Words:
        view = self.listener.view
        return sentences(say("resumed"), standing.introduction(view), standing.scores(view))

    def commands(self, usual: Commands) -> Commands:
        return {"save": self._save, "new_game": self._new_game, "leave": self._ask_how_to_leave}

    def tick(self) -> bool:
        if self.slot.outdated:
            self.keeper.keep()
        return self.listener.closed is not None

    def is_rated(self, seat: int) -> bool:
        game = self.keeper.game
        return game.counts and not game.placed and seat not in game.assisted

    def last_words(self) -> Sequence[Words]:
        return self._debrief.take()

    def last_rows(self) -> Sequence[Item]:
        review = partial(open_review, self.parts, self.listener.game)
        items = [Item(say("play-again"), self.play_again), Item(say("review"), review)]
        if can_play_on(self.listener.state):
            items.append(Item(say("play-on", place=len(self.listener.game.placed) + 2), self.play_on))
        return items

    def leave(self) -> None:
        self._debrief.close()
        if self.slot.outdated:
            self.keeper.keep()

    def _save(self) -> None:
        def accept(name: str) -> None:
            game = self.keeper.game
            if game.network is not None:  # a game of its own, which would count for people who are not here
                game = replace(game.at_home(), id=os.urandom(16).hex(), counts=False)
            self.parts.games.save_as(game, name, self.listener.heard)
            self.screens.back(say("saved", name=name))

        if self.listener.over:
            raise Refusal("finished-game-is-kept")
        rolls = sum(step.is_roll for step in self.listener.steps)
        offered = self.screens.queue.messages.text(say("save-name", number=rolls))
        self.screens.open(NameEntry(self.screens, label("save"), offered, accept))

    def _new_game(self) -> None:
        def ask_who() -> None:
            self.screens.open(NewGameMenu(self.parts, self._start))

        if self.listener.over:
            ask_who()
        else:
            confirm(self.screens, say("new-game-question"), ask_who, safe=True)

    def _ask_how_to_leave(self) -> None:
        if self.listener.over or (self.slot.number is None and not self.listener.yours):  # a spectator
            self.screens.go_home()
            return
        items = [
            Item(say("keep-game"), self._leave_for_later),
            Item(say("give-up"), self.give_up, explanation=self.give_up_help),
            Item(say("stay"), self.screens.back),
        ]
        self.screens.open(Menu(self.screens, label("leave"), items))

    def _leave_for_later(self) -> None:
        self.keeper.keep()
        self._go_home(say("game-kept" if self.parts.games.storing else "game-kept-until-exit"))

    def give_up(self) -> None:
        if not self.keeper.closed:
            self.send(GiveUp(next(iter(self.listener.yours), 0)))
        self._go_home(say("given-up"))
        tell_in_menu(self.parts, self.keeper.game)

    def _go_home(self, farewell: Words) -> None:
        closed = self.listener.closed
        self.screens.go_home(say("left-table", reason=closed) if closed else farewell)
