"""How the game stands: the board status, the scores, the turn and the players."""

from ludo_audio.narration.view import View, numbered, seat_name, together
from ludo_audio.rules import FINISHED, YARD
from ludo_audio.rules.board import steps_to_go
from ludo_audio.text.words import Say, Words, all_of, commas, say, sentences


def status(view: View, last_roll: int | None) -> list[Words]:
    lines: list[Words] = []
    for seat, own in enumerate(view.state.tokens):
        lines.append(say("status-player", player=view.full_name(seat), finished=own.count(FINISHED)))
        lines += [say("status-token", token=token, **view.place(seat, at)) for token, at in enumerate(own, 1)]
    if last_roll is not None:
        lines.append(say("status-last-roll", roll=last_roll))
    return lines


def my_tokens(view: View) -> Words:
    if set(view.mine) == {YARD}:
        return say("all-in-yard")
    groups = together(view.mine)
    # Finished tokens are old news, so they come last.
    return sentences(*(where(view, groups[at]) for at in sorted(groups, key=lambda at: at == FINISHED)))


def where(view: View, tokens: list[int]) -> Say:
    """Some of my tokens that stand together."""
    at = view.mine[tokens[0] - 1]
    return say("where", **numbered(tokens), **view.place(view.me, at), steps=steps_to_go(at))


def scores(view: View) -> Words:
    order = _ranking(view)
    leader, steps = order[0], [_steps_made(own) for own in view.state.tokens]
    level = [seat for seat in order if steps[seat] == steps[leader]]
    if view.state.winner is not None:
        lead = say("won", who=view.who(leader))
    elif len(level) == len(order):
        lead = say("score-all-level")
    elif len(level) > 1:
        lead = say("score-shared", players=all_of(view.who(seat).name for seat in level))
    else:
        lead = say("score-lead", who=view.who(leader), steps=steps[leader] - steps[order[1]])
    trails = view.me not in level and (len(level) > 1 or view.me != order[1])
    behind = say("score-behind", who=view.who(view.me), steps=steps[leader] - steps[view.me]) if trails else None
    counts = [(view.who(seat), view.state.tokens[seat].count(FINISHED)) for seat in order]
    if not any(count for _, count in counts):
        return sentences(lead, behind, say("score-none-finished"))
    finished = commas(*(say("score-count", who=who, count=count) for who, count in counts))
    return sentences(lead, behind, say("score-finished", counts=finished))


def standings(view: View) -> list[Words]:
    """The places behind the winner."""
    left = [sum(map(steps_to_go, own)) for own in view.state.tokens]
    return [
        say("standing", rank=1 + sum(other < left[seat] for other in left), who=view.who(seat), steps=left[seat])
        for seat in _ranking(view)[1:]
    ]


def whose_turn(view: View) -> Say:
    state, who = view.state, view.who(view.state.turn)
    if state.winner is not None:
        return say("turn-game-over", result=say("won", who=view.who(state.winner)))
    if not view.is_person(state.turn):
        return say("turn-of-bot", who=who)
    return say("turn-to-roll", who=who) if state.roll is None else say("turn-to-choose", who=who, roll=state.roll)


def players(view: View) -> Say:
    return say("players", players=commas(*map(view.full_name, range(len(view.seats)))))


def introduction(view: View) -> Say:
    seats = range(len(view.seats))
    if len(view.yours) != 1:
        named = (say("plays-colour", name=seat_name(view.seats[s]), colour=view.colour(s)) for s in seats)
        return say("players", players=commas(*named))
    rivals = all_of(view.who(seat).name for seat in seats if seat != view.me)
    return say("you-play", colour=view.colour(view.me), rivals=rivals)


def _steps_made(own: tuple[int, ...]) -> int:
    return sum(at - YARD for at in own)


def _ranking(view: View) -> list[int]:
    tokens = view.state.tokens
    return sorted(range(len(tokens)), key=lambda seat: -_steps_made(tokens[seat]))
