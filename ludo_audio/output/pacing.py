"""How long a voice takes, for the outputs that cannot report the end of speech."""

import re

USUAL_PACE = 5
FASTEST_VOICE = 1000  # words a minute, as `length` counts them

# An estimate that falls short adds up over a round of bots, and one that is long does not. The margin is small, because
# the player's reaction time already makes a fitted voice seem slower than it is.
_MARGIN = 0.3  # words
_LEAST_MARGIN = 0.1  # seconds: a key stops the voice a moment before it reaches the game


def length(text: str) -> float:
    """In words. Long words, two-digit numbers and punctuation count for more, as they do in eSpeak NG."""
    letters, tens, pauses = (len(re.findall(kind, text)) for kind in (r"[^\W\d]", r"\d\d", "[,.:;?!،।]"))
    return len(text.split()) + 0.06 * letters + 0.5 * tens + 0.1 * pauses


def estimate(text: str, words_a_minute: float, pace: int = USUAL_PACE) -> float:
    """Seconds to say a text."""
    word = 60 / words_a_minute
    return (length(text) * word + max(_MARGIN * word, _LEAST_MARGIN)) * 1.2 ** (USUAL_PACE - pace)


def fit(text: str, seconds: float) -> float:
    """The words a minute of a voice that took this long."""
    return length(text) * 60 / seconds
