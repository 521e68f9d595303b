"""A screen with a listener's position, and every question that can be asked about one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ludo_audio.game import coach
from ludo_audio.narration import coaching, events, standing, surroundings
from ludo_audio.rules.board import TOKENS
from ludo_audio.settings.keys import DEFAULT_KEYS
from ludo_audio.table.listener import Listener
from ludo_audio.text.words import Refusal, Words, say
from ludo_audio.ui.keys import by_position
from ludo_audio.ui.menu import Item, Menu, Page
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.commands import Commands, explanation, key_list, label
from ludo_audio.ui.table.explorer import Explorer


class BoardScreen(Menu):
    jumps_by_letter = False

    def __init__(self, parts: Parts, title: Words, listener: Listener) -> None:
        super().__init__(parts.screens, title)
        self.parts, self.listener = parts, listener
        self._asked_danger: object = None
        answer = self.screens.say
        self.commands: Commands = {
            "status": self._status,
            "danger": self._danger,
            "captures": lambda: answer(surroundings.captures(listener.view)),
            "my_tokens": lambda: answer(standing.my_tokens(listener.view)),
            "one_token": self._each_token,
            "scores": lambda: answer(standing.scores(listener.view)),
            "turn": lambda: answer(standing.whose_turn(listener.view)),
            "players": lambda: answer(standing.players(listener.view)),
            "explore": lambda: self.screens.open(Explorer(self.screens, listener.view)),
            "last_round": lambda: answer(events.since_my_turn(listener.view, listener.steps)),
            "odds": self._odds,
            "hint": self._hint,
            "picture": lambda: answer(say("picture-on" if self._flip("picture") else "picture-off")),
            "mute": lambda: answer(say("muted" if self._flip("muted") else "unmuted")),
        }
        # Commands whose key does something else than their row in the actions menu. Each is handed the key.
        self.by_key: dict[str, Callable[[str], None]] = {"one_token": lambda key: self.token_key(int(key))}

    def has_command(self, key: str) -> bool:
        return self.parts.devices.keys.command(by_position(key)) in self.commands

    def press(self, key: str) -> bool:
        command = self.parts.devices.keys.command(by_position(key))
        if command is None or command not in self.commands:
            return super().press(key)
        self.run(command, by_position(key))
        return True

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
        return key_list(self.parts.devices.keys, self._in_order())

    def open_actions(self) -> None:
        def run(command: str) -> None:
            self.screens.close()
            self.run(command)

        items = [replace(self.row(c), run=partial(run, c), explanation=explanation(c)) for c in self._in_order()]
        actions = Menu(self.screens, say("actions"), items)
        actions.jumps_by_letter, actions.passes_keys = False, True
        self.screens.open(actions)

    def token_key(self, token: int) -> None:
        self.screens.say(surroundings.one_token(self.listener.view, token))

    def give_hint(self, advice: coach.Advice) -> None:
        self.screens.say(coaching.hint(self.listener.view, advice))

    def _in_order(self) -> list[str]:
        return [command for command in DEFAULT_KEYS if command in self.commands]

    def _status(self) -> None:
        steps = self.listener.steps
        lines = standing.status(self.listener.view, steps[-1].die if steps else None)
        self.screens.open(Page(self.screens, say("board-status"), lines, titled=False))

    def _danger(self) -> None:
        further = self._asked_danger is self.listener.state
        self._asked_danger = None if further else self.listener.state
        self.screens.say(surroundings.danger(self.listener.view, further=further))

    def _each_token(self) -> None:
        lines = [surroundings.one_token(self.listener.view, token).words for token in TOKENS]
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
