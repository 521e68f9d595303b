"""What an App may do. The console's is given everything; a visitor's has only what is named for it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Protocol, TypeVar

from ludo_audio.game.record import Game
from ludo_audio.text.words import Refusal, Say, Words

if TYPE_CHECKING:
    from ludo_audio.table.remote.joined import Dial


class Power(Enum):
    """Something of the computer that the App runs on."""

    FILES = auto()  # by name, or opened in another program
    CLIPBOARD = auto()
    NETWORK = auto()  # relays, outgoing connections and listening


class Labelled(Protocol):
    @property
    def label(self) -> Words: ...


Row = TypeVar("Row", bound=Labelled)


@dataclass(frozen=True)
class Grant:
    powers: frozenset[Power] = frozenset()
    # The ids of the labels of rows and commands, in the menus that lead to all else. None is every one.
    labels: frozenset[str] | None = frozenset()
    download: Callable[[Game], Words] | None = None  # hands a game over in place of writing a file, and says so
    copy: Callable[[str], None] | None = None  # to the person's own clipboard, in place of this computer's
    dial: "Dial | None" = None  # leads to one table in this process, in place of the network

    def has(self, label: Words) -> bool:
        return self.labels is None or (isinstance(label, Say) and label.id in self.labels)

    def rows(self, rows: Iterable[Row]) -> list[Row]:
        return [row for row in rows if self.has(row.label)]

    def need(self, power: Power) -> None:
        if power not in self.powers:
            raise Refusal("only-in-console")


EVERYTHING = Grant(frozenset(Power), None)
