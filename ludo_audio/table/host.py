"""The owner of one game: it checks each request, throws the die, runs the bots, stores, and only then tells."""

import random
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ludo_audio.bots import make_bot
from ludo_audio.game.record import Game, Handover, Play, Seat, Step, replay
from ludo_audio.game.seating import check_names
from ludo_audio.rules import Moved, Rolled, State
from ludo_audio.rules.moves import distinct
from ludo_audio.rules.places import can_play_on
from ludo_audio.table.keeper import Keeper, Store
from ludo_audio.table.requests import Choose, GiveUp, HandOver, PlayOn, Request, Roll, TakeBack, TakeHelp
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
            for _ in range(len(game.dice), len(game.plays) + len(game.next_dice)):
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
                self.commit(replace(self.game, assisted=self.game.assisted | {request.seat}))
            case GiveUp():
                self.commit(replace(self.game, given_up=True))
            case TakeBack():
                self._change(self._taken_back(request.seat))
            case HandOver():
                self._change(self._handed_over(request.seat, request.name))
            case PlayOn():
                if self.state.winner is None or not can_play_on(self.state):
                    raise Refusal("game-has-ended")
                self._change(replace(self.game, placed=(*self.game.placed, self.state.winner)))
            case _:
                self._play(request)

    def set_stand_ins(self, seats: Collection[int]) -> None:
        """A bot plays for the people in these seats, and for no others."""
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
            options = distinct(moves) if request.automatic == "no_choice" else moves
            if request.automatic in ("no_choice", "single") and len(options) == 1:
                steps.append(Step.move(steps[0].after, moves[0].token))
        game = self.game
        if isinstance(request, Choose) and request.seat in self._stand_ins:
            game = replace(game, stand_in_plays=(*game.stand_in_plays, len(game.plays) - 1))
        self.commit(game, *steps)
        self._ask_bot()

    def _change(self, game: Game) -> None:
        self.rewrite(game)
        self._ask_bot()

    def _taken_back(self, seat: int) -> Game:
        game = self.game
        if last_chooser(game) != seat:
            raise Refusal("nothing-to-take-back")
        own = max(number for number, step in enumerate(_last_step_of_each_roll(game)) if step.event.seat == seat)
        (roll, _), *undone = game.plays[own:]
        next_dice = (*(play.roll for play in undone), *game.next_dice)
        return replace(
            game, plays=(*game.plays[:own], Play(roll)), next_dice=next_dice, assisted=game.assisted | {seat}
        )

    def _handed_over(self, number: int, name: str) -> Game:
        game, old = self.game, self.game.seats[number]
        if self.state.winner is not None:
            raise Refusal("game-has-ended")
        seats = (*game.seats[:number], Seat(old.corner, name, None if name else STAND_IN), *game.seats[number + 1 :])
        check_names(seats)
        return replace(game, seats=seats, handovers=(*game.handovers, Handover(number, old.name, len(game.plays))))

    def _throw(self) -> int:
        if self.game.next_dice:
            return self.game.next_dice[0]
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


def last_chooser(game: Game) -> int | None:
    """Whose choice can be taken back. Nobody's, once a person has rolled, a seat has changed hands or someone won."""
    since = max((handover.rolls for handover in game.handovers), default=0)
    for step in reversed(_last_step_of_each_roll(game)[since:]):
        if isinstance(step.event, Moved) and step.event.won:
            break
        if step.event.seat in game.people:
            return step.event.seat if isinstance(step.event, Moved) and len(distinct(step.before.moves)) > 1 else None
    return None


def _last_step_of_each_roll(game: Game) -> list[Step]:
    steps = list(replay(game))
    return [step for step in steps if not isinstance(step.event, Rolled) or step is steps[-1]]


def _bots_request(level: str, seed: int | None, state: State, revision: int) -> Request:
    if not state.moves:
        return Roll(state.turn, revision, "single")
    return Choose(state.turn, revision, make_bot(level, seed)(state).token)
