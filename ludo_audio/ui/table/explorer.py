"""Walking one's own route, from the yard to the centre."""

from collections.abc import Callable, Sequence

from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.narration.surroundings import occupants, one_square
from ludo_audio.narration.view import View
from ludo_audio.rules import FINISHED, YARD
from ludo_audio.rules.board import is_safe_square
from ludo_audio.settings.keys import DIGITS, key_name
from ludo_audio.text.words import Refusal, Words, say
from ludo_audio.ui.keys import by_position
from ludo_audio.ui.screen import Screen
from ludo_audio.ui.screens import Screens

_STEPS = {"right": 1, "down": 1, "left": -1, "up": -1}
_JUMPS = {"tab": 1, "enter": 1, "shift-tab": -1}
_ENDS = {"home": YARD, "end": FINISHED}


class Explorer(Screen):
    passes_keys = walks = True

    def __init__(self, screens: Screens, view: View) -> None:
        self._screens, self._view, self.title = screens, view, say("command-explore")
        self.progress = YARD

    def rows(self) -> Sequence[Words]:
        return [one_square(self._view, self.progress).words]

    def opening(self) -> Sequence[Words | Cue]:
        return [self._view.whose(say("menu-opening", title=self.title, item=self.rows()[0]))]

    def claims(self, key: str) -> bool:
        return by_position(key) == "s"

    def help(self) -> Sequence[Words]:
        return [say("help-explorer", key=key_name("s"))]

    def what_to_press(self) -> Words | None:
        return say("press-in-explorer")

    def press(self, key: str) -> bool:
        key, view = by_position(key), self._view
        if key in _STEPS:
            self._go(self.progress + _STEPS[key])
        elif key in _ENDS:
            self._go(_ENDS[key])
        elif key in DIGITS:
            self._go(view.mine[int(key) - 1])
        elif key in _JUMPS:
            self._jump(_JUMPS[key], lambda at: bool(occupants(view, at)))
        elif key == "s":
            if not (view.state.rules.safe_stars or view.state.rules.safe_starts):
                raise Refusal("rules-nothing-safe")
            self._jump(1, lambda at: is_safe_square(at, view.state.rules))
        elif key == "escape":
            self._screens.back()
        else:
            return False
        return True

    def _go(self, progress: int) -> None:
        if YARD <= progress <= FINISHED:
            self.progress = progress
            self._screens.say(one_square(self._view, progress))
        else:
            self._screens.say(Cue(self.rows()[0], (Sound.MENU_EDGE,)))

    def _jump(self, step: int, wanted: Callable[[int], bool]) -> None:
        """Past the end of the route it starts again, so there is always somewhere to go."""
        length = FINISHED - YARD + 1
        route = ((self.progress - YARD + step * offset) % length + YARD for offset in range(1, length + 1))
        self._go(next(filter(wanted, route)))
