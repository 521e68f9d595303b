"""The bots that the game ships. A new level is one row here, and its name in `locales/`."""

import random
from collections.abc import Callable

from ludo_audio.bots.careful import careful
from ludo_audio.bots.expert import expert
from ludo_audio.bots.simple import simple
from ludo_audio.rules import Move, State

Bot = Callable[[State], Move]
"""Given a state whose `moves` is not empty, a bot returns one of them."""

_MAKERS: dict[str, Callable[[random.Random], Bot]] = {
    "random": lambda chance: lambda state: chance.choice(state.moves),
    "simple": lambda chance: simple,
    "careful": lambda chance: careful,
    "expert": lambda chance: expert,
}

LEVELS = tuple(_MAKERS)


def make_bot(level: str, seed: int | None = None) -> Bot:
    """One of `LEVELS`. The seed makes the random bot repeat itself; the others need none."""
    if level not in _MAKERS:
        raise ValueError(f"level must be one of {LEVELS}, not {level!r}")
    return _MAKERS[level](random.Random(seed))
