"""Games of a match with a known end, and a player who climbs."""

import random
from dataclasses import replace
from functools import cache

from ludo_audio.bots import make_bot
from ludo_audio.game.match import Match
from ludo_audio.game.record import Step


def played(game, seed):
    """To its end, with seeded dice and simple choices."""
    die, bot, state = random.Random(seed), make_bot("simple"), game.start()
    while state.winner is None:
        step = Step.move(state, bot(state).token) if state.moves else Step.roll(state, die.randint(1, 6))
        game, state = game.after(step), step.after
    return game, state


@cache
def _plays(first, winner):
    start = replace(Match("Ann", "wolf").next_game(), first=first)
    return next(game for game, state in (played(start, seed) for seed in range(99)) if state.winner == winner)


def decided(game, *, won):
    """A quick game for two, from its start to the first seat's win or loss."""
    model = _plays(game.first, 0 if won else 1)
    return replace(game, plays=model.plays, revision=model.revision)


def record(games, name, rival, *results):
    """Stores a match's games, and gives their slots."""
    scores = [(sum(results[:number]), number - sum(results[:number])) for number in range(len(results))]
    starts = [Match(name, rival, *score).next_game() for score in scores]
    return [games.add(decided(game, won=won)) for game, won in zip(starts, results, strict=True)]


def standing(games, name="Ann"):
    return [(*rung.match[1:], rung.beaten) for rung in games.ladder.rungs(name)]


def finish(player, *, won):
    """Ends the game at the table, as if the last copy had been closed just before its last move was heard."""
    games, game = player.games, decided(player.screen.table.game, won=won)
    player.press("q", "enter")
    slot = games.latest()
    games.resume(slot)
    games.keep(slot, game, played(game, 0)[1], heard=game.revision - 2)
    before = len(player.lines)
    player.press("home", "enter")
    return player.lines[before:]
