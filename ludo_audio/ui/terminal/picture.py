"""The board picture. Letters and shapes carry all that the colours do."""

from collections.abc import Mapping
from dataclasses import dataclass

from ludo_audio.narration.geometry import SIZE, Cell, cell, turned
from ludo_audio.narration.view import View
from ludo_audio.rules import FINISHED, YARD, Moved
from ludo_audio.rules.board import CORNERS, LAST_TRACK, SIDE, is_star
from ludo_audio.rules.moves import distinct
from ludo_audio.rules.options import COLOURS
from ludo_audio.ui.terminal.wrapping import Fragment

CELL = 3
WIDTH = SIZE * CELL

_YARD_PLACES = ((2, 2), (2, 3), (3, 2), (3, 3))
_ARROWS = "→↓←↑"
_POINTS = "►▼◄▲"


@dataclass(frozen=True)
class Palette:
    squares: tuple[str, str]  # by turns, so that they can be counted
    star: str
    ink: str
    centre: str
    dark: bool  # colours are then drawn on black, and not as backgrounds
    strong: Mapping[str, str]
    lane: Mapping[str, str]
    pale: Mapping[str, str]

    def on(self, background: str) -> str:
        return f"bg:{background} {self.ink}"

    def tinted(self, shades: Mapping[str, str], colour: str) -> str:
        return f"bg:{shades[colour]} {self.strong[colour] if self.dark else self.ink}"

    def token(self, colour: str) -> str:
        return f"bg:{self.strong[colour]} {'#000000' if colour == 'yellow' or self.dark else '#ffffff'} bold"


USUAL = Palette(
    squares=("#ffffff", "#e4e4e4"),
    star="#bcbcbc",
    ink="#303030",
    centre="#303030",
    dark=False,
    strong={"red": "#d70000", "blue": "#005fd7", "green": "#008700", "yellow": "#ffd700"},
    lane={"red": "#ff8787", "blue": "#87afff", "green": "#87d787", "yellow": "#ffd75f"},
    pale={"red": "#ffd7d7", "blue": "#afd7ff", "green": "#d7ffd7", "yellow": "#ffffd7"},
)
HIGH_CONTRAST = Palette(
    squares=("#000000", "#303030"),
    star="#585858",
    ink="#ffffff",
    centre="#000000",
    dark=True,
    strong={"red": "#ff8787", "blue": "#00ffff", "green": "#00ff00", "yellow": "#ffff00"},
    lane=dict.fromkeys(COLOURS["standard"], "#000000"),
    pale=dict.fromkeys(COLOURS["standard"], "#000000"),
)


def draw(
    view: View, letters: Mapping[str, str], palette: Palette, last: Moved | None = None, explored: int | None = None
) -> list[list[Fragment]]:
    """15 rows of 15 cells. `letters` has each colour's letter; `explored` is a place on my route to mark."""
    state = view.state
    cells = _empty_board(view, letters, palette)
    standing: dict[Cell, list[tuple[str, int]]] = {}
    for seat, own in enumerate(state.tokens):
        corner, colour = state.corners[seat], view.colour_of(seat)
        for token, at in enumerate(own, 1):
            if at != FINISHED:
                standing.setdefault(_place(corner, token, at), []).append((colour, token))
        if done := own.count(FINISHED):
            cells[cell(corner, FINISHED)] = (palette.token(colour), f"{letters[colour]}={done}")
    for place, tokens in standing.items():
        cells[place] = (palette.token(tokens[0][0]), _stack(tokens, letters))

    def mark(place: Cell, if_empty: str, if_taken: str, style: str) -> None:
        was, text = cells[place]
        taken = place in standing or "=" in text
        cells[place] = (f"{was} {style}", text[:2].replace("=", text[2]) + if_taken if taken else if_empty)

    if last:
        corner, move = state.corners[last.seat], last.move
        if (left := _place(corner, move.token, move.origin)) not in standing:
            mark(left, " ○ ", "", "bold")
        if state.tokens[last.seat][move.token - 1] == move.target:
            mark(cell(corner, move.target), "", "<", "underline")
    if view.is_person(state.turn):
        for move in distinct(state.moves):
            mark(cell(state.corners[state.turn], move.target), f"[{move.token}]", "!", "bold reverse")
    if explored is not None:
        mark(cell(state.corners[view.me], explored), "[?]", "?", "bold reverse")
    return [[cells[row, column] for column in range(SIZE)] for row in range(SIZE)]


def tokens_to_click(view: View) -> dict[Cell, int]:
    """The token that each cell stands for: where one of mine is, or else where it could move to."""
    state, corner = view.state, view.state.corners[view.me]
    moves = distinct(state.moves) if state.turn == view.me else ()
    standing = {_place(corner, token, at): token for token, at in reversed(list(enumerate(view.mine, 1)))}
    return {cell(corner, move.target): move.token for move in moves} | standing


def _place(corner: int, token: int, progress: int) -> Cell:
    if progress != YARD:
        return cell(corner, progress)
    return sorted(turned(place, corner) for place in _YARD_PLACES)[token - 1]


def _stack(tokens: list[tuple[str, int]], letters: Mapping[str, str]) -> str:
    """One token as `R1`, two as `R12` or `R+G`, and more as `R×3`, or by their letters."""
    colours = [letters[colour] for colour in dict.fromkeys(colour for colour, _ in tokens)]
    if len(colours) > 2:
        return "".join(colours) if len(colours) == 3 else "".join(colours[:2]) + "+"
    if len(colours) == 2:
        return "+".join(colours)
    numbers = "".join(str(token) for _, token in tokens) if len(tokens) < 3 else f"×{len(tokens)}"
    return f"{colours[0]}{numbers}".ljust(CELL)


def _empty_board(view: View, letters: Mapping[str, str], palette: Palette) -> dict[Cell, Fragment]:
    cells = {(row, column): (f"bg:{palette.centre}", " " * CELL) for row in range(SIZE) for column in range(SIZE)}
    for corner in CORNERS:
        colour = view.colours[corner]
        lane = palette.tinted(palette.lane, colour)
        top, left = min(turned((0, 0), corner), turned((5, 5), corner), turned((0, 5), corner), turned((5, 0), corner))
        frame = palette.tinted(palette.pale, colour)
        for row, line in enumerate(_yard(letters[colour])):
            for column in range(6):
                cells[top + row, left + column] = (frame, line[column * CELL : (column + 1) * CELL])
        for progress in range(SIDE):
            plain = (palette.on(palette.squares[(corner + progress) % 2]), " · ")
            starred = is_star(progress) and view.state.rules.safe_stars
            cells[cell(corner, progress)] = (f"{palette.on(palette.star)} bold", " * ") if starred else plain
        cells[cell(corner, 0)] = (f"{lane} bold", f" {_POINTS[corner]} ")
        for progress in range(LAST_TRACK + 1, FINISHED):
            cells[cell(corner, progress)] = (lane, f" {_ARROWS[corner]} ")
        cells[cell(corner, FINISHED)] = (lane, " ◊ ")
    return cells


def _yard(letter: str) -> list[str]:
    inside = [" " * 14, "     ·  ·     ", "     ·  ·     ", " " * 14]
    return [f" ┌───── {letter} ──────┐ ", *(f" │{line}│ " for line in inside), f" └{'─' * 14}┘ "]
