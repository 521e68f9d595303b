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


def verdict(before: Match, after: Match) -> list[Cue]:
    """What a game has done to its match. Each of a match's two possible losses brings a tip of its own."""
    if after.is_won:
        above = rival_above(after.rival)
        return [Cue(say("match-won") if above else say("ladder-climbed"))]
    if after.lost == before.lost:
        return []
    tip = Cue(say("coach-tip", tip=say(f"against-{after.rival}-{min(after.lost, 2)}")))
    lost = Cue(say("match-lost", rival=bot_level(after.rival)), (MOTIFS[after.rival],))
    return [lost, tip] if after.is_over else [tip]
