"""What a table is for. The table's screen plays the turns; its sitting reaches the host, and says how it ends."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from ludo_audio.table.listener import Listener
from ludo_audio.table.requests import Request
from ludo_audio.text.words import Words, say
from ludo_audio.ui.menu import Item
from ludo_audio.ui.table.commands import Commands


class Sitting(ABC):
    listener: Listener
    title: Words = say("table")
    has_turn_options = True  # the options `auto_roll` and `bot_turns` apply
    has_lessons = False  # they say what to press, in place of the table

    @property
    def warns(self) -> bool:
        """Of a costly move, if the player wants that."""
        return True

    @property
    def ready(self) -> bool:
        """False while a request could not reach the host, or one is still on its way."""
        return True

    @abstractmethod
    def send(self, request: Request) -> None: ...

    @abstractmethod
    def commands(self, usual: Commands) -> Commands:
        """Those that it adds to the usual ones, or replaces."""

    @abstractmethod
    def tick(self) -> bool:
        """Go on with anything that needs no key. True if something happened."""

    def is_rated(self, seat: int) -> bool:
        """Whether a hint would cost this seat its rating for the game."""
        return False

    def help(self) -> Sequence[Words]:
        """In place of the table's own help."""
        return ()

    def absences(self) -> Sequence[Words]:
        """Who is away from the table."""
        return ()

    def last_words(self) -> Sequence[Words]:
        """What is said once the game is over, after the places."""
        return ()

    def last_rows(self) -> Sequence[Item]:
        """What can be done once the game is over."""
        return ()

    def leave(self) -> None:  # noqa: B027
        """The table's screen has been closed."""
