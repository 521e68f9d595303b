"""A screen with a position, and every question that can be asked about one."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from ludo_audio.game import coach
from ludo_audio.game.record import Step
from ludo_audio.narration import coaching, events, standing, surroundings
from ludo_audio.narration.view import View
from ludo_audio.rules.board import TOKENS
from ludo_audio.text.words import Words, say
from ludo_audio.ui.app import App
from ludo_audio.ui.keys import by_position
from ludo_audio.ui.menu import Item, Menu, Page
from ludo_audio.ui.table.commands import DIGITS, Command, command, commands_of, key_list
from ludo_audio.ui.table.explorer import Explorer


class BoardScreen(Menu):
    jumps_by_letter = False

    def __init__(self, app: App, title: Words) -> None:
        super().__init__(app, title)
        self._asked_danger: object = None

    @property
    @abstractmethod
    def view(self) -> View: ...

    @property
    @abstractmethod
    def steps(self) -> Sequence[Step]:
        """All that led to the position."""

    @property
    def commands(self) -> tuple[Command, ...]:
        return commands_of(type(self))

    def has_command(self, key: str) -> bool:
        return self._command_for(key) is not None

    def press(self, key: str) -> bool:
        if found := self._command_for(key):
            self.run(found)
            return True
        return super().press(key)

    def run(self, chosen: Command) -> None:
        if chosen.name != "danger":
            self._asked_danger = None
        getattr(self, chosen.name)()

    def help(self) -> Sequence[Words]:
        return key_list(self.commands)

    def open_actions(self) -> None:
        def run(chosen: Command) -> None:
            self.app.close()
            self.run(chosen)

        items = [Item(c.label, partial(run, c), key=c.key, explanation=c.explanation) for c in self.commands]
        actions = Menu(self.app, say("actions"), items)
        actions.jumps_by_letter, actions.passes_keys = False, True
        self.app.open(actions)

    def _command_for(self, key: str) -> Command | None:
        return next((found for found in self.commands if by_position(key) in found.keys), None)

    @command("v")
    def status(self) -> None:
        last_roll = getattr(self.steps[-1].event, "roll", 6) if self.steps else None  # a penalty is always a six
        self.app.open(Page(self.app, say("board-status"), standing.status(self.view, last_roll), titled=False))

    @command("d")
    def danger(self) -> None:
        further = self._asked_danger is self.view.state
        self._asked_danger = None if further else self.view.state
        self.app.say(surroundings.danger(self.view, further=further))

    @command("c")
    def captures(self) -> None:
        self.app.say(surroundings.captures(self.view))

    @command("p")
    def my_tokens(self) -> None:
        self.app.say(standing.my_tokens(self.view))

    @command(*DIGITS)
    def one_token(self) -> None:
        if (key := by_position(self.app.key)) in DIGITS:
            self.token_key(int(key))
        else:
            lines = [surroundings.one_token(self.view, token).words for token in TOKENS]
            self.app.open(Page(self.app, say("command-one-token"), lines, start=0))

    def token_key(self, token: int) -> None:
        self.app.say(surroundings.one_token(self.view, token))

    @command("s")
    def scores(self) -> None:
        self.app.say(standing.scores(self.view))

    @command("t")
    def turn(self) -> None:
        self.app.say(standing.whose_turn(self.view))

    @command("w")
    def players(self) -> None:
        self.app.say(standing.players(self.view))

    @command("e")
    def explore(self) -> None:
        self.app.open(Explorer(self.app, self.view))

    @command("l")
    def last_round(self) -> None:
        self.app.say(events.since_my_turn(self.view, self.steps))

    @command("o")
    def odds(self) -> None:
        view = self.view
        self.app.work_on_answer(partial(coach.odds, view.state), lambda odds: self.app.say(coaching.odds(view, odds)))

    @command("h")
    def hint(self) -> None:
        view = self.view
        if not view.state.moves or view.state.turn != view.me:
            self.app.refuse(say("hint-needs-choice"))
            return
        self.app.work_on_answer(partial(coach.advise, view.state), partial(self.give_hint, view))

    def give_hint(self, view: View, advice: coach.Advice) -> None:
        self.app.say(coaching.hint(view, advice))

    @command("b")
    def picture(self) -> None:
        self.app.say(say("picture-on" if self._flip("picture") else "picture-off"))

    @command("m")
    def mute(self) -> None:
        self.app.say(say("muted" if self._flip("muted") else "unmuted"))

    def _flip(self, option: str) -> bool:
        self.app.settings.set(option, not self.app.settings.flag(option))
        return self.app.settings.flag(option)
