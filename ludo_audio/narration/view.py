"""A position as one listener knows it: who is "you", and what each player and place is called."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial, reduce

from ludo_audio.bots import RIVALS
from ludo_audio.game.record import Game, Seat
from ludo_audio.rules import FINISHED, YARD, State, square
from ludo_audio.rules.board import LAST_TRACK, TOKENS
from ludo_audio.rules.options import COLOURS
from ludo_audio.rules.sides import partner, side, sits_out
from ludo_audio.rules.threats import others
from ludo_audio.text.names import name_key
from ludo_audio.text.words import Argument, Say, Series, Who, Words, all_of, one_of, say


@dataclass(frozen=True)
class View:
    seats: tuple[Seat, ...]
    colours: tuple[str, ...]  # of the four corners
    state: State
    yours: tuple[int, ...]  # the seats at this keyboard: one, several, or none for a spectator
    me: int  # whom "my tokens" and "who can hit me" are about
    alerts: bool = False  # whether danger is told without being asked for
    placed: tuple[int, ...] = ()  # the winner and the runner-up, if the others played on after them
    wins: tuple[int, ...] = ()  # in the earlier games of this sitting

    @classmethod
    def of(cls, game: Game, state: State, yours: Sequence[int], me: int | None = None) -> "View":
        """Unless it is given, `me` is the one of yours whose turn it is, or else the next of them to play."""
        if me is None:
            order = sorted((state.turn, *others(state, state.turn)), key=partial(sits_out, state.rules, state.tokens))
            me = next((seat for seat in order if seat in yours), state.turn)
        return cls(game.seats, COLOURS[game.preset], state, tuple(yours), me, placed=game.placed, wins=game.wins)

    @property
    def mine(self) -> tuple[int, ...]:
        return self.state.tokens[self.me]

    def is_person(self, seat: int) -> bool:
        return self.seats[seat].bot is None

    def who(self, seat: int) -> Who:
        if rival := self.seats[seat].rival:
            return rival_who(rival)
        if not self.is_person(seat):
            return Who(self.colour_of(seat), self.colour(seat))
        if self.yours == (seat,):
            return Who("you", say("you"))
        # An imported game may have both Ann and ann.
        namesakes = sum(name_key(other.name) == name_key(self.seats[seat].name) for other in self.seats)
        return _person(self.seats[seat].name if namesakes == 1 else self.full_name(seat), self.seats)

    @property
    def about_you(self) -> bool:
        """Whether `me` goes without saying."""
        return self.yours == (self.me,)

    def whose(self, answer: Words) -> Words:
        """An answer about `me`, with the name where it could be anyone's."""
        return answer if self.about_you else say("answer-for", who=self.who(self.me), answer=answer)

    def team(self, seat: int) -> Words:
        """The seat's side: "you and your partner", "Blue and Yellow", or without teams one name."""
        seats = side(self.state.rules, seat)
        if len(seats) > 1 and len(self.yours) == 1 and self.yours[0] in seats:
            return say("you-and-partner")
        return all_of(map(self.who, seats))

    def won(self, seat: int) -> Say:
        """What this seat's last move has gained."""
        if self.state.rules.teams:
            yours = self.team(seat) == say("you-and-partner")
            return say("your-team-won") if yours else say("team-won", team=self.team(seat))
        place = (*self.placed, seat).index(seat) + 1
        return say("won", who=self.who(seat)) if place == 1 else say("took-place", who=self.who(seat), place=place)

    def names(self, seats: Iterable[int], *, captured: bool = False) -> Series:
        """These players, each once, as the object of a verb."""
        message = "player-as-victim" if captured else "player-as-object"
        return all_of(say(message, who=self.who(seat)) for seat in dict.fromkeys(seats))

    def colour_of(self, seat: int) -> str:
        return self.colours[self.seats[seat].corner]

    def colour(self, seat: int) -> Say:
        return colour_name(self.colour_of(seat))

    def full_name(self, seat: int) -> Say:
        if level := self.seats[seat].bot:
            return _bots(level, [self.colour(seat)])
        return say(
            "player-with-colour", name=beside_rivals(self.seats[seat].name, self.seats), colour=self.colour(seat)
        )

    def place(self, seat: int, progress: int) -> dict[str, Argument]:
        """The arguments `$place` and `$number`, from which each message words a place in its own way."""
        if progress == YARD:
            return {"place": "yard", "number": 0}
        if progress > LAST_TRACK:
            return {"place": "finished" if progress == FINISHED else "column", "number": progress - LAST_TRACK}
        return {"place": "track", "number": square(self.state.corners[seat], progress)}

    def owned(self, tokens: Iterable[tuple[int, int]], *, captured: bool = False) -> Series:
        """(seat, token) pairs as "your tokens 1 and 2 and Green's token 3"."""
        by_seat: dict[int, list[int]] = {}
        for seat, token in tokens:
            by_seat.setdefault(seat, []).append(token)
        message = "captured-tokens" if captured else "owned-tokens"
        told = {seat: say(message, who=self.who(seat), **numbered(own)) for seat, own in by_seat.items()}
        if len(self.yours) == 1 and (ally := partner(self.state.rules, self.yours[0])) is not None and ally in told:
            told[ally] = say("of-your-partner", tokens=told[ally])
        return all_of(told.values())


def numbered(tokens: list[int]) -> dict[str, Argument]:
    """The arguments for "token 1" or "tokens 1 and 2". Three numbers with only commas between them run together."""
    return {"count": len(tokens), "tokens": say("one-through-four") if len(tokens) == len(TOKENS) else all_of(tokens)}


def any_of(numbers: Sequence[int]) -> Words:
    """As in "1, 2 or 4". A longer list would run together, so it has "or" all the way."""
    if len(numbers) <= 3:
        return one_of(numbers)
    return reduce(lambda first, number: one_of((first, number)), numbers[1:], one_of(numbers[:1]))


def together(own: tuple[int, ...]) -> dict[int, list[int]]:
    """The token numbers at each progress, the leader first."""
    places = sorted(set(own), reverse=True)
    return {place: [token for token, at in enumerate(own, 1) if at == place] for place in places}


def colour_name(colour: str) -> Say:
    return say(f"colour-{colour}")


def bot_level(level: str, count: int = 1) -> Say:
    """Or a rival's name."""
    return say(f"rival-{level}") if level in RIVALS else say(f"bot-{level}", count=count)


def rival_who(rival: str) -> Who:
    return Who(rival, bot_level(rival))


def beside_rivals(name: str, seats: Sequence[Seat]) -> Words:
    """A person's name in a list of players, where a rival may have the same."""
    return all_of([_person(name, seats)]) if any(seat.rival for seat in seats) else name


def _person(name: Words, seats: Sequence[Seat]) -> Who:
    return Who("person", name, tuple(bot_level(seat.rival) for seat in seats if seat.rival))


def company(seats: Iterable[Seat], preset: str, *, as_you: bool = False) -> Series:
    """Who plays. Bots go by their colours, as at the table: "Ann and Blue, Green and Yellow (3 simple bots)".

    With `as_you`, the only person is "You".
    """
    seated = tuple(seats)

    def person(name: str) -> Words:
        return say("you") if as_you else beside_rivals(name, seated)

    colours: dict[tuple[str, str | None], list[Say]] = {}
    for seat in seated:
        colours.setdefault((seat.name, seat.bot), []).append(colour_name(COLOURS[preset][seat.corner]))
    return all_of(_bots(bot, own) if bot else person(name) for (name, bot), own in colours.items())


def _bots(level: str, colours: Sequence[Say]) -> Say:
    if level in RIVALS:
        return say("player-with-colour", name=bot_level(level), colour=all_of(colours))
    return say("bots-by-colour", colours=all_of(colours), bots=bot_level(level, len(colours)))
