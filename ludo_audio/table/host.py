"""The table that owns its game: it checks each request, throws the die, runs the bots, stores, and only then tells."""

import random
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ludo_audio.bots.careful import careful_without_floats
from ludo_audio.bots.levels import ask, make_bot
from ludo_audio.game import seating
from ludo_audio.game.record import Game, Handover, Play, Seat, Step, replay, settled_rolls
from ludo_audio.rules import Moved, State
from ludo_audio.rules.moves import distinct
from ludo_audio.rules.places import can_play_on
from ludo_audio.table import requests
from ludo_audio.table.requests import Choose, GiveUp, HandOver, Plan, PlayOn, Request, Roll, Start, TakeBack, TakeHelp
from ludo_audio.table.table import Table
from ludo_audio.table.updates import Changed, HandedOver, PlayedOn, TakenBack
from ludo_audio.text.words import Refusal

STAND_IN = "careful"


class Host(Table):
    role = requests.AT_HOME
    plan: Plan
    _stand_ins: Collection[int] = ()  # a bot plays for the people in these seats

    def begin(self, game: Game, *, resumed: bool = False) -> None:
        self._die = random.SystemRandom() if game.seed is None else random.Random(game.seed)
        if game.seed is not None:
            # A seeded game that is resumed goes on as if it had never stopped.
            for _ in range(len(game.dice), len(game.plays) + len(game.next_dice)):
                self._die.randint(1, 6)
        self.plan = Plan(game.rules, game.preset)
        self._begin(game, resumed=resumed)
        self._ask_bot()

    def send(self, request: Request) -> None:
        self._check(self.role, self.game.yours, request)
        self._carry_out(request)

    def _check(self, role: requests.Role, seats: Collection[int], request: Request) -> None:
        if type(request) not in role or (isinstance(request, Roll | Choose | TakeHelp) and request.seat not in seats):
            raise Refusal("not-your-seat")
        if self.closed or (self.begun and self.game.given_up):
            raise Refusal("game-has-ended")

    def _carry_out(self, request: Request) -> None:
        match request:
            case Roll() | Choose():
                self._play(request)
            case TakeHelp():
                self._commit(replace(self.game, assisted=self.game.assisted | {request.seat}))
            case GiveUp():
                self._commit(replace(self.game, given_up=True))
            case TakeBack():
                self._change(TakenBack, self._taken_back(request.seat))
            case HandOver():
                self._change(HandedOver, self._handed_over(request.seat, request.name))
            case PlayOn():
                if not self.begun or self.state.winner is None or not can_play_on(self.state):
                    raise Refusal("game-has-ended")
                self._change(PlayedOn, replace(self.game, placed=(*self.game.placed, self.state.winner)))
            case Plan():
                self.plan = request
            case Start():
                self.begin(self._next_game(self.game.seats))

    def _next_game(self, seats: Sequence[Seat]) -> Game:
        if self.playing:
            raise Refusal("request-too-late")
        game = seating.begin(self.plan.rules, self.plan.preset, seats, self.plan.dice, self.plan.seed)
        return seating.following(game, self.game, self.state) if self.begun else game

    def _stand_in_for(self, seats: Collection[int]) -> None:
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
            if (token := requests.automatic_token(steps[0].after, request.automatic)) is not None:
                steps.append(Step.move(steps[0].after, token))
        game = self.game
        if isinstance(request, Choose) and request.seat in self._stand_ins:
            game = replace(game, stand_in_plays=(*game.stand_in_plays, len(game.plays) - 1))
        self._commit(game, *steps)
        self._ask_bot()

    def _change(self, how: type[Changed], game: Game) -> None:
        super()._change(how, game)
        self._ask_bot()

    def _taken_back(self, seat: int) -> Game:
        game = self.game
        if last_chooser(game) != seat:
            raise Refusal("nothing-to-take-back")
        own = max(n for n, (_, step) in enumerate(settled_rolls(list(replay(game)))) if step.event.seat == seat)
        (roll, _), *undone = game.plays[own:]
        next_dice = (*(play.roll for play in undone), *game.next_dice)
        plays = (*game.plays[:own], Play(roll))
        # A copy of a sealed game is another game from here on, and its seals would call the new rolls false.
        return replace(game, plays=plays, next_dice=next_dice, assisted=game.assisted | {seat}, seals=())

    def _handed_over(self, number: int, name: str) -> Game:
        game, old = self.game, self.game.seats[number]
        if self.state.winner is not None:
            raise Refusal("game-has-ended")
        seats = (*game.seats[:number], Seat(old.corner, name, None if name else STAND_IN), *game.seats[number + 1 :])
        seating.check_names(seats)
        return replace(game, seats=seats, handovers=(*game.handovers, Handover(number, old.name, len(game.plays))))

    def _throw(self) -> int:
        if self.game.next_dice:
            return self.game.next_dice[0]
        rolls, dice = len(self.game.plays), self.game.dice
        return dice[rolls] if rolls < len(dice) else self._die.randint(1, 6)

    def _bot(self) -> str | None:
        """The level of the bot that is to act."""
        if self.closed or not self.playing or self.game.given_up:
            return None
        return STAND_IN if self.state.turn in self._stand_ins else self.game.seats[self.state.turn].bot

    def _ask_bot(self) -> None:
        if level := self._bot():
            game, state = self.game, self.state
            seed = None if game.seed is None else hash((game.seed, len(game.plays)))
            self._loop.think(partial(_bots_request, level, seed, state, game), self._hear_bot)

    def _hear_bot(self, request: Request) -> None:
        if self._bot():  # unless the person has come back
            with suppress(Refusal):  # the game has changed while it thought
                self._carry_out(request)


class StrictHost(Host):
    """For a game that decides something: a match, or a day."""

    role = requests.STRICT


def last_chooser(game: Game) -> int | None:
    """Whose choice can be taken back. Nobody's, once a person has rolled, a seat has changed hands or someone won."""
    since = max((handover.rolls for handover in game.handovers), default=0)
    for _, step in reversed(settled_rolls(list(replay(game)))[since:]):
        if isinstance(step.event, Moved) and step.event.won:
            break
        if step.event.seat in game.people:
            return step.event.seat if isinstance(step.event, Moved) and len(distinct(step.before.moves)) > 1 else None
    return None


def _bots_request(level: str, seed: int | None, state: State, game: Game) -> Request:
    if not state.moves:
        return Roll(state.turn, game.revision, "single")
    events = (step.event for step in replay(game))  # replayed only for a bot that reads them
    bot = careful_without_floats if game.daily else make_bot(level, seed)
    return Choose(state.turn, game.revision, ask(bot, state, events).token)
