"""The table: the turn menu, the choice of a token, and the end of the game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ludo_audio.game import coach
from ludo_audio.narration import choices, coaching, standing
from ludo_audio.narration.cues import Cue
from ludo_audio.narration.rulebook import rulebook
from ludo_audio.narration.view import View
from ludo_audio.output.queue import Kind
from ludo_audio.rules import Move
from ludo_audio.rules.moves import distinct
from ludo_audio.settings.options import OPTIONS
from ludo_audio.table.requests import Choose, Roll, TakeHelp
from ludo_audio.text.words import Refusal, Words, commas, say, sentences
from ludo_audio.ui.keys import by_position
from ludo_audio.ui.menu import Item, Page
from ludo_audio.ui.menus.options import OptionsMenu, value_name
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.screen import quit_game
from ludo_audio.ui.table.auto_roll import AutoRoll
from ludo_audio.ui.table.board_screen import BoardScreen
from ludo_audio.ui.table.commands import label
from ludo_audio.ui.table.history import History
from ludo_audio.ui.table.sitting import Sitting

_TURN_OPTIONS = ("auto_roll", "bot_turns")  # options that are also commands


def sit_down(parts: Parts, sitting: Sitting, introduction: Words) -> None:
    parts.screens.close_all()
    parts.screens.stack.append(screen := TableScreen(parts, sitting))
    parts.screens.say(introduction)
    sitting.listener.begin()
    if sitting.listener.your_turn:
        screen.prompt()


class TableScreen(BoardScreen):
    holds_events = False

    def __init__(self, parts: Parts, sitting: Sitting) -> None:
        super().__init__(parts, sitting.title, sitting.listener)
        self.sitting, screens = sitting, self.screens
        self._ended = False  # the win has been heard, and the last menu is open
        self._offered: object = None  # the position whose choice has been offered
        self._warned_of: object = None
        self._browsing = False  # the arrows have been used in this choice
        self._auto_roll = AutoRoll(sitting, screens.queue, self._roll)
        self._follow_options()
        history = History(screens, self.listener)
        self.by_key |= {"earlier": lambda key: history.step(-1), "later": lambda key: history.step(1)}
        self.commands |= {
            "roll": self._roll,
            "earlier": history.open,
            "later": history.open,
            "rules": lambda: screens.open(Page(screens, label("rules"), rulebook(self.listener.game.rules))),
            "options": lambda: screens.open(OptionsMenu(screens, parts.devices, in_game=not self.listener.over)),
            "help": lambda: screens.say(*self.help()),
            "quit": quit_game,
        }
        if sitting.has_turn_options:
            self.commands |= {option: partial(self._next_value, option) for option in _TURN_OPTIONS}
        self.commands |= sitting.commands(dict(self.commands))

    def items(self) -> Sequence[Item]:
        if self._ended:
            leave = Item(say("main-menu"), self.commands["leave"], key=self.row("leave").key)
            return [*self.sitting.last_rows(), self.row("status"), leave]
        if self.listener.choosing:
            view, options = self.listener.view, choices.choices(self.listener.state)
            return [Item(choices.describe(view, e), partial(self._play_token, e.move.token)) for e in options]
        return [self.row("roll"), self.row("status")]

    def press(self, key: str) -> bool:
        if super().press(key):
            return True
        if command := self.parts.devices.keys.command(by_position(key)):
            raise Refusal("command-not-here", command=label(command))
        return False

    def row(self, command: str) -> Item:
        value = value_name(self.parts.settings.text(command)) if command in _TURN_OPTIONS else None
        return replace(super().row(command), value=value)

    def current(self) -> Words:
        return self.items()[self.index].label if self.listener.choosing else super().current()

    def returning(self) -> Sequence[Words | Cue]:
        if self._ended:
            return self.opening()
        turn = standing.whose_turn(self.listener.view) if self.listener.choosing else None
        return [sentences(turn, self._offer())]

    def missed(self) -> Sequence[Words]:
        return self.listener.take_missed()

    def whereabouts(self) -> Words:
        return sentences(standing.whose_turn(self.listener.view), self._offer() if self.listener.choosing else None)

    def go_to(self, index: int, *, wrapped: bool = False) -> None:
        if not self.listener.behind:
            self.screens.queue.drop_prompts()  # the prompt names the first row, and would now mislead
        self._browsing = True
        super().go_to(index, wrapped=wrapped)

    def note_key(self) -> None:
        self._auto_roll.paused = True

    def danger(self, view: View, *, further: bool) -> Words:
        if not self.listener.choosing or view.me != view.state.turn:
            return super().danger(view, further=further)
        if self._browsing:
            return choices.danger_after(view, choices.choices(view.state)[self.index].move, further=further)
        return choices.danger_ahead(view, further=further)

    def escape(self) -> None:
        self.open_actions()

    def help(self) -> Sequence[Words]:
        how = say("help-choice" if self.listener.choosing else "help-table")
        return self.sitting.help() or [standing.whose_turn(self.listener.view), how, *super().help()]

    def waits_for_others(self, key: str) -> bool:
        plays = key == "enter" or self.parts.devices.keys.command(by_position(key)) in ("roll", "one_token")
        return plays and not self.listener.over and not (self.listener.your_turn and self.sitting.ready)

    def leave(self) -> None:
        self.sitting.leave()

    def tick(self) -> bool:
        listener, queue = self.listener, self.screens.queue
        self._follow_options()
        if listener.closed:
            self.screens.go_home()
            self.screens.refuse(say("left-table", reason=listener.closed))
        elif listener.over and not self._ended and queue.idle:
            # Only now, so that a key meant to hurry the bots cannot start a new game before the win is heard.
            self._ended, self.title, self.index = True, say("game-over"), 0
            second, *others = standing.standings(listener.view)
            # One cue each, because the end of a short line is easier to time.
            for words in (sentences(say("game-is-over"), second), *others, *self.sitting.last_words()):
                queue.add(Cue(words), Kind.PROMPT)
            self.prompt()
        elif listener.choosing and self._offered is not listener.state:
            self._offered, self.index, self._browsing = listener.state, 0, False
            self.prompt()
        else:
            when = self.parts.settings.text("auto_roll") if self.sitting.has_turn_options else "off"
            return self.sitting.tick() or listener.advance() or self._auto_roll.tick(when)
        return True

    def prompt(self) -> None:
        self.screens.queue.add(Cue(self._offer()), Kind.PROMPT)

    def _offer(self) -> Words:
        return choices.overview(self.listener.view) if self.listener.choosing and not self._browsing else self.current()

    def _follow_options(self) -> None:
        settings = self.parts.settings
        self.listener.alerts = settings.flag("alerts")
        self.listener.only_news = self.sitting.has_turn_options and settings.text("bot_turns") == "news"

    def _next_value(self, option: str) -> None:
        settings, values = self.parts.settings, OPTIONS[option].values
        settings.set(option, values[(list(values).index(settings[option]) + 1) % len(values)])
        self._auto_roll.paused = False
        self.screens.say(commas(label(option), value_name(settings.text(option))))

    def token_key(self, token: int) -> None:
        if self.listener.choosing and self.asked.me == self.listener.state.turn:
            self._play_token(token)
        else:
            super().token_key(token)

    def _play_token(self, token: int) -> None:
        state = self.listener.state
        move = next((move for move in state.moves if move.token == token), None)
        if move is None:
            self.screens.refuse(choices.why_not(self.listener.view, token))
        elif self.sitting.warns and self.parts.settings.flag("warnings") and len(distinct(state.moves)) > 1:
            self.parts.worker.answer(partial(coach.advise, state), partial(self._vet, move))
        else:
            self._choose(move)

    def give_hint(self, advice: coach.Advice) -> None:
        self.sitting.send(TakeHelp(self.listener.state.turn))
        super().give_hint(advice)

    def _roll(self) -> None:
        listener, self._auto_roll.paused = self.listener, False
        if listener.behind:
            listener.hurry()
        elif not listener.your_turn:
            absences = () if listener.over else self.sitting.absences()
            self.screens.refuse(sentences(standing.whose_turn(listener.view), *absences))
        elif listener.choosing:
            raise Refusal("choose-first", roll=listener.state.roll or 0)
        else:
            self._act(Roll(listener.state.turn, listener.game.revision, self.parts.settings.text("automatic_moves")))

    def _choose(self, move: Move) -> None:
        self._act(Choose(self.listener.state.turn, self.listener.game.revision, move.token))

    def _act(self, request: Roll | Choose) -> None:
        self.screens.queue.make_way()
        self._auto_roll.paused = False
        self.sitting.send(request)
        self.index = 0

    def _vet(self, move: Move, advice: coach.Advice) -> None:
        self.sitting.send(TakeHelp(self.listener.state.turn))
        attempt = (self.listener.game.revision, move.origin)
        if advice.cost(move) < coach.COSTLY or self._warned_of == attempt:
            self._choose(move)
        else:
            self._warned_of = attempt
            self.screens.refuse(coaching.warning(self.listener.view, advice, move))
