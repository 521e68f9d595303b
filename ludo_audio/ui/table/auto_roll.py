"""When the die is rolled for the player."""

from collections.abc import Callable

from ludo_audio.narration.cues import Cue
from ludo_audio.output.queue import Kind, Queue
from ludo_audio.rules.board import in_play
from ludo_audio.table.listener import Listener
from ludo_audio.text.words import say


class AutoRoll:
    """It waits until all has been heard. Any key pauses it, until the player next rolls, chooses or hurries."""

    def __init__(self, listener: Listener, queue: Queue, roll: Callable[[], None]) -> None:
        self._listener, self._queue, self._roll = listener, queue, roll
        self.paused = False
        # Games and their revisions. One try for each, so that a roll which the host refused is not sent for ever.
        self._rolled_at: tuple[str, int] | None = None
        self._told_at: tuple[str, int] | None = None

    def tick(self, when: str) -> bool:
        """`when` is the value of the option. True if anything was done."""
        listener = self._listener
        state, revision = listener.state, (listener.game.id, listener.game.revision)
        wanted = when == "always" or (when == "in_yard" and not any(map(in_play, state.tokens[state.turn])))
        if not (wanted and listener.your_turn and not listener.choosing and self._queue.idle):
            return False
        if not self.paused and self._rolled_at != revision:
            self._rolled_at = revision
            self._roll()
        elif self._told_at != revision:
            self._told_at = revision
            self._queue.add(Cue(say("auto-roll-paused")), Kind.PROMPT)
        else:
            return False
        return True
