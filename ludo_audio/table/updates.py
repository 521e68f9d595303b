"""What the host hands out, once it is stored."""

from dataclasses import dataclass

from ludo_audio.game.record import Step
from ludo_audio.text.words import Words


@dataclass(frozen=True, slots=True)
class Played:
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Closed:
    """The game cannot go on here."""

    reason: Words


Update = Played | Closed
