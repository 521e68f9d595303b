"""Which of a game's rolls a player heard, judged from the words alone."""

from collections.abc import Sequence

from tools.nvda.wording import is_yours


def unheard(rolls: Sequence[str], heard: Sequence[str | int]) -> int:
    """How many rolls were neither heard nor covered, when the two lists are lined up as well as they can be.

    A recap covers one run of rolls: the bots', and no more of your own than it says.
    """
    missed = list(range(len(rolls) + 1))  # among the first so many rolls, with what has been heard so far
    for told in heard:
        before, missed = missed, [0]
        for end, roll in enumerate(rolls, 1):
            fewest = min(before[end], missed[-1] + 1)
            if told == roll:
                fewest = min(fewest, before[end - 1])
            elif isinstance(told, int):
                start, spare = end, told
                while start and (spare := spare - is_yours(rolls[start - 1])) >= 0:
                    start -= 1
                    fewest = min(fewest, before[start])
            missed.append(fewest)
    return missed[-1]
