"""The table: playing the turns, with the roll and the choice of a token."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ludo_audio import coach
from ludo_audio.game.record import Game
from ludo_audio.narration import choices, coaching, events, standing
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.narration.rulebook import rulebook
from ludo_audio.narration.view import View
from ludo_audio.output.queue import Kind
from ludo_audio.rules import Move
from ludo_audio.rules.moves import distinct
from ludo_audio.settings.options import OPTIONS
from ludo_audio.table.host import Host
from ludo_audio.table.listener import Listener
from ludo_audio.table.requests import Choose, Request, Roll, TakeHelp
from ludo_audio.table.store import GameStore
from ludo_audio.table.table import Table
from ludo_audio.text.spelling import value_name
from ludo_audio.text.words import Refusal, Words, commas, say, sentences
from ludo_audio.ui.keys import by_position
from ludo_audio.ui.menu import Item, Page, give_help
from ludo_audio.ui.menus.options import OptionsMenu
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.screen import quit_game
from ludo_audio.ui.table.auto_roll import AutoRoll
from ludo_audio.ui.table.board_screen import BoardScreen
from ludo_audio.ui.table.commands import label
from ludo_audio.ui.table.history import History
from ludo_audio.ui.table.tips import Tips

_TURN_OPTIONS = ("auto_roll", "bot_turns")  # options that are also commands
_FOR_PLAYING = ("roll", "hint", "save", "take_back", "take_seat", *_TURN_OPTIONS)


class TableScreen(BoardScreen):
    holds_events = False
    has_turn_options = True  # the options `auto_roll` and `bot_turns` apply, and tips are given
    has_lessons = False  # they say what to press, in place of the table

    def __init__(self, parts: Parts, title: Words, table: Table, listener: Listener) -> None:
        super().__init__(parts, title, listener)
        self.table, screens = table, self.screens
        self._offered: object = None  # the position in which the player was last asked to act
        self._warned_of: object = None
        self._tips = Tips(parts, listener)
        self._browsing = False  # the arrows have been used in this choice
        self._auto_roll = AutoRoll(listener, screens.queue, self._roll)
        self._follow_options()
        self._history = history = History(screens, self.listener)
        self.by_key |= {"earlier": lambda key: history.step(-1), "later": lambda key: history.step(1)}
        self.commands |= {
            "roll": self._roll,
            "earlier": history.open,
            "later": history.open,
            "rules": lambda: screens.open(Page(screens, label("rules"), rulebook(self.listener.game.rules))),
            "options": lambda: screens.open(OptionsMenu(screens, parts.devices, in_game=not self.listener.over)),
            "help": partial(give_help, screens),
            "quit": quit_game,
        }
        if self.has_turn_options:
            self.commands |= {option: partial(self._next_value, option) for option in _TURN_OPTIONS}

    def send(self, request: Request) -> None:
        if self.listener.can_go_on:
            raise Refusal("request-too-late")
        self.table.send(request)

    @property
    def coached(self) -> bool:
        """Whether hints are taught, and warnings given. The coach might disagree with a lesson."""
        return self.has_turn_options and (self.listener.gathering is None or self.listener.gathering.coaching)

    def start_afresh(self) -> None:
        """The game is another, or has changed."""
        self.index, self._browsing, self._turned = 0, False, None
        self._offered = self._warned_of = None
        self._tips = Tips(self.parts, self.listener)
        self._auto_roll.paused, self._history.reading = False, None
        self._follow_options()

    def items(self) -> Sequence[Item]:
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
        self._tips.note_key()

    def danger(self, view: View, *, further: bool) -> Words:
        if not self.listener.choosing or view.me != view.state.turn:
            return super().danger(view, further=further)
        if self._browsing:
            return choices.danger_after(view, choices.choices(view.state)[self.index].move, further=further)
        return choices.danger_ahead(view, further=further)

    def escape(self) -> None:
        self.open_actions()

    def help(self) -> Sequence[Words]:
        listener = self.listener
        if listener.choosing:
            how: Words = say("help-choice", tokens=choices.tokens_on_offer(listener.state))
        else:
            how = (
                say("help-game-over") if listener.over else say("help-roll") if listener.your_turn else self._waiting()
            )
        keys = self.key_lines(without=_FOR_PLAYING if listener.over else ())
        return [sentences(standing.whose_turn(listener.view), how), say("help-actions"), *keys]

    def _waiting(self) -> Words:
        if not self.listener.yours:
            return say("you-are-watching")
        return say("sound-is-muted" if self.parts.settings.flag("muted") else "help-waiting")

    def what_to_press(self) -> Words | None:
        listener = self.listener
        if listener.choosing:
            token = choices.choices(listener.state)[self.index].move.token
            return say("press-to-choose", tokens=choices.tokens_on_offer(listener.state), token=token)
        return say("press-to-roll" if listener.your_turn and self.table.ready else "press-meanwhile")

    def rows_for_now(self) -> Sequence[Item]:
        return [Item(say("choose-a-token"), self.ask_again)] if self.listener.choosing else ()

    def usual_commands(self) -> Sequence[str]:
        listener, chat = self.listener, "chat" if "chat" in self.commands else "my_tokens"
        if listener.over:
            return "status", "scores", chat, "options", "help", "leave"
        now = "hint" if listener.choosing else "roll" if listener.your_turn or listener.behind else "turn"
        return now, "status", "danger", "scores", chat, "options", "help", "leave"

    def waits_for_others(self, key: str) -> bool:
        plays = key == "enter" or self.parts.devices.keys.command(by_position(key)) in ("roll", "one_token")
        return plays and not self.listener.over and not (self.listener.your_turn and self.table.ready)

    def tick(self) -> bool:
        listener = self.listener
        self._follow_options()
        self._tips.follow()
        if listener.your_turn and self._offered is not listener.state:
            self._offered = listener.state
            if listener.choosing:
                self.index, self._browsing = 0, False
                self.prompt()
            elif self._is_first_roll():
                self._tips.explain_first_roll(self.current())
            self._tips.offer(self._teachable())
        elif listener.your_turn and not self.has_lessons and self._tips.reminder_is_due():
            self._remind()
        else:
            when = self.parts.settings.text("auto_roll") if self.has_turn_options and self.table.ready else "off"
            return listener.advance() or self._auto_roll.tick(when)
        return True

    def _is_first_roll(self) -> bool:
        """Of a new player, in this game."""
        listener, teaches = self.listener, self.has_turn_options and not self.screens.scripted
        rolled = any(step.event.seat == listener.state.turn for step in listener.steps)
        return teaches and self._tips.player_is_new and not rolled and self.parts.settings["auto_roll"] == "off"

    def prompt(self) -> None:
        if self._is_first_roll():
            return  # the next tick says the row, and more
        self.screens.queue.add(Cue(self._offer(), (Sound.CHOICE,) if self.listener.choosing else ()), Kind.PROMPT)

    def _offer(self) -> Words:
        if not self.listener.choosing or self._browsing:
            return self.current()
        how = self.what_to_press() if self._tips.player_is_new and not self.has_lessons else None
        return sentences(choices.question(self.listener.view), how)

    def ask_again(self) -> None:
        self.index, self._browsing = 0, False
        self.screens.queue.drop_prompts()
        self.screens.say(Cue(sentences(choices.question(self.listener.view), self.what_to_press()), (Sound.CHOICE,)))

    def _remind(self) -> None:
        if self.listener.choosing:
            self.index, self._browsing = 0, False
            self.prompt()
        else:
            turn = events.turn(self.listener.view)
            self.screens.queue.add(replace(turn, words=sentences(turn.words, self.what_to_press())), Kind.PROMPT)

    def _teachable(self) -> list[str]:
        if not self.has_turn_options:  # the tutorial and practice teach in their own way
            return []
        return [command for command in self.commands if command != "hint" or self.coached]

    def _follow_options(self) -> None:
        settings = self.parts.settings
        self.listener.alerts = settings.flag("alerts")
        self.listener.only_news = self.has_turn_options and settings.text("bot_turns") == "news"
        self.listener.warns_of_wins = self.has_turn_options and settings.flag("alerts")
        self.listener.commentary = self.has_turn_options and settings.flag("commentary")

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
        elif self.coached and self.parts.settings.flag("warnings") and len(distinct(state.moves)) > 1:
            self.parts.worker.answer(partial(coach.advise, state), partial(self._vet, move))
        else:
            self._choose(move)

    def give_hint(self, *told: Words) -> None:
        self.send(TakeHelp(self.listener.state.turn))
        super().give_hint(*told)

    def _roll(self) -> None:
        listener, self._auto_roll.paused = self.listener, False
        if listener.behind:
            listener.hurry()
        elif not listener.your_turn:
            self.screens.refuse(self.whose_turn())
        elif listener.choosing:
            raise Refusal("choose-first", roll=listener.state.roll or 0)
        else:
            self._act(Roll(listener.state.turn, listener.game.revision, self.parts.settings.text("automatic_moves")))

    def _choose(self, move: Move) -> None:
        self._act(Choose(self.listener.state.turn, self.listener.game.revision, move.token))
        if not self.has_lessons:
            self._tips.note_choice()

    def _act(self, request: Roll | Choose) -> None:
        self.screens.queue.make_way()
        self._auto_roll.paused = False
        self.send(request)
        self.index = 0

    def _vet(self, move: Move, advice: coach.Advice) -> None:
        self.send(TakeHelp(self.listener.state.turn))
        attempt = (self.listener.game.revision, move.origin)
        if advice.cost(move) < coach.COSTLY or self._warned_of == attempt:
            self._choose(move)
        else:
            self._warned_of = attempt
            self.screens.say(Cue(coaching.warning(self.listener.view, advice, move), (Sound.REFUSAL,)))


def table_for_learning(parts: Parts, game: Game) -> tuple[Table, Listener]:
    """It is not stored, and nothing is said on sitting down."""
    (table := Host(GameStore(None), parts.loop)).begin(game)
    return table, Listener(parts.screens.queue).look_at(game.without_dice()).listen_to(table)
