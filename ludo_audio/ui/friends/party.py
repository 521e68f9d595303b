"""This player's stay at a table over a network, from the lobby through any number of games."""

from contextlib import suppress
from dataclasses import replace

from ludo_audio.game.gathering import GAVE_UP, NUDGE, READY_PHRASES, REMOVED, Gathering, Remark
from ludo_audio.game.record import Game
from ludo_audio.narration import gathering as narration
from ludo_audio.narration import standing
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.network.limits import Allowance
from ludo_audio.network.routes import relays_in_use
from ludo_audio.network.shared_table import SharedTable, Wiring
from ludo_audio.output.queue import Kind
from ludo_audio.text.words import Refusal, Say, Words, say
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.slot import Slot

_MOST_REMARKS = 500
_TOLD_IN_FULL = 4  # steps; of more that were missed, only a summary is told


class Party:
    table: SharedTable

    def __init__(self, parts: Parts) -> None:
        self.parts, self._queue = parts, parts.screens.queue
        inbox = parts.inbox
        self.wiring = Wiring(
            self, relays_in_use(parts.settings), inbox.call, inbox.later, parts.clock, parts.worker.run
        )
        self.slot: Slot | None = None  # the latest game
        self.seated: Slot | None = None  # the game whose screen is open
        self.muted: set[str] = set()
        self.chat_allowance = Allowance(burst=6, per_second=0.5)  # well within what a host allows
        self.draft = ""  # a line of chat that is not sent yet
        self.farewell: Say | None = None  # why this player is no longer at the table
        self._early: list[Words] = []  # for the history, from before the first game
        self._excused: set[str] = set()  # whose leaving has been explained

    def open(self, table: SharedTable) -> None:
        self.table = table
        # After the first words are on their way, because the libraries take a moment to load.
        self.parts.inbox.later(0.02, lambda: None if table.closed else table.open())

    def gathered(self, before: Gathering | None, now: Gathering) -> None:
        if before is not None:
            for words in narration.changes(before, now, self.table.name):
                if not (words.id in ("has-left", "is-back") and words.arguments["name"] in self._excused):
                    self.notice(words)
            self._excused.clear()

    def began(self, game: Game) -> Slot:
        games, number, heard = self.parts.games, None, None
        for other in games.copies(game.id):
            with suppress(Refusal):
                _, old, old_heard = games.resume(other)
                if old.yours == game.yours:  # or it is another player's, who shares this data folder
                    game = replace(game, seconds=old.seconds, assisted=old.assisted)
                    heard, number = old_heard, other if old.revision <= game.revision else None
                    if number is None:
                        games.delete(other)
        if not game.plays:
            heard = 0
        if number is None and (game.yours or (game.network or {}).get("role") == "host"):
            number = games.add(game, heard)
        self.slot = Slot(self.parts, number, game, heard)
        self.slot.listener.remarks += [(0, words) for words in self._early]
        self._early.clear()
        return self.slot

    def caught_up(self, missed: int) -> None:
        if not self.slot or self.slot is not self.seated:
            return
        listener = self.slot.listener
        if missed or listener.told < len(listener.all_steps):
            self.sum_up()
        elif not listener.over:
            self._queue.drop_prompts()
            self._queue.add(Cue(standing.whose_turn(listener.view)), Kind.PROMPT)

    def sum_up(self) -> None:
        """Skip to the present, if much is still untold."""
        assert self.slot
        listener = self.slot.listener
        if len(untold := listener.all_steps[listener.told :]) > _TOLD_IN_FULL:
            self._queue.add(Cue(say("rolls-missed", count=sum(step.is_roll for step in untold))))
            listener.hurry()

    def remarked(self, remark: Remark) -> None:
        mine, table = remark.name == self.table.name, self.table
        if remark.phrase in (GAVE_UP, REMOVED):
            self._excused.add(remark.name)
            by_host = table.gathering is not None and remark.name == table.gathering.host
            gave_up = say("host-gave-up" if by_host else "has-given-up", name=remark.name)
            if not mine:
                self.notice(gave_up if remark.phrase == GAVE_UP else say("was-removed", name=remark.name))
        elif remark.name in self.muted:
            pass
        elif remark.phrase == NUDGE:
            if not mine and self.slot and table.keeper and table.keeper.state.turn in self.slot.listener.yours:
                self._queue.add(Cue(say("nudge", name=remark.name), (Sound.YOUR_TURN,)), Kind.NOTICE)
        elif remark.text or remark.phrase in READY_PHRASES:
            self._note(words := narration.remark(remark))
            if not mine:
                self._queue.add(Cue(words, (Sound.CHAT,)), Kind.EVENT)

    def notice(self, words: Say) -> None:
        self._note(words)
        self._queue.add(Cue(words), Kind.NOTICE)

    def ended(self, reason: Say) -> None:
        self.farewell = reason

    def _note(self, words: Words) -> None:
        """For the history."""
        if self.slot:
            remarks = self.slot.listener.remarks
            remarks[:] = [*remarks, (self.slot.listener.told, words)][-_MOST_REMARKS:]
        else:
            self._early = [*self._early, words][-_MOST_REMARKS:]
