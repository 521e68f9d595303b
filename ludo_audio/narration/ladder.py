"""What is said of the rivals, and of a match against one."""

from ludo_audio.bots import RIVALS
from ludo_audio.game.match import Match, match_before, rival_above
from ludo_audio.game.record import Game
from ludo_audio.narration.cues import MOTIFS, Cue, Sound
from ludo_audio.narration.view import bot_level, rival_who
from ludo_audio.text.words import Say, Who, Words, commas, say, sentences


def motifs(game: Game) -> tuple[Sound, ...]:
    return tuple(MOTIFS[seat.rival] for seat in game.seats if seat.rival)


def introduction(rival: str) -> Say:
    return say(f"about-{rival}")


def before_the_match(game: Game) -> Words | None:
    """The terms are told on the lowest rung only."""
    match = match_before(game)
    if match is None or match.won or match.lost or game.plays:
        return None
    return sentences(introduction(match.rival), say("match-terms") if match.rival == RIVALS[0] else None)


def score(match: Match) -> Words:
    sides = (Who("you", say("you")), match.won), (rival_who(match.rival), match.lost)
    return commas(*(say("score-count", who=who, count=count) for who, count in sides))


def verdict(match: Match) -> list[Cue]:
    """There is none until the match is over."""
    if match.is_won:
        return [Cue(say("match-won") if rival_above(match.rival) else say("ladder-climbed"))]
    return [Cue(say("match-lost", rival=bot_level(match.rival)), (MOTIFS[match.rival],))] if match.is_over else []


def tip(game: Game, match: Match) -> list[Cue]:
    """After this game of the match, if it was lost. Each of a match's two possible losses brings a tip of its own."""
    if match.lost == game.wins[1]:
        return []
    return [Cue(say("coach-tip", tip=say(f"against-{match.rival}-{min(match.lost, 2)}")))]
