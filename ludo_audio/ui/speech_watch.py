"""Tells the player when the game has lost its voice, and what they missed once it is back."""

from ludo_audio.narration.cues import Cue
from ludo_audio.output.queue import Kind, Queued
from ludo_audio.output.speech import Outcome
from ludo_audio.text.words import say
from ludo_audio.ui.parts import Parts


class SpeechWatch:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._queue = parts, parts.screens.queue
        self._lost = self._had_voice = False
        self._notice: list[Queued] = []

    def tick(self) -> bool:
        """True if there is something new to say."""
        devices, queue = self._parts.devices, self._queue
        if self._parts.settings.text("speech") == "off":
            self._lost, queue.outcome = False, Outcome.PENDING
            return False
        self._had_voice = self._had_voice or devices.speaking
        if not self._lost and queue.outcome is Outcome.LOST and devices.silent:
            self._lost = True
            self._notice = [queue.add(Cue(say("speech-lost" if self._had_voice else "no-speech")), Kind.NOTICE)]
            return True
        if self._lost and devices.speaking:
            self._lost, queue.outcome = False, Outcome.PENDING
            queue.skip_lost()
            queue.withdraw(self._notice)
            queue.drop_prompts()
            stack = self._parts.screens.stack
            missed = [words for screen in stack for words in screen.missed()]
            for words in (say("speech-is-back"), *missed, stack[-1].whereabouts()):
                queue.add(Cue(words), Kind.NOTICE)
            return True
        return False
