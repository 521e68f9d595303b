"""A screen with a listener's position, and every question that can be asked about one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ludo_audio.game import coach
from ludo_audio.narration import coaching, events, standing, surroundings
from ludo_audio.narration.view import View
from ludo_audio.output.queue import Queued
from ludo_audio.rules.board import TOKENS
from ludo_audio.settings.keys import DEFAULT_KEYS
from ludo_audio.table.listener import Listener
from ludo_audio.text.words import Refusal, Words, say
from ludo_audio.ui.anywhere import commands_anywhere
from ludo_audio.ui.keys import by_position
from ludo_audio.ui.menu import Item, Menu, Page
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.commands import Commands, explanation, key_list, label
from ludo_audio.ui.table.explorer import Explorer

# These keep the actions menu short by waiting under its last row.
_UNDER_MORE = ("take_back", "take_seat", "next_player", "auto_roll", "bot_turns")


class BoardScreen(Menu):
    jumps_by_letter = False

    def __init__(self, parts: Parts, title: Words, listener: Listener) -> None:
        super().__init__(parts.screens, title)
        self.parts, self.listener = parts, listener
        self._asked_danger: object = None
        self._turned: tuple[int, int] | None = None  # the seat that questions were turned to, and your rolls by then
        answer = self.screens.say
        self.commands: Commands = {
            "status": self._status,
            "danger": self._danger,
            "captures": lambda: self._tell(surroundings.captures),
            "my_tokens": lambda: self._tell(standing.my_tokens),
            "one_token": self._each_token,
            "scores": lambda: answer(standing.scores(listener.view)),
            "turn": lambda: answer(standing.whose_turn(listener.view)),
            "players": lambda: answer(standing.players(listener.view)),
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
        self._asked_danger = None  # on another choice, it is a new question
        super().go_to(index, wrapped=wrapped)

    def run(self, command: str, key: str = "") -> None:
        if command != "danger":
            self._asked_danger = None
        if key and command in self.by_key:
            self.by_key[command](key)
        else:
            self.commands[command]()

    def row(self, command: str) -> Item:
        return Item(label(command), partial(self.run, command), key=self.parts.devices.keys.name(command))

    def help(self) -> Sequence[Words]:
        return key_list(self.parts.devices.keys, [*self._in_order(), *commands_anywhere(self.parts)])

    def open_actions(self) -> None:
        items = [self._action(command, levels=1) for command in self._in_order() if command not in _UNDER_MORE]
        more = Item(say("more-commands"), partial(self._open_more, self.screens.queue.last))
        self._open_commands(say("actions"), [*items, more])

    def _open_more(self, said: Queued | None) -> None:
        """`said` was the last thing before the menus spoke."""
        runs = commands_anywhere(self.parts)
        if said:
            runs["repeat"] = partial(self.screens.say, said.cue)
        items = [self._action(command, levels=2) for command in _UNDER_MORE if command in self.commands]
        items += [replace(self.row(c), run=run, explanation=explanation(c)) for c, run in runs.items()]
        self._open_commands(say("more-commands"), items)

    def _action(self, command: str, levels: int) -> Item:
        """A row that closes so many menus, and then acts."""

        def run() -> None:
            self.screens.close(levels)
            self.run(command)

        return replace(self.row(command), run=run, explanation=explanation(command))

    def _open_commands(self, title: Words, items: Sequence[Item]) -> None:
        menu = Menu(self.screens, title, items)
        menu.jumps_by_letter, menu.passes_keys = False, True
        self.screens.open(menu)

    def token_key(self, token: int) -> None:
        cue = surroundings.one_token(view := self.asked, token)
        self.screens.say(replace(cue, words=view.whose(cue.words)))

    def danger(self, view: View, *, further: bool) -> Words:
        return surroundings.danger(view, further=further)

    def give_hint(self, advice: coach.Advice) -> None:
        view = self.listener.view
        self.screens.say(view.whose(coaching.hint(view, advice)))

    def _in_order(self) -> list[str]:
        return [command for command in DEFAULT_KEYS if command in self.commands]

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

    def _danger(self) -> None:
        further = self._asked_danger is self.listener.state
        self._asked_danger = None if further else self.listener.state
        self._tell(partial(self.danger, further=further))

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
        self.parts.worker.answer(partial(coach.advise, view.state), self.give_hint)

    def _flip(self, option: str) -> bool:
        self.parts.settings.set(option, not self.parts.settings.flag(option))
        return self.parts.settings.flag(option)
