"""How often each remark and each sentence of the story comes, and how often fair dice are called unusual."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator, Sequence

from ludo_audio.bots import make_bot
from ludo_audio.game.record import Game, Seat, Step
from ludo_audio.narration import dice
from ludo_audio.narration.fortune import Fortune
from ludo_audio.narration.story import story
from ludo_audio.narration.view import View
from ludo_audio.rules import PRESETS, State
from ludo_audio.rules.board import FACES
from ludo_audio.rules.state import USUAL_CORNERS

TABLES = (("standard", ("simple",) * 3), ("standard", ("simple",)), ("quick", ("simple",)), ("quick", ("wolf",)))


def steps_to_a_win(state: State, levels: Sequence[str], chance: random.Random) -> Iterator[Step]:
    bots = [make_bot(level) for level in levels]
    while state.winner is None:
        moving = bool(state.moves)
        step = Step.move(state, bots[state.turn](state).token) if moving else Step.roll(state, chance.choice(FACES))
        yield step
        state = step.after


def measure(preset: str, levels: Sequence[str], games: int) -> Iterator[str]:
    """One person, who plays as the simple bot would."""
    seats = tuple(map(Seat, USUAL_CORNERS[len(levels) + 1], ("Ann", "", "", ""), (None, *levels)))
    game, said, rolls, unusual = Game("", PRESETS[preset], preset, seats), Counter[str](), 0, 0
    for seed in range(games):
        steps = list(steps_to_a_win(game.start(), ("simple", *levels), random.Random(seed)))
        said.update(remark.message for remark in Fortune().remarks(seats, steps) if remark)
        said.update(sentence.id for sentence in story(View.of(game, steps[-1].after, [0]), steps))
        rolls += sum(step.is_roll for step in steps)
        unusual += dice.oddity(dice.thrown(steps, len(seats))) is not None
    remarks = sum(count for message, count in said.items() if not message.startswith("story"))
    yield f"{preset}, against {', '.join(levels)}"
    yield f"  {remarks / games:.1f} remarks a game, one in {rolls / max(remarks, 1):.0f} rolls"
    yield f"  dice called unusual at the end of {unusual / games:.1%} of {games} games"
    yield from (f"  {message}: {count / games:.2f} a game" for message, count in sorted(said.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    for preset, levels in TABLES:
        print(*measure(preset, levels, games), sep="\n")


if __name__ == "__main__":
    main()
