"""How evenly sealed dice fall."""

import random
from collections import Counter

from ludo_audio.game.seal import sealed_roll

CHI_SQUARE_LIMITS = 20.52, 66.62  # that even dice pass 999 times in 1,000, with 5 and 35 degrees of freedom


def chi_squares(count):
    """Of the faces, and of pairs of rolls that do not overlap. Each seal gives 500 rolls."""
    chance, rolls = random.Random(1), []
    for _ in range(count // 500):
        secret, salts = chance.randbytes(32).hex(), [chance.randbytes(16).hex() for _ in range(2)]
        rolls += (sealed_roll(secret, salts, number) for number in range(500))
    return _chi_square(Counter(rolls), 6), _chi_square(Counter(zip(rolls[::2], rolls[1::2], strict=True)), 36)


def _chi_square(seen, kinds):
    expected = seen.total() / kinds
    return sum(count**2 for count in seen.values()) / expected - seen.total()
