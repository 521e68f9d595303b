"""Who plays with whom, and what a side must finish. A side is one seat, or with `teams` two partners."""

from ludo_audio.rules.board import FINISHED, TOKENS, Tokens
from ludo_audio.rules.options import Rules


def partner(rules: Rules, seat: int) -> int | None:
    return (seat + 2) % 4 if rules.teams else None


def side(rules: Rules, seat: int) -> tuple[int, ...]:
    """The seat and its partner, if it has one, in turn order."""
    return (seat % 2, seat % 2 + 2) if rules.teams else (seat,)


def goal(rules: Rules) -> int:
    """The finished tokens with which a side wins."""
    return rules.tokens_to_win * (2 if rules.teams else 1)


def score(rules: Rules, tokens: Tokens, seat: int) -> int:
    """The finished tokens of this seat's side."""
    return sum(tokens[each].count(FINISHED) for each in side(rules, seat))


def sits_out(rules: Rules, tokens: Tokens, seat: int) -> bool:
    """Whether this seat's turns are passed over: it is a partner with nothing left to move, or it has its place."""
    return tokens[seat].count(FINISHED) >= (len(TOKENS) if rules.teams else rules.tokens_to_win)
