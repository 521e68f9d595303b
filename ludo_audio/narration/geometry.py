"""Where each place lies on the 15 by 15 board, for the picture and for stereo."""

from ludo_audio.rules.board import LAST_TRACK, SIDE, YARD

SIZE = 15
Cell = tuple[int, int]  # row, column

_FIRST_SIDE = [*((6, column) for column in range(1, 6)), *((row, 6) for row in range(5, -1, -1)), (0, 7), (0, 8)]


def turned(place: Cell, corner: int) -> Cell:
    """A cell of corner 0, the top left one, turned clockwise to another corner."""
    row, column = place
    for _ in range(corner % 4):
        row, column = column, SIZE - 1 - row
    return row, column


def cell(corner: int, progress: int) -> Cell:
    if progress == YARD:
        return turned((2, 2), corner)
    if progress > LAST_TRACK:
        return turned((7, progress - LAST_TRACK), corner)
    sides, along = divmod(progress, SIDE)
    return turned(_FIRST_SIDE[along], corner + sides)


def pan(corner: int, progress: int) -> float:
    middle = SIZE // 2
    return (cell(corner, progress)[1] - middle) / middle
