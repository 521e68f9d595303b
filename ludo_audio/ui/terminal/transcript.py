"""The latest messages, for the full screen."""

from collections import deque
from collections.abc import Callable, Iterator

from ludo_audio.output.queue import Kind


class Transcript:
    """Game events stay. An answer stays until the next key's, so that walking a menu does not flush the events."""

    def __init__(self, presses: Callable[[], int]) -> None:
        self._presses = presses
        self._lines: deque[tuple[str, int | None]] = deque(maxlen=60)

    def show(self, text: str, kind: Kind) -> None:
        now = self._presses()
        for stale in [line for line in self._lines if line[1] not in (None, now)]:
            self._lines.remove(stale)
        self._lines.append((text, now if kind is Kind.ANSWER else None))

    def __iter__(self) -> Iterator[str]:
        return (text for text, _ in self._lines)
