"""A member's ears at a table."""

from dataclasses import replace

from ludo_audio.game.gathering import Gathering
from ludo_audio.output.queue import Queue
from ludo_audio.table.listener import Listener
from ludo_audio.table.remote.at_club import MemberTable
from ludo_audio.table.store import GameStore
from ludo_audio.table.updates import Gathered, Update


class MemberListener(Listener):
    """Somebody whom they have blocked comes and goes unannounced. Asking who is here still tells the truth."""

    def __init__(self, queue: Queue, store: GameStore, table: MemberTable) -> None:
        super().__init__(queue, store)
        self._table = table
        self.listen_to(table)

    def receive(self, update: Update) -> None:
        if isinstance(update, Gathered) and self.gathering:
            self.gathering = self._with_the_blocked_as_in(update.gathering, self.gathering)
        super().receive(update)

    def _with_the_blocked_as_in(self, now: Gathering, before: Gathering) -> Gathering:
        """Only what differs is announced, and that a bot plays for them is news of the game."""
        blocked, were = self._table.blocked, {person.id: person for person in before.people}
        moved = [
            replace(were.get(person.id, person), watching=person.watching, away=person.away)
            for person in now.people
            if person.name in blocked
        ]
        return replace(before, people=(*(person for person in before.people if person.name not in blocked), *moved))
