"""What the host hands out, once it is stored."""

from dataclasses import dataclass

from ludo_audio.game.record import Game, Step
from ludo_audio.text.words import Words


@dataclass(frozen=True, slots=True)
class Played:
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Closed:
    """The game cannot go on here."""

    reason: Words


@dataclass(frozen=True, slots=True)
class Changed:
    """The game has changed in another way than by a step, so each listener starts again from this one."""

    game: Game


Update = Played | Changed | Closed
