"""How the game stands: the board status, the scores, the turn and the players."""

from collections.abc import Collection, Sequence

from ludo_audio.narration.view import View, beside_rivals, bot_level, numbered, together
from ludo_audio.rules import FINISHED, YARD
from ludo_audio.rules.board import steps_to_go
from ludo_audio.rules.places import placed
from ludo_audio.rules.sides import partner, score, side
from ludo_audio.rules.winning import race, steps_left
from ludo_audio.text.words import Say, Words, all_of, commas, say, sentences


def status(view: View, last_roll: int | None) -> list[Words]:
    lines: list[Words] = []
    for seat, own in enumerate(view.state.tokens):
        # Programs read these lines, so here a bot's level stands where a person's name does.
        name = bot_level(level) if (level := view.seats[seat].bot) else view.seats[seat].name
        player = say("player-with-colour", name=name, colour=view.colour(seat))
        lines.append(say("status-player", player=player, finished=own.count(FINISHED)))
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
    state, order = view.state, _ranking(view)
    leader, left = order[0], {seat: steps_left(state, seat) for seat in order}
    level = [seat for seat in order if left[seat] == left[leader]]
    if state.winner is not None:
        lead = view.won(state.winner)
    elif len(level) == len(order):
        lead = say("score-all-level")
    elif state.rules.teams:
        lead = say("team-leads", team=view.team(leader), steps=left[order[1]] - left[leader])
    elif len(level) > 1:
        lead = say("score-shared", players=all_of(map(view.who, level)))
    else:
        lead = say("score-lead", who=view.who(leader), steps=left[order[1]] - left[leader])
    trails = view.me in order[1 if len(level) > 1 else 2 :] and view.me not in level
    behind = say("score-behind", who=view.who(view.me), steps=left[view.me] - left[leader]) if trails else None
    counts = {seat: score(state.rules, state.tokens, seat) for seat in order}
    finished = (
        say("score-finished", counts=_counts(view, counts)) if any(counts.values()) else say("score-none-finished")
    )
    return sentences(*(view.won(seat) for seat in view.placed if seat in placed(state)), lead, behind, finished)


def finished_by(view: View, seats: Collection[int]) -> Say | None:
    """The count of each side that is still playing and has one of these seats."""
    rules, tokens = view.state.rules, view.state.tokens
    counts = {s: score(rules, tokens, s) for s in _ranking(view) if any(each in seats for each in side(rules, s))}
    return say("score-finished", counts=_counts(view, counts)) if counts and view.state.winner is None else None


def standings(view: View) -> list[Words]:
    """The places behind the winner, and the running score if there have been other games."""
    order, told = _ranking(view), list[Words]()
    left = [steps_left(view.state, seat) for seat in order]
    for seat, steps in zip(order[1:], left[1:], strict=True):
        if view.state.rules.teams:
            told.append(say("team-standing", team=view.team(seat), steps=steps))
        else:
            message, rank = "standing-played-on" if view.placed else "standing", len(view.placed) + 1
            told.append(say(message, rank=rank + left.index(steps), who=view.who(seat), steps=steps))
    if view.wins:
        winners = side(view.state.rules, (*view.placed, order[0])[0])
        told.append(_games_won(view, [won + (seat in winners) for seat, won in enumerate(view.wins)]))
    return told


def whose_turn(view: View) -> Say:
    state, who = view.state, view.who(view.state.turn)
    if state.winner is not None:
        return say("turn-game-over", result=view.won(state.winner))
    if not view.is_person(state.turn):
        return say("turn-of-bot", who=who)
    return say("turn-to-roll", who=who) if state.roll is None else say("turn-to-choose", who=who, roll=state.roll)


def players(view: View, *, as_you: bool = False) -> Words:
    def name(seat: int) -> Say:
        if as_you and seat in view.yours:
            return say("player-with-colour", name=say("you"), colour=view.colour(seat))
        return view.full_name(seat)

    return sentences(say("players", players=commas(*map(name, range(len(view.seats))))), _teams(view))


def introduction(view: View) -> Words:
    seats, state = range(len(view.seats)), view.state
    if len(view.yours) == 1:
        rivals = all_of(view.who(seat) for seat in seats if seat not in side(state.rules, view.me))
        who_plays = say("you-play", colour=view.colour(view.me), rivals=rivals)
    else:
        who_plays = say("players", players=commas(*(_plays_colour(view, seat) for seat in seats)))
    return sentences(who_plays, _teams(view), _games_won(view, view.wins) if any(view.wins) else None)


def _plays_colour(view: View, seat: int) -> Say:
    if view.is_person(seat):
        return say("plays-colour", name=beside_rivals(view.seats[seat].name, view.seats), colour=view.colour(seat))
    if rival := view.seats[seat].rival:
        return say("plays-colour", name=bot_level(rival), colour=view.colour(seat))
    return say("colour-is-a-bot", colour=view.colour(seat))


def _teams(view: View) -> Say | None:
    if not view.state.rules.teams:
        return None
    if len(view.yours) == 1 and (ally := partner(view.state.rules, view.yours[0])) is not None:
        return say("your-partner", who=view.who(ally))
    return say("teams-are", first=view.team(0), second=view.team(1))


def _games_won(view: View, wins: Sequence[int]) -> Say:
    # Partners have the same score, unless earlier games were played without teams.
    together = view.state.rules.teams and wins[:2] == wins[2:]
    order = sorted(range(2 if together else len(wins)), key=lambda seat: -wins[seat])
    return say("games-won", counts=_counts(view, {seat: wins[seat] for seat in order}, teams=together))


def _counts(view: View, counts: dict[int, int], *, teams: bool = True) -> Words:
    if teams and view.state.rules.teams:
        return commas(*(say("team-count", team=view.team(seat), count=count) for seat, count in counts.items()))
    return commas(*(say("score-count", who=view.who(seat), count=count) for seat, count in counts.items()))


def _ranking(view: View) -> list[int]:
    """One seat for each side that is still playing, the leader first."""
    left = race(view.state)
    return sorted(left, key=left.__getitem__)
