"""The stack of open screens. The top one has the keyboard, and each change of it is spoken."""

from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.text.words import Words, sentences
from ludo_audio.ui.devices import Devices
from ludo_audio.ui.grant import Grant
from ludo_audio.ui.screen import Screen


class Screens:
    def __init__(self, devices: Devices, grant: Grant) -> None:
        self.grant = grant
        self.queue, self.scripted, self._settings = devices.queue, devices.scripted, devices.settings
        self.stack: list[Screen] = []

    @property
    def whole_menus(self) -> bool:
        """A script counts its way to a row, so it always gets the whole lists."""
        return self.scripted or self._settings["menus"] == "whole"

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    def say(self, *told: Words | Cue) -> None:
        """Answer the key that was just pressed."""
        self.queue.answer(*(part if isinstance(part, Cue) else Cue(part) for part in told))

    def refuse(self, reason: Words) -> None:
        self.say(Cue(sentences(reason, self.top.what_to_press()), (Sound.REFUSAL,)))

    def open(self, screen: Screen, *first: Words) -> None:
        self.stack.append(screen)
        self.say(*first, *screen.opening())

    def back(self, *first: Words | Cue, levels: int = 1) -> None:
        self.close(levels)
        self.say(*first, *self.top.returning())

    def close(self, levels: int = 1) -> None:
        """Drop screens without a word, because what follows will speak."""
        for _ in range(levels):
            self.stack.pop().leave()

    def close_above(self, screen: Screen) -> None:
        self.close(len(self.stack) - 1 - self.stack.index(screen))

    def close_all(self) -> None:
        """Drop all but the main menu, without a word."""
        self.close(len(self.stack) - 1)
        self.queue.forget_game()

    def go_home(self, *first: Words | Cue) -> None:
        self.close_all()
        self.top.index = 0
        self.say(*first, *self.top.opening())
