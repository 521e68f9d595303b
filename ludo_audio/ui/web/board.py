"""The board as places and shapes. The page paints what it is told, and knows no rule."""

from functools import cache

from ludo_audio.narration.geometry import SIZE, cell, turned
from ludo_audio.narration.view import View
from ludo_audio.network.connection import Message
from ludo_audio.rules import FINISHED, YARD, State
from ludo_audio.rules.board import CORNERS, LAST_TRACK, SIDE, is_star, square

Point = tuple[float, float]  # from the left and from the top, in squares

_YARD_PLACES = ((2.0, 2.0), (4.0, 2.0), (2.0, 4.0), (4.0, 4.0))


@cache
def ground(colours: tuple[str, ...], *, stars: bool) -> Message:
    squares: list[Message] = []
    for corner in CORNERS:
        for progress in (*range(SIDE), *range(LAST_TRACK + 1, FINISHED)):
            row, column = cell(corner, progress)
            on_track = progress <= LAST_TRACK
            squares.append(
                {
                    "at": (column, row),
                    "colour": None if on_track and progress else colours[corner],
                    "mark": "star" if stars and is_star(progress) else None if progress else "arrow",
                    "number": square(corner, progress) if on_track else None,
                    "turn": corner,
                }
            )
    yards = [{"at": _yard(c), "colour": colours[c], "turn": c, "places": _YARD_PLACES} for c in CORNERS]
    return {"size": SIZE, "squares": squares, "yards": yards}


def tokens(view: View, before: State | None, presses: dict[int, str]) -> list[Message]:
    """`before` is the position that the page shows now. `presses` has the button of each token that can move."""
    state, drawn = view.state, []
    moves = {move.token: move for move in state.moves}
    for seat, own in enumerate(state.tokens):
        corner = state.corners[seat]
        for token, at in enumerate(own, 1):
            was = before.tokens[seat][token - 1] if before and before.corners == state.corners else at
            press = presses.get(token) if seat == state.turn else None
            drawn.append(
                {
                    "colour": view.colour_of(seat),
                    "number": token,
                    "at": _point(corner, token, at),
                    "way": [_point(corner, token, step) for step in range(was + 1, at)],
                    "sent_back": at < was,
                    "press": press,
                    "target": _point(corner, token, moves[token].target) if press else None,
                }
            )
    return drawn


def _yard(corner: int) -> Point:
    row, column = min(turned(place, corner) for place in ((0, 0), (0, 5), (5, 0), (5, 5)))
    return column, row


@cache
def _point(corner: int, token: int, progress: int) -> Point:
    if progress == YARD:
        (left, top), (x, y) = _yard(corner), _YARD_PLACES[token - 1]
        return left + x, top + y
    row, column = cell(corner, progress)
    return column + 0.5, row + 0.5
