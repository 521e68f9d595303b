"""A screen with a listener's position, and every question that can be asked about one."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

from ludo_audio import coach
from ludo_audio.narration import coaching, events, standing, surroundings
from ludo_audio.narration.view import View
from ludo_audio.rules import State
from ludo_audio.rules.board import TOKENS
from ludo_audio.settings.keys import DEFAULT_KEYS
from ludo_audio.table.listener import Listener
from ludo_audio.text.words import Refusal, Say, Words, say
from ludo_audio.ui.anywhere import commands_anywhere
from ludo_audio.ui.keys import by_position
from ludo_audio.ui.menu import Item, Menu, Page
from ludo_audio.ui.menus.names import goes_by_you
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.actions import Actions
from ludo_audio.ui.table.commands import Commands, explanation, key_list, label
from ludo_audio.ui.table.explorer import Explorer
from ludo_audio.ui.table.tips import note_used

# These keep the actions menu short by waiting under its last row.
_UNDER_MORE = ("take_back", "take_seat", "next_player", "auto_roll", "bot_turns")


class BoardScreen(Menu):
    jumps_by_letter = False

    def __init__(self, parts: Parts, title: Words, listener: Listener) -> None:
        super().__init__(parts.screens, title)
        self.parts, self.listener = parts, listener
        self._latest: tuple[str, State] | None = None  # the command that ran last, and on which position
        self._again = False  # the command that is running was given twice, and so tells more
        self._turned: tuple[int, int] | None = None  # the seat that questions were turned to, and your rolls by then
        answer = self.screens.say
        self.commands: Commands = {
            "status": self._status,
            "danger": lambda: self._tell(partial(self.danger, further=self._again)),
            "captures": lambda: self._tell(surroundings.captures),
            "my_tokens": lambda: self._tell(standing.my_tokens),
            "one_token": self._each_token,
            "scores": lambda: answer(standing.scores(listener.view)),
            "turn": lambda: answer(self.whose_turn()),
            "players": self._players,
            "explore": lambda: self.screens.open(Explorer(self.screens, self.asked)),
            "last_round": lambda: answer(events.since_my_turn(listener.view, listener.steps)),
            "odds": self._odds,
            "hint": self._hint,
            "picture": lambda: answer(say("picture-on" if self._flip("picture") else "picture-off")),
            "mute": lambda: answer(say("muted" if self._flip("muted") else "unmuted")),
            "next_player": self._next_player,
        }
        # Commands whose key does something else than their row in the actions menu. Each is handed the key.
        self.by_key: dict[str, Callable[[str], None]] = {
            "one_token": lambda key: self.token_key(parts.devices.keys.token(key))
        }

    @property
    def asked(self) -> View:
        """The position for the player whom the questions are about. Nothing is ever played from it."""
        view = self.listener.view
        if self._turned and self._turned[1] != self._own_rolls():
            self._turned = None
        return replace(view, me=self._turned[0]) if self._turned else view

    def has_command(self, key: str) -> bool:
        return self.parts.devices.keys.command(by_position(key)) in self.commands

    def press(self, key: str) -> bool:
        command = self.parts.devices.keys.command(by_position(key))
        if command is None or command not in self.commands:
            return super().press(key)
        self.run(command, by_position(key))
        return True

    def go_to(self, index: int, *, wrapped: bool = False) -> None:
        self._latest = None  # on another choice, it is a new question
        super().go_to(index, wrapped=wrapped)

    def run(self, command: str, key: str = "") -> None:
        if not self.screens.grant.has(label(command)):
            raise Refusal("command-not-here", command=label(command))
        self._again = self._latest == (command, self.listener.state)
        self._latest = None if self._again else (command, self.listener.state)
        note_used(self.parts.settings, command)
        if key and command in self.by_key:
            self.by_key[command](key)
        else:
            self.commands[command]()

    def row(self, command: str) -> Item:
        return Item(label(command), partial(self.run, command), key=self.parts.devices.keys.name(command))

    def help(self) -> Sequence[Words]:
        return self.key_lines()

    def key_lines(self, without: Collection[str] = ()) -> list[Words]:
        commands = [command for command in self._in_order() if command not in without]
        return key_list(self.parts.devices.keys, [*commands, *commands_anywhere(self.parts)])

    def open_actions(self) -> None:
        anywhere = commands_anywhere(self.parts)
        if said := self.screens.queue.last:  # the last thing before the menu speaks
            anywhere["repeat"] = partial(self.screens.say, said.cue)
        rows = [self._action(command) for command in self._in_order() if command not in _UNDER_MORE]
        more = [self._action(command) for command in _UNDER_MORE if command in self._in_order()]
        more += [replace(self.row(c), run=run, explanation=explanation(c)) for c, run in anywhere.items()]
        now = [replace(row, run=partial(self._from_menu, row.run)) for row in self.rows_for_now() if row.run]
        few = [row.label.id for row in now if isinstance(row.label, Say)] + [label(c).id for c in self.usual_commands()]
        self.screens.open(Actions(self.screens, [*rows, *now], few, more))

    def rows_for_now(self) -> Sequence[Item]:
        """What the player must do now, where that is no command. The actions menu opens on it."""
        return ()

    def usual_commands(self) -> Sequence[str]:
        """Those of the actions menu's short form."""
        return "status", "my_tokens", "danger", "captures", "hint", "scores", "leave"

    def _action(self, command: str) -> Item:
        run = partial(self._from_menu, partial(self.run, command))
        return replace(self.row(command), run=run, explanation=explanation(command))

    def _from_menu(self, act: Callable[[], None]) -> None:
        self.screens.close_above(self)
        act()

    def token_key(self, token: int) -> None:
        cue = surroundings.one_token(view := self.asked, token)
        self.screens.say(replace(cue, words=view.whose(cue.words)))

    def whose_turn(self) -> Words:
        return standing.whose_turn(self.listener.view)

    def danger(self, view: View, *, further: bool) -> Words:
        return surroundings.danger(view, further=further)

    def ask_for_hint(self, *first: Words) -> None:
        view, tell = self.listener.view, coaching.hint_figures if self._again else coaching.hint
        self.parts.worker.answer(
            partial(coach.advise, view.state), lambda advice: self.give_hint(*first, view.whose(tell(view, advice)))
        )

    def give_hint(self, *told: Words) -> None:
        self.screens.say(*told)

    def _in_order(self) -> list[str]:
        return [
            command for command in DEFAULT_KEYS if command in self.commands and self.screens.grant.has(label(command))
        ]

    def _tell(self, answer: Callable[[View], Words]) -> None:
        view = self.asked
        self.screens.say(view.whose(answer(view)))

    def _next_player(self) -> None:
        view = self.listener.view
        seat = (self.asked.me + 1) % len(view.seats)
        self._turned = None if seat == view.me else (seat, self._own_rolls())
        self.screens.say(say("questions-about", who=view.who(seat)))

    def _own_rolls(self) -> int:
        listener = self.listener
        return sum(step.is_roll and step.event.seat in listener.yours for step in listener.steps)

    def _status(self) -> None:
        steps = self.listener.steps
        lines = standing.status(self.listener.view, steps[-1].die if steps else None)
        self.screens.open(Page(self.screens, say("board-status"), lines, titled=False))

    def _players(self) -> None:
        view = self.listener.view
        nameless = goes_by_you(self.screens, (seat.name for seat in view.seats if seat.bot is None))
        self.screens.say(standing.players(view, as_you=nameless))

    def _each_token(self) -> None:
        view = self.asked
        lines = [view.whose(surroundings.one_token(view, token).words) for token in TOKENS]
        self.screens.open(Page(self.screens, label("one_token"), lines, start=0))

    def _odds(self) -> None:
        view = self.listener.view
        self.parts.worker.answer(
            partial(coach.odds, view.state), lambda odds: self.screens.say(coaching.odds(view, odds))
        )

    def _hint(self) -> None:
        view = self.listener.view
        if not view.state.moves or view.state.turn != view.me:
            raise Refusal("hint-needs-choice")
        self.ask_for_hint()

    def _flip(self, option: str) -> bool:
        self.parts.settings.set(option, not self.parts.settings.flag(option))
        return self.parts.settings.flag(option)
