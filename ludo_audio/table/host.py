"""One game in progress: its dice, its position, and whose decision it is."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ludo_audio import rules
from ludo_audio.bots import make_bot
from ludo_audio.game.record import Game, Play, Step, replay
from ludo_audio.rules import Move, State
from ludo_audio.rules.moves import distinct


class Table:
    def __init__(self, game: Game, position: State | None = None) -> None:
        """`position` starts a game that has no plays somewhere else than in the yards."""
        self.game = game
        self.steps = list(replay(game))
        self.state = self.steps[-1].after if self.steps else position or game.start()
        self._die = random.SystemRandom() if game.seed is None else random.Random(game.seed)
        if game.seed is not None:
            # A seeded game that is resumed goes on as if it had never stopped.
            for _ in game.plays[len(game.dice) :]:
                self._die.randint(1, 6)

    @property
    def over(self) -> bool:
        return self.state.winner is not None

    @property
    def bot_to_act(self) -> bool:
        return not self.over and self.game.seats[self.state.turn].bot is not None

    @property
    def choosing(self) -> bool:
        """Whether a person has a token to choose."""
        return bool(self.state.moves) and not self.bot_to_act

    def roll(self) -> Step:
        plays, dice = self.game.plays, self.game.dice
        die = dice[len(plays)] if len(plays) < len(dice) else self._die.randint(1, 6)
        after, event = rules.roll(self.state, die)
        return self._take(Step(self.state, event, after), (*plays, Play(die)))

    def choose(self, token: int) -> Step:
        after, event = rules.move(self.state, token)
        return self._take(Step(self.state, event, after), (*self.game.plays[:-1], Play(event.roll, token)))

    def automatic_move(self, when: str) -> Move | None:
        """The move to play without asking, under the option Automatic moves."""
        options = {"no_choice": distinct(self.state.moves), "single": self.state.moves, "never": ()}[when]
        return options[0] if len(options) == 1 else None

    def bots_decision(self) -> Callable[[], Move]:
        """The thinking of the bot whose turn it is, to be run on any thread. It never sees the die."""
        level = self.game.seats[self.state.turn].bot
        assert level is not None
        seed = None if self.game.seed is None else hash((self.game.seed, len(self.game.plays)))
        return partial(make_bot(level, seed), self.state)

    def add_time(self, seconds: float) -> None:
        self.game = replace(self.game, seconds=self.game.seconds + seconds)

    def mark_assisted(self) -> None:
        self.game = replace(self.game, assisted=True)

    def _take(self, step: Step, plays: tuple[Play, ...]) -> Step:
        self.game = replace(self.game, plays=plays)
        self.steps.append(step)
        self.state = step.after
        return step
