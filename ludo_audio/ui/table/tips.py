"""Teaching as the game goes: how to answer, for a new player, and each helpful key once, when it would help."""

from collections.abc import Collection, Iterator

from ludo_audio.narration.cues import Cue
from ludo_audio.narration.rulebook import first_rules
from ludo_audio.output.queue import Kind, Queued
from ludo_audio.rules import NoMove
from ludo_audio.rules.board import in_play
from ludo_audio.rules.moves import distinct
from ludo_audio.rules.threats import dangers, threats
from ludo_audio.settings.options import FIRST_CHOICES, OPTIONS, TAUGHT
from ludo_audio.settings.settings import Settings
from ludo_audio.table.listener import Listener
from ludo_audio.text.words import Words, say, sentences
from ludo_audio.ui.parts import Parts

LONG_SILENCE = 20.0  # seconds
_STUCK = 3  # rolls in a row that left every token in the yard
_MANY_BOT_ROLLS = 40


def note_used(settings: Settings, command: str) -> None:
    if command in TAUGHT and not settings.flag(f"knows_{command}"):
        settings.set(f"knows_{command}", True)


class Tips:
    def __init__(self, parts: Parts, listener: Listener) -> None:
        self._parts, self._settings, self._queue, self._listener = parts, parts.settings, parts.screens.queue, listener
        # One that a key drops is not said again in this game, and still counts as untold.
        self._offered: dict[str, Queued] = {}
        self._quiet_since: float | None = None
        self._reminded = False

    @property
    def player_is_new(self) -> bool:
        return self._settings.number("choices_made") < FIRST_CHOICES

    def note_choice(self) -> None:
        if self.player_is_new:
            self._settings.set("choices_made", self._settings.number("choices_made") + 1)

    def note_key(self) -> None:
        self._quiet_since = None

    def offer(self, commands: Collection[str]) -> None:
        """The table has begun to wait for the player. One tip at most, on one of these commands."""
        self._quiet_since, self._reminded = None, False
        untold = [c for c in TAUGHT if c in commands and c not in self._offered and not self._knows(c)]
        if untold and (command := next((c for c in self._helpful() if c in untold), None)):
            # Or the tip's key would seem to be what the game is waiting for.
            now = None if self._listener.choosing else say("press-to-roll")
            tip = sentences(say(f"tip-{command.replace('_', '-')}"), now)
            self._offered[command] = self._queue.add(Cue(tip), Kind.PROMPT)

    def explain_first_roll(self, row: Words) -> None:
        listener = self._listener
        first_here = all(step.event.seat not in listener.yours for step in listener.steps)
        # Short cues: where the end of speech is only estimated, a long one is followed by a long silence.
        rules = [say("the-track"), say("the-starts"), *first_rules(listener.game.rules), row] if first_here else []
        for words in (*rules, say("press-for-first-roll")):
            self._queue.add(Cue(words), Kind.PROMPT)

    def follow(self) -> None:
        for command, tip in self._offered.items():
            if tip.heard:
                note_used(self._settings, command)
            elif self._knows(command):  # the key was pressed in the middle of its tip
                self._queue.withdraw([tip])

    def reminder_is_due(self) -> bool:
        """Once for each wait, and only for a new player."""
        if self._reminded or not (self.player_is_new and self._queue.idle) or self._parts.screens.scripted:
            return False
        if self._quiet_since is None:
            self._quiet_since = self._parts.clock()
            self._parts.inbox.later(LONG_SILENCE, lambda: None)  # the tick that follows will ask again
        self._reminded = self._parts.clock() >= self._quiet_since + LONG_SILENCE
        return self._reminded

    def _knows(self, command: str) -> bool:
        changed = command in OPTIONS and self._settings[command] != OPTIONS[command].default
        return changed or self._settings.flag(f"knows_{command}")

    def _helpful(self) -> Iterator[str]:
        """The commands that would help now, the most pressing first."""
        state, steps, view = self._listener.state, self._listener.steps, self._listener.view
        if state.moves:
            if len(distinct(state.moves)) > 1 and not self.player_is_new:
                yield "hint"
            return
        if dangers(state, state.turn):
            yield "danger"
        if threats(state, state.turn):
            yield "captures"
        own = [step.event for step in steps if step.event.seat == state.turn][-_STUCK:]
        if sum(isinstance(event, NoMove) for event in own) == _STUCK and not any(map(in_play, view.mine)):
            yield "auto_roll"
        if sum(step.is_roll and not view.is_person(step.event.seat) for step in steps) >= _MANY_BOT_ROLLS:
            yield "bot_turns"
