"""Going back through what was announced."""

from collections.abc import Callable

from ludo_audio.game.record import Step, settled_rolls
from ludo_audio.narration import events
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.narration.past import by_stand_in
from ludo_audio.rules import Rolled
from ludo_audio.table.listener import Listener
from ludo_audio.text.words import Refusal, Words, say, sentences
from ludo_audio.ui.menu import Page
from ludo_audio.ui.screens import Screens


class History:
    def __init__(self, screens: Screens, listener: Listener) -> None:
        self._screens, self._listener = screens, listener
        self.reading: tuple[int, int] | None = None  # your steps so far, and the place in the history

    def open(self) -> None:
        lines = [line() for line in self.lines()]
        self._screens.open(Page(self._screens, say("messages"), lines, start=len(lines) - 1))

    def step(self, step: int) -> None:
        lines = self.lines()
        # The place is kept while the others play, and lost with the player's own next roll.
        own = sum(past.event.seat in self._listener.yours for past in self._listener.steps)
        at = self.reading[1] if self.reading and self.reading[0] == own else len(lines)
        wanted = min(max(at + step, 0), len(lines) - 1)
        self.reading = (own, wanted)
        if wanted == at + step:
            self._screens.say(Cue(lines[wanted](), (Sound.MENU_MOVE,)))
        else:
            end = say("first-message" if step < 0 else "latest-message")
            self._screens.say(Cue(sentences(end, lines[wanted]()), (Sound.MENU_EDGE,)))

    def lines(self) -> list[Callable[[], Words]]:
        """Each is worded only when it is wanted: a long game has thousands."""
        steps, view = self._listener.steps, self._listener.view

        def roll(number: int, step: Step) -> Callable[[], Words]:
            if number - 1 in self._listener.stood_in and not isinstance(step.event, Rolled):
                return lambda: by_stand_in(view, step.event)
            return lambda: events.announce(view, step.event, step=step).words

        def remark(words: Words) -> Callable[[], Words]:
            return lambda: words

        rolls = [(number, roll(number, step)) for number, step in settled_rolls(steps)]
        remarks = [(number, remark(words)) for number, words in self._listener.remarks]
        if lines := sorted([*rolls, *remarks], key=lambda line: line[0]):
            return [line for _, line in lines]
        raise Refusal("summary-nothing")
