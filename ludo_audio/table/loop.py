"""What a table needs of the thread that it runs on."""

from collections.abc import Callable
from typing import NamedTuple

from ludo_audio.table.requests import Request


class Loop(NamedTuple):
    clock: Callable[[], float]
    later: Callable[[float, Callable[[], None]], None]
    # Runs a bot's thinking without holding anything up, and later hands its request to the second function.
    think: Callable[[Callable[[], Request], Callable[[Request], None]], None]
