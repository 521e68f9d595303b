"""Check that sealed dice are even, and accuse no honest host: python -m tools.check.sealed_dice [FAULTS]"""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.table.circle import troubled_game
from tests.table.evenness import CHI_SQUARE_LIMITS, chi_squares


def honest_hosts(wanted: int) -> str:
    faults, verdicts, games, chance = Counter[str](), Counter[str](), 0, random.Random()
    while faults.total() < wanted:
        with tempfile.TemporaryDirectory() as folder:
            its_faults, its_verdicts = troubled_game(Path(folder), chance)
        faults, verdicts, games = faults + its_faults, verdicts + its_verdicts, games + 1
    return f"{faults.total()} faults in {games} games, {dict(faults)}: nobody accused. Last verdicts: {dict(verdicts)}"


if __name__ == "__main__":
    found = chi_squares(1_000_000)
    print(f"a million rolls: chi-square {found[0]:.2f} for the faces, {found[1]:.2f} for pairs", flush=True)
    if any(value > limit for value, limit in zip(found, CHI_SQUARE_LIMITS, strict=True)):
        sys.exit(f"The limits are {CHI_SQUARE_LIMITS}.")
    print(honest_hosts(int(sys.argv[1]) if sys.argv[1:] else 3000))
