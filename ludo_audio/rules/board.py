"""The board. A token's place is its progress from its own start, so one number means the same for every colour."""

from ludo_audio.rules.options import Rules

Tokens = tuple[tuple[int, ...], ...]

TRACK = 52
SIDE = 13
CORNERS = range(4)
TOKENS = range(1, 5)
FACES = range(1, 7)

YARD = -1
START = 0
LAST_TRACK = 50
FINISHED = 56

_STAR = 8


def on_track(progress: int) -> bool:
    return START <= progress <= LAST_TRACK


def in_play(progress: int) -> bool:
    """On the track or in the home column."""
    return YARD < progress < FINISHED


def square(corner: int, progress: int) -> int:
    """The number, 1 to 52, of the track square that a token of this corner stands on."""
    if not on_track(progress):
        raise ValueError(f"progress {progress} is not on the track")
    return (corner * SIDE + progress) % TRACK + 1


def progress_at(corner: int, number: int) -> int:
    """The inverse of `square`. It gives 51 for the one square that this corner never visits."""
    return (number - 1 - corner * SIDE) % TRACK


def is_star(progress: int) -> bool:
    return on_track(progress) and progress % SIDE == _STAR


def is_start(progress: int) -> bool:
    """The start square of any colour."""
    return on_track(progress) and progress % SIDE == 0


def is_safe(progress: int, rules: Rules) -> bool:
    """Whether no capture can happen here. The corners are alike, so progress alone decides."""
    if not START <= progress <= LAST_TRACK:
        return True
    along = progress % SIDE
    return (along == _STAR and rules.safe_stars) or (along == 0 and rules.safe_starts)


def is_safe_square(progress: int, rules: Rules) -> bool:
    """What players call safe: a square of the track, so neither the yard nor the home column."""
    return on_track(progress) and is_safe(progress, rules)


def steps_to_go(progress: int) -> int:
    """Leaving the yard counts as one step."""
    return FINISHED - progress
