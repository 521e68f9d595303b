"""The owner of one game: it checks each request, throws the die, runs the bots, stores, and only then tells."""

import random
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ludo_audio.bots import make_bot
from ludo_audio.game.record import Game, Step
from ludo_audio.rules import State
from ludo_audio.rules.moves import distinct
from ludo_audio.table.keeper import Keeper, Store
from ludo_audio.table.requests import Choose, GiveUp, Request, Roll, TakeHelp
from ludo_audio.text.words import Refusal

# Runs a bot's thinking without holding anything up, and later hands its request to the second function.
Think = Callable[[Callable[[], Request], Callable[[Request], None]], None]

STAND_IN = "careful"


class Host(Keeper):
    def __init__(self, game: Game, store: Store, think: Think, clock: Callable[[], float]) -> None:
        super().__init__(game, store, clock)
        self._think = think
        self._stand_ins: Collection[int] = ()
        self._die = random.SystemRandom() if game.seed is None else random.Random(game.seed)
        if game.seed is not None:
            # A seeded game that is resumed goes on as if it had never stopped.
            for _ in game.plays[len(game.dice) :]:
                self._die.randint(1, 6)
        self._ask_bot()

    def submit(self, seats: Collection[int], request: Request) -> None:
        """`seats` are those that the sender may speak for. Refuses a request that is foreign or stale."""
        if request.seat not in seats:
            raise Refusal("not-your-seat")
        if self.closed or self.game.given_up:
            raise Refusal("game-has-ended")
        match request:
            case TakeHelp():
                self.commit(replace(self.game, assisted=True))
            case GiveUp():
                self.commit(replace(self.game, given_up=True))
            case _:
                self._play(request)

    def set_stand_ins(self, seats: Collection[int]) -> None:
        """A bot plays for the people in these seats."""
        had_bot, self._stand_ins = self._bot(), seats
        if not had_bot:
            self._ask_bot()

    def _play(self, request: Roll | Choose) -> None:
        state = self.state
        if request.revision != self.game.revision:
            raise Refusal("request-too-late")
        if request.seat != state.turn or state.winner is not None:
            raise Refusal("not-your-turn")
        if isinstance(request, Choose):
            if all(move.token != request.token for move in state.moves):
                raise Refusal("move-not-allowed")
            steps = [Step.move(state, request.token)]
        else:
            if state.moves:
                raise Refusal("choose-first", roll=state.roll or 0)
            steps = [Step.roll(state, self._throw())]
            moves = steps[0].after.moves
            if len({"no_choice": distinct(moves), "single": moves}.get(request.automatic, ())) == 1:
                steps.append(Step.move(steps[0].after, moves[0].token))
        self.commit(self.game, *steps)
        self._ask_bot()

    def _throw(self) -> int:
        rolls, dice = len(self.game.plays), self.game.dice
        return dice[rolls] if rolls < len(dice) else self._die.randint(1, 6)

    def _bot(self) -> str | None:
        """The level of the bot that is to act."""
        if self.closed or self.state.winner is not None:
            return None
        return STAND_IN if self.state.turn in self._stand_ins else self.game.seats[self.state.turn].bot

    def _ask_bot(self) -> None:
        game, state = self.game, self.state
        if level := self._bot():
            seed = None if game.seed is None else hash((game.seed, len(game.plays)))
            self._think(partial(_bots_request, level, seed, state, game.revision), self._hear_bot)

    def _hear_bot(self, request: Request) -> None:
        if self._bot():  # unless the person has come back
            with suppress(Refusal):  # the game has changed while it thought
                self.submit((request.seat,), request)


def _bots_request(level: str, seed: int | None, state: State, revision: int) -> Request:
    if not state.moves:
        return Roll(state.turn, revision, "single")
    return Choose(state.turn, revision, make_bot(level, seed)(state).token)
