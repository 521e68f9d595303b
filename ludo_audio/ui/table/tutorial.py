"""The tutorial: the end of a game, on the real engine with set dice. It is not stored and counts nowhere."""

from collections.abc import Sequence
from dataclasses import dataclass

from ludo_audio import rules
from ludo_audio.game import seating
from ludo_audio.game.record import Game
from ludo_audio.narration.cues import Cue
from ludo_audio.output.queue import Kind
from ludo_audio.rules import FINISHED, PRESETS, YARD, Move
from ludo_audio.table.host import Table
from ludo_audio.text.words import Refusal, Say, Words, say
from ludo_audio.ui.app import App
from ludo_audio.ui.table.commands import Command
from ludo_audio.ui.table.table_screen import TableScreen


@dataclass(frozen=True)
class Lesson:
    message: str
    task: str | int  # the name of a command, or the token to move


# Red has token 2 on square 5 and token 4 two steps from the centre; Green stands on squares 10 and 3.
_POSITION = ((YARD, 4, FINISHED, FINISHED - 2), (35, 28, YARD, YARD))
_DICE = (6, 4, 2, 3, 5, 5, 1, 2)
LESSONS = (
    Lesson("lesson-roll", "roll"),
    Lesson("lesson-enter", 1),
    Lesson("lesson-six", "roll"),
    Lesson("lesson-safe", 2),
    Lesson("lesson-status", "status"),
    Lesson("lesson-chase", "roll"),
    Lesson("lesson-capture", 2),
    Lesson("lesson-danger", "danger"),
    Lesson("lesson-run", "roll"),
    Lesson("lesson-escape", 2),
    Lesson("lesson-exact", "roll"),
    Lesson("lesson-finish", 4),
)


def open_tutorial(app: App) -> None:
    seats = seating.first_table(app.messages.text(say("default-name", number=1)))
    game = seating.begin(PRESETS["standard"], "standard", seats, _DICE)
    Tutorial(app, Table(game, rules.new_game(tokens=_POSITION))).begin()


class Tutorial(TableScreen):
    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app, table, slot=0)
        self.title = say("tutorial")
        self._lesson, self._told = 0, False

    def begin(self) -> None:
        self.app.leave_all()
        self.app.screens.append(self)
        self.app.say(say("tutorial-welcome"))

    def keep(self, game: Game) -> None:
        """Nothing is stored."""

    def help(self) -> Sequence[Words]:
        return [*([self._instruction()] if self._lesson < len(LESSONS) else []), say("help-tutorial")]

    def tick(self) -> bool:
        idle = self.app.queue.idle
        if self._lesson == len(LESSONS):
            if idle:
                self.app.go_home(say("tutorial-end"))
            return idle
        if not self._told and idle and not self.table.bot_to_act:
            self._told = True
            self.app.queue.add(Cue(self._instruction()), Kind.PROMPT)
            return True
        return super().tick()

    def run(self, chosen: Command) -> None:
        if chosen.name in ("save", "new_game"):
            raise Refusal("not-in-tutorial")
        super().run(chosen)

    def roll(self) -> None:
        # Hurrying would skip what the next lesson speaks of.
        if self.play.bots_have_the_floor or self._lesson == len(LESSONS):
            raise Refusal("tutorial-listen")
        self._insist_on("roll")
        super().roll()

    def token_key(self, token: int) -> None:
        move = next((move for move in self.table.state.moves if move.token == token), None)
        if move and self.table.choosing:
            self.choose(move)  # with no warning from the coach, who might disagree with the lesson
        else:
            super().token_key(token)

    def choose(self, move: Move) -> None:
        self._insist_on(move.token)
        super().choose(move)

    def status(self) -> None:
        super().status()
        if self._passes("status"):
            self.app.queue.add(Cue(say("lesson-close")), Kind.ANSWER)

    def danger(self) -> None:
        super().danger()
        self._passes("danger")

    def leave(self) -> None:
        self.app.go_home()

    def _instruction(self) -> Say:
        return say(LESSONS[self._lesson].message)

    def _passes(self, task: str | int) -> bool:
        if self._lesson == len(LESSONS) or LESSONS[self._lesson].task != task or self.table.bot_to_act:
            return False
        if self._told:
            self.app.queue.drop_prompts()
        self._lesson, self._told = self._lesson + 1, False
        return True

    def _insist_on(self, task: str | int) -> None:
        if not self._passes(task):
            self._told = True
            self.app.queue.drop_prompts()
            raise Refusal(LESSONS[self._lesson].message)
