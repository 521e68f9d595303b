"""The table: the turn menu, the choice of a token, the end of the game, and the commands that act."""

from collections.abc import Callable, Sequence
from functools import partial

from ludo_audio.game import coach, seating
from ludo_audio.game.record import Game, Step
from ludo_audio.narration import choices, coaching, events, standing
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.narration.rulebook import rulebook
from ludo_audio.narration.view import View
from ludo_audio.output.queue import Kind
from ludo_audio.rules import Move
from ludo_audio.rules.moves import distinct
from ludo_audio.storage.games import Conflict
from ludo_audio.table.host import Table
from ludo_audio.text.words import Refusal, Words, say, sentences
from ludo_audio.ui.app import App
from ludo_audio.ui.keys import by_position, key_name
from ludo_audio.ui.menu import Item, Menu, Page, confirm
from ludo_audio.ui.menus.new_game import NewGameMenu
from ludo_audio.ui.menus.options import OptionsMenu
from ludo_audio.ui.name_entry import NameEntry
from ludo_audio.ui.table.board_screen import BoardScreen
from ludo_audio.ui.table.commands import command
from ludo_audio.ui.table.play import Play
from ludo_audio.ui.table.review import open_review


def start(app: App, game: Game) -> None:
    screen = TableScreen(app, Table(game), app.games.add(game))
    screen.sit_down(standing.introduction(screen.view))


def resume(app: App, slot: int) -> None:
    slot, game = app.games.resume(slot)
    screen = TableScreen(app, Table(game), slot)
    screen.sit_down(sentences(say("resumed"), standing.introduction(screen.view), standing.scores(screen.view)))


def resume_latest(app: App) -> None:
    if (slot := app.games.latest()) is None:
        raise Refusal("nothing-to-resume")
    resume(app, slot)


class TableScreen(BoardScreen):
    holds_events = False

    def __init__(self, app: App, table: Table, slot: int) -> None:
        super().__init__(app, say("table"))
        self.table, self._slot = table, slot
        self.play = Play(app, table, self.keep)
        self._ended = False  # the win has been heard, and the last menu is open
        self._warned_of: object = None
        self._reading: tuple[int, int] | None = None  # the people's steps so far, and where [ or ] is

    @property
    def view(self) -> View:
        return self.play.view

    @property
    def steps(self) -> Sequence[Step]:
        return self.table.steps

    def sit_down(self, introduction: Words) -> None:
        self.app.leave_all()
        self.app.screens.append(self)
        self.app.say(introduction)
        self.play.announce_turn()
        if self.table.choosing:
            self.app.queue.add(events.announce(self.view, self.steps[-1].event), Kind.PROMPT)
        if not self.table.bot_to_act:
            self._prompt()

    def keep(self, game: Game) -> None:
        self._store(partial(self.app.games.keep, self._slot, game))

    def items(self) -> Sequence[Item]:
        status = Item(say("command-status"), self.status, key=key_name("v"))
        if self._ended:
            return [
                Item(say("play-again"), self._play_again),
                Item(say("review"), partial(open_review, self.app, self.table.game)),
                status,
                Item(say("main-menu"), self.app.go_home, key=key_name("q")),
            ]
        if self.table.choosing:
            view, options = self.view, choices.choices(self.table.state)
            return [Item(choices.describe(view, e), partial(self.token_key, e.move.token)) for e in options]
        return [Item(say("command-roll"), self.roll, key=key_name("r")), status]

    def current(self) -> Words:
        if not self.table.choosing:
            return super().current()
        items = self.items()
        return say("choice-item", item=items[self.index].label, place=self.index + 1, count=len(items))

    def returning(self) -> Sequence[Words | Cue]:
        if self._ended:
            return self.opening()
        return [sentences(standing.whose_turn(self.view), self.current()) if self.table.choosing else self.current()]

    def go_to(self, index: int, *, wrapped: bool = False) -> None:
        if not self.play.bots_have_the_floor:
            self.app.queue.drop_prompts()  # the prompt names the first row, and would now mislead
        super().go_to(index, wrapped=wrapped)

    def escape(self) -> None:
        self.open_actions()

    def help(self) -> Sequence[Words]:
        how = say("help-choice" if self.table.choosing else "help-table")
        return [standing.whose_turn(self.view), how, *super().help()]

    def tick(self) -> bool:
        if self.table.over and not self._ended and self.app.queue.idle:
            # Only now, so that a key meant to hurry the bots cannot start a new game before the win is heard.
            self._ended, self.title, self.index = True, say("game-over"), 0
            self.app.queue.add(Cue(sentences(say("game-is-over"), standing.standings(self.view))), Kind.PROMPT)
            self._prompt()
            return True
        return self.play.advance()

    def token_key(self, token: int) -> None:
        if not self.table.choosing:
            super().token_key(token)
            return
        state = self.table.state
        move = next((move for move in state.moves if move.token == token), None)
        if move is None:
            self.app.refuse(choices.why_not(self.view, token))
        elif self.app.settings.flag("warnings") and len(distinct(state.moves)) > 1:
            self.app.work_on_answer(partial(coach.advise, state), partial(self._vet, move))
        else:
            self.choose(move)

    def choose(self, move: Move) -> None:
        self.index = 0
        self.play.choose(move.token)

    def give_hint(self, view: View, advice: coach.Advice) -> None:
        self.table.mark_assisted()
        self.play.store()
        super().give_hint(view, advice)

    @command("r", " ")
    def roll(self) -> None:
        if self.play.bots_have_the_floor:
            self.play.hurry()
        elif self.table.over:
            self.app.refuse(standing.whose_turn(self.view))
        elif self.table.choosing:
            self.app.refuse(say("choose-first", roll=self.table.state.roll or 0))
        else:
            self.index = 0
            self.play.roll()
            if self.table.choosing:
                self._prompt()

    @command("[", "pageup")
    def earlier(self) -> None:
        self._read_history(-1)

    @command("]", "pagedown")
    def later(self) -> None:
        self._read_history(1)

    @command("ctrl-s")
    def save(self) -> None:
        def accept(name: str) -> None:
            self.app.games.save_as(self.table.game, name)
            self.app.back(say("saved", name=name))

        if self.table.over:
            raise Refusal("finished-game-is-kept")
        offered = self.app.messages.text(say("save-name", number=len(self.table.game.plays)))
        self.app.open(NameEntry(self.app, say("command-save"), offered, accept))

    @command()
    def rules(self) -> None:
        self.app.open(Page(self.app, say("command-rules"), rulebook(self.table.game.rules)))

    @command()
    def options(self) -> None:
        self.app.open(OptionsMenu(self.app, in_game=not self.table.over))

    @command("?", "f1")
    def what_now(self) -> None:
        # From a screen above, ? is that screen's own help, and never comes here.
        self.app.say(*self.help())

    @command("n")
    def new_game(self) -> None:
        def ask_who() -> None:
            self.app.open(NewGameMenu(self.app, partial(start, self.app)))

        if self.table.over:
            ask_who()
        else:
            confirm(self.app, say("new-game-question"), ask_who, safe=True)

    @command("q")
    def leave(self) -> None:
        if self.table.over:
            self.app.go_home()
            return
        items = [
            Item(say("keep-game"), self._leave_for_later),
            Item(say("give-up"), self._give_up, explanation=say("give-up-help")),
            Item(say("stay"), self.app.back),
        ]
        self.app.open(Menu(self.app, say("command-leave"), items))

    @command("ctrl-c")
    def quit(self) -> None:
        self.app.quit()

    def _prompt(self) -> None:
        words = say("choose", item=self.current()) if self.table.choosing else self.current()
        self.app.queue.add(Cue(words), Kind.PROMPT)

    def _vet(self, move: Move, advice: coach.Advice) -> None:
        self.table.mark_assisted()
        attempt = (len(self.steps), move.origin)
        if advice.cost(move) < coach.COSTLY or self._warned_of == attempt:
            self.choose(move)
        else:
            self._warned_of = attempt
            self.play.store()
            self.app.refuse(coaching.warning(self.view, advice, move))

    def _read_history(self, step: int) -> None:
        history = events.history(self.view, self.steps)
        if not history:
            raise Refusal("summary-nothing")
        if by_position(self.app.key) == "enter":
            lines = [cue.words for cue in history]
            self.app.open(Page(self.app, say("messages"), lines, start=len(lines) - 1))
            return
        # The place is kept while bots play on, and lost with the player's own next roll.
        own = sum(self.view.is_person(past.event.seat) for past in self.steps)
        at = self._reading[1] if self._reading and self._reading[0] == own else len(history)
        wanted = min(max(at + step, 0), len(history) - 1)
        self._reading = (own, wanted)
        if wanted == at + step:
            self.app.say(Cue(history[wanted].words, (Sound.MENU_MOVE,)))
        else:
            end = say("first-message" if step < 0 else "latest-message")
            self.app.say(Cue(sentences(end, history[wanted].words), (Sound.MENU_EDGE,)))

    def _play_again(self) -> None:
        settings = self.app.settings
        start(self.app, seating.begin(settings.rules, settings.text("preset"), self.table.game.seats))

    def _leave_for_later(self) -> None:
        self.play.store()
        self.app.go_home(say("game-kept" if self.app.games.storing else "game-kept-until-exit"))

    def _give_up(self) -> None:
        self._store(partial(self.app.games.give_up, self._slot, self.table.game))
        self.app.go_home(say("given-up"))

    def _store(self, write: Callable[[], None]) -> None:
        try:
            write()
        except Conflict as conflict:
            # The game here is out of date, so nothing more of it may be said or played.
            self.app.go_home()
            raise Refusal("left-table", reason=conflict.reason) from conflict
