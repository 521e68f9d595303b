"""The bots that the game ships. A new level or rival is one row here, and its name in `locales/`."""

import random
from collections.abc import Callable, Iterable
from functools import partial

from ludo_audio.bots import rivals
from ludo_audio.bots.careful import careful
from ludo_audio.bots.expert import expert
from ludo_audio.bots.simple import simple
from ludo_audio.rules import Event, Move, State

Bot = Callable[[State], Move]
"""Given a state whose `moves` is not empty, a bot returns one of them."""

_LEVELS: dict[str, Callable[[random.Random], Bot]] = {
    "random": lambda chance: lambda state: chance.choice(state.moves),
    "simple": lambda chance: simple,
    "careful": lambda chance: careful,
    "expert": lambda chance: expert,
}

_RIVALS: dict[str, Callable[[random.Random], Bot]] = {
    "squirrel": lambda chance: partial(rivals.squirrel, chance),
    "penguin": lambda chance: rivals.penguin,
    "hare": lambda chance: rivals.hare,
    "wolf": lambda chance: rivals.wolf,
    "elephant": lambda chance: rivals.elephant,
    "tortoise": lambda chance: rivals.tortoise,
    "tiger": lambda chance: rivals.tiger,
    "eagle": lambda chance: expert,
}

_MAKERS = _LEVELS | _RIVALS

LEVELS = tuple(_LEVELS)
RIVALS = tuple(_RIVALS)  # weakest first
BOTS = tuple(_MAKERS)


def make_bot(level: str, seed: int | None = None) -> Bot:
    """One of `LEVELS` or `RIVALS`. The seed makes `random` and `squirrel` repeat themselves; the others need none."""
    if level not in _MAKERS:
        raise ValueError(f"level must be one of {BOTS}, not {level!r}")
    return _MAKERS[level](random.Random(seed))


def ask(bot: Bot, state: State, events: Iterable[Event]) -> Move:
    """The move of any bot in a game with these events so far. Only the elephant reads them, and only the captures."""
    return rivals.elephant(state, rivals.last_captor(state.turn, events)) if bot is rivals.elephant else bot(state)
