"""What one person hears of the others at a table. Those without a seat get only a small share of their ears."""

from collections import deque
from collections.abc import Iterator

from ludo_audio.game.gathering import NUDGE, READY_PHRASES, Gathering
from ludo_audio.narration import people
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.narration.view import beside_rivals
from ludo_audio.network.limits import Allowance
from ludo_audio.output.queue import Kind, Queue
from ludo_audio.table.updates import Spoke
from ludo_audio.text.words import Say, Words, say, sentences

_MOST_REMARKS = 500
_MOST_UNSPOKEN = 10  # messages of spectators that are only in the history; more would bury the game there
_NAMED = 3  # spectators who come in, before the players are left to ask
_CHARACTERS_OF_NAME = 30  # what "Bob says" and its sound cost, beside the text


class Company:
    """Each allowance is shared by all who have no seat, so that coming back under another name gains nothing.

    `at` is a place in the history: so many steps of the game in play, or None before a game that is still to be told.
    """

    def __init__(self, queue: Queue) -> None:
        self.muted: set[str] = set()  # people
        self.excused: set[str] = set()  # whose leaving has been explained
        self.remarks: list[tuple[int, Words]] = []  # chat and the like, each after so many steps
        self._early_remarks: list[tuple[int, Words]] = []  # for a game that waits
        self._unspoken: deque[Words] = deque()
        self._arrivals = Allowance(burst=_NAMED, per_second=1 / 300, clock=queue.clock)
        self._seat_changes = Allowance(burst=8, per_second=1 / 60, clock=queue.clock)
        self._chat = Allowance(burst=300, per_second=1, clock=queue.clock)  # characters; a voice says about 15 a second
        self._queue, self._named, self._explained = queue, 0, set[str]()

    def begin_game(self) -> None:
        self.remarks, self._early_remarks = self._early_remarks, []

    def changes(self, before: Gathering, now: Gathering) -> Iterator[Words]:
        for words in people.changes(before, now, self.excused):
            if words.id == "is-watching":
                if self._arrivals.spend():
                    self._named += 1
                    yield sentences(words, say("who-else-watches")) if self._named == _NAMED else words
            elif words.id not in ("has-joined", "has-left") or self._seat_changes.spend():
                yield words
            else:  # in the lobby, anyone with the invitation can take an open seat and leave it again
                yield from self._once(say("many-come-and-go"))
        self.excused.clear()

    def hear(self, spoke: Spoke, gathering: Gathering | None, at: int | None, *, awaited: bool) -> None:
        """`awaited` says that it is this person's turn."""
        mine = gathering is not None and spoke.person.id == gathering.me
        has_a_say = gathering is None or gathering.has_a_say(spoke.person.id)
        name = beside_rivals(spoke.person.name, gathering.seats if gathering else ())
        if spoke.person.id in self.muted:
            return
        if spoke.phrase == NUDGE and has_a_say and awaited and not mine:
            self._queue.add(Cue(say("nudge", name=name), (Sound.YOUR_TURN,)), Kind.NOTICE)
        elif spoke.text or spoke.phrase in READY_PHRASES:
            self.remember(words := people.remark(name, spoke.text, spoke.phrase), at)
            if mine:
                return
            if has_a_say or self._chat.spend(_CHARACTERS_OF_NAME + len(spoke.text or spoke.phrase)):
                self._queue.add(Cue(words, (Sound.CHAT,)))
            else:
                self._hold_back(words)

    def remember(self, words: Words, at: int | None) -> None:
        remarks = self._early_remarks if at is None else self.remarks
        remarks[:] = [*remarks, (at or 0, words)][-_MOST_REMARKS:]

    def _hold_back(self, words: Words) -> None:
        self._unspoken.append(words)
        if len(self._unspoken) > _MOST_UNSPOKEN:
            oldest = self._unspoken.popleft()
            for remarks in (self.remarks, self._early_remarks):
                remarks[:] = [remark for remark in remarks if remark[1] is not oldest]
        for why in self._once(say("spectators-chat-held")):
            self._queue.add(Cue(why))

    def _once(self, words: Say) -> list[Say]:
        is_new = words.id not in self._explained
        self._explained.add(words.id)
        return [words] if is_new else []
