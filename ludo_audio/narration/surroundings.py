"""Who stands near whom: danger, captures, one token's neighbours, and one square."""

from collections.abc import Iterable, Iterator

from ludo_audio.narration import geometry
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.narration.standing import where
from ludo_audio.narration.view import View, any_of, colour_name, numbered, together
from ludo_audio.rules import Threat, square, threats
from ludo_audio.rules.board import (
    LAST_TRACK,
    SIDE,
    TRACK,
    is_safe,
    is_safe_square,
    is_star,
    is_start,
    on_track,
    progress_at,
)
from ludo_audio.rules.threats import chance_of_hit, dangers, dangers_after_six, opponents, others
from ludo_audio.text.words import Say, Words, commas, say, sentences

_FAR_TARGETS = 2
# Further round the loop than this, a token is nearer the other way.
_NEAR = TRACK // 2


def danger(view: View, *, further: bool = False) -> Words:
    """With `further`, also the threats that need a six first, and the chance of being hit."""
    direct = dangers(view.state, view.me)
    distant = dangers_after_six(view.state, view.me) if further else ()
    told = []
    for tokens in together(view.mine).values():
        shots = [*shots_at(view, "threat", direct, tokens[0]), *shots_at(view, "threat-after-six", distant, tokens[0])]
        if shots:
            told.append(say("danger", **numbered(tokens), threats=commas(*shots)))
    if not told:
        return say("danger-none-further" if further else "danger-none")
    chance = say("danger-chance", percent=round(100 * chance_of_hit(view.state, view.me))) if further else None
    return sentences(*told, chance)


def captures(view: View) -> Words:
    found = threats(view.state, view.me)
    told: list[Words] = []
    for tokens in together(view.mine).values():
        shots = _rolls_by_seat((t.victim, t.roll) for t in found if t.token == tokens[0])
        targets = [say("target", who=view.who(seat), rolls=any_of(rolls)) for seat, rolls in shots.items()]
        if targets:
            told.append(say("can-capture", token=tokens[0], targets=commas(*targets)))
    return sentences(*told or [say("can-capture-none")], _beyond_reach(view, found))


def one_token(view: View, token: int) -> Cue:
    at = view.mine[token - 1]
    told: list[Words] = [where(view, [token])]
    if on_track(at):
        if is_safe(at, view.state.rules):
            told.append(say("token-safe"))
        elif shots := shots_at(view, "threat", dangers(view.state, view.me), token):
            told.append(say("token-in-danger", threats=commas(*shots)))
        else:
            told.append(say("danger-none"))
        if company := [other for other in occupants(view, at) if other != (view.me, token)]:
            told.append(say("token-company", tokens=view.owned(company)))
        told += _neighbours(view, at)
    return Cue(sentences(*told), (Sound.MOVE,), geometry.pan(view.state.corners[view.me], at))


def one_square(view: View, progress: int) -> Cue:
    """A place on my route: what it is, and who is there."""
    state, corner = view.state, view.state.corners[view.me]
    safe = is_safe_square(progress, state.rules)
    owner = view.colours[(corner + progress // SIDE) % 4]
    there = occupants(view, progress)
    words = commas(
        say("square", **view.place(view.me, progress)),
        say("square-star") if is_star(progress) and state.rules.safe_stars else None,
        say("square-start", colour=colour_name(owner)) if is_start(progress) else None,
        say("square-safe") if safe else None,
        view.owned(there) if there else None,
    )
    sounds = tuple(sound for sound, applies in ((Sound.MOVE, there), (Sound.SAFE, safe)) if applies)
    return Cue(words, sounds or (Sound.MENU_MOVE,), geometry.pan(corner, progress))


def occupants(view: View, progress: int) -> list[tuple[int, int]]:
    """The (seat, token) pairs at one place of my route."""
    mine = [(view.me, token) for token, at in enumerate(view.mine, 1) if at == progress]
    near = _on_my_route(view, others(view.state, view.me))
    return mine + [(seat, token) for seat, token, at in near if at == progress and on_track(at)]


def _rivals(view: View) -> Iterator[tuple[int, int, int]]:
    return _on_my_route(view, opponents(view.state, view.me))


def _on_my_route(view: View, seats: Iterable[int]) -> Iterator[tuple[int, int, int]]:
    """Each of their tokens on the track: its seat, its number, and my progress on its square."""
    corners = view.state.corners
    for seat in seats:
        for token, at in enumerate(view.state.tokens[seat], 1):
            if on_track(at):
                yield seat, token, progress_at(corners[view.me], square(corners[seat], at))


def _neighbours(view: View, at: int) -> Iterator[Say]:
    rivals = [(seat, there) for seat, _, there in _rivals(view) if there != at]
    behind = [((at - there) % TRACK, seat) for seat, there in rivals if (at - there) % TRACK <= _NEAR]
    ahead = [(there - at, seat) for seat, there in rivals if at < there <= min(LAST_TRACK, at + _NEAR)]
    for message, found in (("neighbour-behind", behind), ("neighbour-ahead", ahead)):
        if found:
            steps, seat = min(found)
            yield say(message, who=view.who(seat), steps=steps)


def _beyond_reach(view: View, within_reach: Iterable[Threat]) -> Say | None:
    taken = {(threat.victim, threat.victim_token) for threat in within_reach}
    far = set()
    for seat, theirs, there in _rivals(view):
        chasers = [
            (there - at, token) for token, at in enumerate(view.mine, 1) if on_track(at) and 0 < there - at <= _NEAR
        ]
        if chasers and (seat, theirs) not in taken and not is_safe(there, view.state.rules):
            far.add((*min(chasers), seat))
    nearest = [
        say("far-target", who=view.who(seat), steps=steps, token=token)
        for steps, token, seat in sorted(far)[:_FAR_TARGETS]
    ]
    return say("beyond-reach", targets=commas(*nearest)) if nearest else None


def shots_at(view: View, message: str, found: Iterable[Threat], token: int) -> list[Say]:
    shots = _rolls_by_seat((threat.seat, threat.roll) for threat in found if threat.victim_token == token)
    return [say(message, who=view.who(seat), rolls=any_of(rolls)) for seat, rolls in shots.items()]


def _rolls_by_seat(pairs: Iterable[tuple[int, int]]) -> dict[int, list[int]]:
    rolls: dict[int, set[int]] = {}
    for seat, roll in pairs:
        rolls.setdefault(seat, set()).add(roll)
    return {seat: sorted(found) for seat, found in rolls.items()}
