"""What is said of a day's game."""

from datetime import date

from ludo_audio.game.codec import position
from ludo_audio.game.daily import ME, WinningLine, today
from ludo_audio.game.record import Game, replay
from ludo_audio.rules import Moved
from ludo_audio.rules.winning import steps_left
from ludo_audio.text.words import Say, Words, commas, say, sentences


def day_name(day: date, *, with_year: bool = False) -> Say:
    name = say("daily-date", day=day.day, month=day.month)
    return say("daily-date-in-year", date=name, year=str(day.year)) if with_year or day.year != today().year else name


def title(day: date) -> Say:
    return say("todays-game") if day == today() else say("daily-game-of", date=day_name(day))


def result(game: Game) -> Words:
    """Of a first try that is over. It has no roll and no token in it."""
    state = position(game)
    if state.winner is None:
        outcome = say("daily-given-up")
    elif state.winner == ME:
        outcome = say("daily-won", rolls=len(game.plays))
    else:
        outcome = say("daily-lost", steps=steps_left(state, ME))
    return commas(outcome, say("daily-helped") if game.assisted else None)


def in_a_row(days: int) -> Say | None:
    return say("daily-streak", count=days) if days > 1 else None


def for_friends(game: Game, streak: int) -> Words:
    assert game.daily
    line = say("daily-for-friends", date=day_name(game.daily.day, with_year=True), result=result(game))
    return sentences(line, in_a_row(streak))


def parting(line: WinningLine) -> Say:
    """Where the person's game left the winning line."""
    if line.mine is None:
        return say("daily-stopped-on-line")
    steps = list(replay(line.game))
    better = steps[line.shared].event
    assert isinstance(better, Moved)
    number = sum(step.is_roll for step in steps[: line.shared])
    return say("daily-left-line", number=number, token=line.mine.move.token, better=better.move.token)
