"""What a hosted table and a joined one have in common, and what they need from the player's side."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from ludo_audio.game.gathering import Gathering, Remark
from ludo_audio.game.record import Game
from ludo_audio.network.addresses import Address
from ludo_audio.network.connection import Call, Failure, Reason
from ludo_audio.network.invitation import Invitation
from ludo_audio.rules import State
from ludo_audio.table.host import Think
from ludo_audio.table.keeper import Keeper
from ludo_audio.table.requests import Request
from ludo_audio.table.updates import Update
from ludo_audio.text.words import Say, say

# A relay may cut each connection once a minute. Whoever is back within this time was never away.
UNHEARD_SECONDS = 3.0


class Copy(Protocol):
    """Where a game is kept on this computer, and who hears it."""

    game: Game

    def store(self, game: Game, state: State) -> None: ...

    def receive(self, update: Update) -> None: ...


class TableHandler(Protocol):
    """What a table reports to the player's side."""

    def gathered(self, before: Gathering | None, now: Gathering) -> None: ...

    def began(self, game: Game) -> Copy: ...

    def caught_up(self, missed: int) -> None:
        """The steps that were played while the line was down have arrived."""

    def remarked(self, remark: Remark) -> None: ...

    def notice(self, words: Say) -> None: ...

    def ended(self, reason: Say) -> None:
        """This player is no longer at the table."""


@dataclass(frozen=True)
class Wiring:
    """What a table needs from the application."""

    handler: TableHandler
    relays: tuple[Address, ...]
    call: Call
    later: Callable[[float, Callable[[], None]], None]
    clock: Callable[[], float]
    think: Think


class SharedTable(ABC):
    """For the game's thread only."""

    def __init__(self, wiring: Wiring, name: str, invitation: Invitation | None) -> None:
        self.name, self.invitation = name, invitation
        self.gathering: Gathering | None = None
        self.keeper: Keeper | None = None
        self.closed = False
        self._wiring, self._handler = wiring, wiring.handler

    @property
    def ready(self) -> bool:
        """Whether a request would go to the host now."""
        return True

    @abstractmethod
    def open(self) -> None:
        """Load the network's libraries, which takes a moment, and connect."""

    @abstractmethod
    def send(self, request: Request) -> None: ...

    @abstractmethod
    def say(self, remark: Remark) -> None: ...

    def close(self) -> None:
        self.closed = True

    def _later(self, seconds: float, function: Callable[[], None]) -> None:
        self._wiring.later(seconds, lambda: None if self.closed else function())

    def _gather(self, gathering: Gathering) -> None:
        before, self.gathering = self.gathering, gathering
        if gathering != before:
            self._handler.gathered(before, gathering)


def worded(cause: Failure | Reason) -> Say:
    return say(f"{'failure' if isinstance(cause, Failure) else 'reason'}-{cause.replace('_', '-')}")
