"""Positions for the bots' tests."""

import random
from collections.abc import Iterator

from ludo_audio.bots.network import PLAIN_VARIANTS
from ludo_audio.rules import Rules, State, move, new_game, roll
from ludo_audio.rules.options import RULE_VALUES


def rolled(die: int, *tokens: tuple[int, ...], **options: object) -> State:
    """The first of two seats, in corners 0 and 2, has rolled. A progress of 26 is on the other's start."""
    return roll(new_game(Rules(**options), tokens=tokens), die)[0]


def any_table(chance: random.Random) -> State:
    """A third of the tables have no house rule, because those have networks of their own."""
    options = RULE_VALUES if chance.randrange(3) else dict(PLAIN_VARIANTS)
    rules = Rules(**{option: chance.choice(RULE_VALUES[option]) for option in options})
    if not rules.playable:
        return any_table(chance)
    return new_game(rules, sorted(chance.sample(range(4), 4 if rules.teams else chance.randint(2, 4))))


def random_game(seed: int) -> Iterator[State]:
    """Every state of a game under any rules in any corners, with a die that favours runs of sixes."""
    chance = random.Random(seed)
    state = any_table(chance)
    yield state
    for _ in range(3000):  # some mixes take tens of thousands of rolls
        if state.winner is not None:
            return
        if state.moves:
            state, _ = move(state, chance.choice(state.moves).token)
        else:
            state, _ = roll(state, min(chance.randint(1, 7), 6))
        yield state


def sample(games: int, each: int) -> list[State]:
    """Some states from each of several games, and the last few, where wins are near."""
    states = []
    for seed in range(games):
        game = list(random_game(seed))
        states += random.Random(seed).sample(game, each) + game[-3:]
    return states
