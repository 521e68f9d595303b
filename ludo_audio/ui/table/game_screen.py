"""A game that is kept: saving it, leaving it, giving it up, its end, and the games that follow it."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ludo_audio.game.record import Game
from ludo_audio.narration import dice, standing, tension
from ludo_audio.narration.cues import Cue
from ludo_audio.narration.story import story
from ludo_audio.output.queue import Kind
from ludo_audio.rules.places import can_play_on
from ludo_audio.table.host import Host, last_chooser
from ludo_audio.table.listener import Listener
from ludo_audio.table.requests import GiveUp, HandOver, Plan, PlayOn, Request, Start, TakeBack
from ludo_audio.table.store import GameStore
from ludo_audio.table.table import Table
from ludo_audio.text.words import Refusal, Words, say, sentences
from ludo_audio.ui.badges import BadgeNews
from ludo_audio.ui.menu import Item, Menu, Page, confirm
from ludo_audio.ui.menus.names import known_names, made_up_name
from ludo_audio.ui.menus.new_game import NewGameMenu
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.ratings import Debrief, tell_in_menu
from ludo_audio.ui.table.commands import label
from ludo_audio.ui.table.review import open_review
from ludo_audio.ui.table.table_screen import TableScreen
from ludo_audio.ui.text_entry import NameEntry


def start(parts: Parts, game: Game, store: GameStore | None = None, *, resumed: bool = False) -> None:
    """At this keyboard alone."""
    open_table(parts, Host, GameScreen, game, store or GameStore(parts.games), resumed=resumed)


def open_table(
    parts: Parts,
    host: type[Host],
    screen: Callable[[Parts, Table, Listener], "GameScreen"],
    game: Game,
    store: GameStore,
    *,
    resumed: bool = False,
    heading: Words | None = None,
) -> None:
    """For any kind of game at this keyboard. The heading says which kind it is."""
    parts.screens.close_all()
    table = host(store, parts.loop)
    listener = Listener(parts.screens.queue, store).listen_to(table)
    listener.heading = heading
    table.begin(game, resumed=resumed)
    screen(parts, table, listener).sit_down()


class GameScreen(TableScreen):
    give_up_help = say("give-up-help")

    def __init__(self, parts: Parts, table: Table, listener: Listener) -> None:
        super().__init__(parts, say("table"), table, listener)
        self._ended = False  # the win has been heard, and the last menu is open
        self._debrief = Debrief(parts)
        self._badges = BadgeNews(parts)
        self._told_unrated: set[tuple[str, int]] = set()  # in which games, which seats know what a hint costs
        self.commands |= {"save": self._save, "new_game": self._new_game, "leave": self._ask_how_to_leave}
        self.commands["dice"] = self._tell_dice
        if TakeBack in table.role:
            self.commands["take_back"] = self._take_back
        if HandOver in table.role:
            self.commands["take_seat"] = self._ask_which_seat

    def sit_down(self) -> None:
        """At the game, or the change of it, that the listener has waiting."""
        screens, listener = self.screens, self.listener
        if listener.ended and listener.ended.failed:
            self._go_home(listener.ended.reason)
            return
        if self not in screens.stack:
            screens.close_all()
            screens.stack.append(self)
        screens.close_above(self)
        self._debrief.close()
        self._debrief, self._ended, self.title = Debrief(self.parts), False, say("table")
        self.start_afresh()
        listener.go_on()
        if listener.your_turn:
            self.prompt()

    def items(self) -> Sequence[Item]:
        if not self._ended:
            return super().items()
        listener = self.listener
        play_on = Item(say("play-on", place=len(listener.game.placed) + 2), self._play_on)
        return [
            Item(say("play-again"), self.play_again),
            Item(say("review"), partial(open_review, self.parts, listener.game)),
            *([play_on] if can_play_on(listener.state) else []),
            self.row("status"),
            Item(say("main-menu"), self.commands["leave"], key=self.row("leave").key),
        ]

    def returning(self) -> Sequence[Words | Cue]:
        return self.opening() if self._ended else super().returning()

    def what_to_press(self) -> Words | None:
        return say("press-in-menu") if self._ended else super().what_to_press()

    def rows_for_now(self) -> Sequence[Item]:
        return self.items()[:1] if self._ended else super().rows_for_now()

    def tick(self) -> bool:
        listener, queue = self.listener, self.screens.queue
        listener.mark_heard()
        self._badges.mark_heard()
        self._tighten_music(listener.commentary and tension.is_tense(listener.state))
        if listener.latest.winner is not None and not self._debrief.begun:
            self._debrief.begin(listener.game)
        elif listener.ended and listener.ended.failed:
            self.screens.go_home()
            self.screens.refuse(say("left-table", reason=listener.ended.reason))
        elif listener.over and not self._ended and queue.idle:
            # Only now, so that a key meant to hurry the bots cannot start a new game before the win is heard.
            self._ended, self.title, self.index = True, say("game-over"), 0
            for cue in self._ending():
                queue.add(cue, Kind.PROMPT)
            self._badges.tell(listener.game)
            self.prompt()
        elif listener.ended and listener.heard_all:
            self.screens.go_home(listener.ended.reason)
        elif listener.can_go_on and listener.heard_all:
            self.sit_down()
        else:
            return super().tick()
        return True

    def outcome(self) -> Sequence[Cue]:
        """What the game, which has ended, has decided beyond itself."""
        return ()

    def last_words(self) -> Sequence[Cue]:
        """What it means for the games to come."""
        return [Cue(words) for words in self._debrief.take()]

    def leave(self) -> None:
        self._badges.mark_heard()
        self._tighten_music(False)
        self._debrief.close()
        self.listener.mark_heard()
        self.table.close()

    def ask_for_hint(self, *first: Words) -> None:
        game, seat = self.table.game, self.listener.state.turn
        if (game.id, seat) in self._told_unrated or not game.counts or game.placed or seat in game.assisted:
            super().ask_for_hint()
        else:
            self._told_unrated.add((game.id, seat))
            self.warn_before_hint(say("hint-is-unrated"))

    def warn_before_hint(self, cost: Words) -> None:
        if self.screens.scripted:  # its one H must still bring the hint
            super().ask_for_hint(cost)
        else:
            self._latest = None  # so that the next H is the hint, and not its figures
            self.screens.say(sentences(cost, say("hint-anyway")))

    def play_again(self) -> None:
        self.send(Plan(self.parts.settings.rules, self.parts.settings.text("preset")))
        self._change(Start())

    def _play_on(self) -> None:
        if PlayOn not in self.table.role:
            raise Refusal("host-decides-to-play-on")
        self._change(PlayOn())

    def _change(self, request: Request) -> None:
        self.send(request)
        self.sit_down()

    def _ending(self) -> list[Cue]:
        """The results come first, since a key cuts off the rest. One cue each: a short line is easier to time."""
        view, steps = self.listener.view, self.listener.steps
        places, told = standing.standings(view), story(view, steps) if self.listener.commentary else ()
        return [Cue(say("game-is-over")), *map(Cue, places), *self.outcome(), *map(Cue, told), *self.last_words()]

    def _tighten_music(self, tense: bool) -> None:
        if mixer := self.screens.queue.mixer:
            mixer.tighten(tense)

    def _tell_dice(self) -> None:
        self.screens.open(Page(self.screens, label("dice"), dice.report(self.asked, self.listener.steps), titled=False))

    # Saving and leaving

    @property
    def _is_kept(self) -> bool:
        only_watching = not self.listener.yours and Start not in self.table.role
        return self.parts.games.storing and not only_watching

    def _save(self) -> None:
        def accept(name: str) -> None:
            self.parts.games.save_as(self.saved_copy(), name, self.listener.heard)
            self.screens.back(self.saved_words(name))

        if self.listener.over or self.listener.can_go_on:
            raise Refusal("finished-game-is-kept" if self._is_kept else "game-has-ended")
        rolls = sum(step.is_roll for step in self.listener.steps)
        offered = self.screens.queue.messages.text(say("save-name", number=rolls))
        self.screens.open(NameEntry(self.screens, label("save"), offered, accept))

    def saved_copy(self) -> Game:
        """That of a game with friends is a game of its own, which would count for people who are not here."""
        return self.uncounted_copy() if self.table.way_back() else self.table.game

    def uncounted_copy(self) -> Game:
        return replace(self.table.game.at_home(), id=os.urandom(16).hex(), counts=False)

    def saved_words(self, name: str) -> Words:
        return say("saved", name=name)

    def _new_game(self) -> None:
        def ask_who() -> None:
            self.screens.open(NewGameMenu(self.parts, partial(start, self.parts)))

        if self.listener.over:
            ask_who()
        else:
            question = say("new-game-question" if self._is_kept else "new-game-question-unkept")
            confirm(self.screens, question, ask_who, safe=self._is_kept)

    def _ask_how_to_leave(self) -> None:
        if self.listener.over or not (self.listener.yours or Start in self.table.role):  # a spectator
            self.screens.go_home()
            return
        items = [
            Item(say("keep-game"), self._leave_for_later),
            Item(say("give-up"), self._ask_who_gives_up, explanation=self.give_up_help),
            Item(say("stay"), self.screens.back),
        ]
        self.screens.open(Menu(self.screens, label("leave"), items))

    def _leave_for_later(self) -> None:
        self.table.keep()
        self._go_home(say("game-kept" if self.parts.games.storing else "game-kept-until-exit"))

    def _ask_who_gives_up(self) -> None:
        if len(people := self.listener.yours) < 2 or HandOver not in self.table.role:
            self._give_up()
            return
        seats, explanation = self.listener.game.seats, say("hand-to-bot-help")
        items = [Item(seats[s].name, partial(self._change, HandOver(s)), explanation=explanation) for s in people]
        everyone = Item(say("everyone"), self._give_up, explanation=say("give-up-help"))
        self.screens.open(Menu(self.screens, say("who-gives-up"), [*items, everyone]))

    def _give_up(self) -> None:
        if not (self.listener.ended and self.listener.ended.failed):
            self.send(GiveUp(next(iter(self.listener.yours), 0)))
        self._go_home(say("given-up"))
        tell_in_menu(self.parts, self.table.game)

    def _go_home(self, farewell: Words) -> None:
        ended = self.listener.ended
        self.screens.go_home(say("left-table", reason=ended.reason) if ended and ended.failed else farewell)

    # Changing the game

    def _take_back(self) -> None:
        if (seat := last_chooser(self.listener.game)) is None:
            raise Refusal("nothing-to-take-back")
        self._change(TakeBack(seat))

    def _ask_which_seat(self) -> None:
        view, screens = self.listener.view, self.screens
        if self.listener.over:
            raise Refusal("game-has-ended")
        bots = [seat for seat in range(len(view.seats)) if not view.is_person(seat) and seat not in view.placed]
        if not bots:
            raise Refusal("no-bot-to-replace")
        items = [Item(view.full_name(seat), partial(self._ask_name, seat)) for seat in bots]
        screens.open(Menu(screens, label("take_seat"), items))

    def _ask_name(self, seat: int) -> None:
        screens, taken = self.screens, [other.name for other in self.listener.game.seats]
        title, offered = say("seat-name", number=seat + 1), made_up_name(screens.queue.messages, seat + 1, taken)
        known = known_names(self.parts, taken)
        screens.open(NameEntry(screens, title, offered, lambda name: self._change(HandOver(seat, name)), known))
