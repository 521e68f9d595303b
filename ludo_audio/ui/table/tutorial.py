"""The tutorial: the end of a game, on the real engine with set dice. It is not stored and counts nowhere."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ludo_audio.game import seating
from ludo_audio.narration.cues import Cue
from ludo_audio.output.queue import Kind
from ludo_audio.rules import FINISHED, PRESETS, YARD
from ludo_audio.table.requests import Choose, Request
from ludo_audio.text.words import Redirection, Words, say, sentences
from ludo_audio.ui.menus.names import made_up_name
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.table_screen import TableScreen, table_for_learning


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


def open_tutorial(parts: Parts) -> None:
    parts.settings.set("tutorial_offered", True)
    parts.screens.close_all()
    parts.screens.stack.append(Tutorial(parts))
    parts.screens.say(say("tutorial-welcome"))


class Tutorial(TableScreen):
    has_lessons = True
    has_turn_options = False  # the lessons ask for each roll, and speak of Green's moves

    def __init__(self, parts: Parts) -> None:
        self._queue, self._lesson, self._told = parts.screens.queue, 0, False
        game = seating.begin(
            PRESETS["standard"], "standard", seating.first_table(made_up_name(self._queue.messages)), _DICE
        )
        super().__init__(parts, say("tutorial"), *table_for_learning(parts, replace(game, opening=_POSITION)))
        self.commands |= {
            "roll": partial(self._roll_when_asked, self.commands["roll"]),
            "status": partial(self._ask, "status", self.commands["status"]),
            "danger": partial(self._ask, "danger", self.commands["danger"]),
            "save": _refuse,
            "new_game": _refuse,
            "leave": self.screens.go_home,
        }

    def send(self, request: Request) -> None:
        if isinstance(request, Choose):
            self._insist_on(request.token)
        super().send(request)

    def help(self) -> Sequence[Words]:
        return [sentences(*(say(lesson.message) for lesson in LESSONS[self._lesson :][:1]), say("help-tutorial"))]

    def what_to_press(self) -> Words | None:
        return self.help()[0]

    def tick(self) -> bool:
        if super().tick():
            return True
        finished = self._lesson == len(LESSONS)
        if self._told or not self._queue.idle or (self.listener.behind and not finished):
            return False
        if finished:
            self.screens.go_home(say("tutorial-end"))
        else:
            self._told = True
            self._queue.add(Cue(say(LESSONS[self._lesson].message)), Kind.PROMPT)
        return True

    def _roll_when_asked(self, roll: Callable[[], None]) -> None:
        # Hurrying would skip what the next lesson speaks of.
        if self.listener.behind or self._lesson == len(LESSONS):
            raise Redirection("tutorial-listen")
        self._insist_on("roll")
        roll()

    def _ask(self, task: str, question: Callable[[], None]) -> None:
        question()
        if self._passes(task) and task == "status":
            self._queue.add(Cue(say("lesson-close")), Kind.ANSWER)

    def _passes(self, task: str | int) -> bool:
        if self._lesson == len(LESSONS) or LESSONS[self._lesson].task != task or not self.listener.your_turn:
            return False
        if self._told:
            self._queue.drop_prompts()
        self._lesson, self._told = self._lesson + 1, False
        return True

    def _insist_on(self, task: str | int) -> None:
        if not self._passes(task):
            self._told = True
            self._queue.drop_prompts()
            raise Redirection(LESSONS[self._lesson].message)


def _refuse() -> None:
    raise Redirection("not-in-tutorial")
