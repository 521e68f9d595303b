"""An address as a QR code, two of its rows to a line."""

from functools import lru_cache

from ludo_audio.ui.terminal.wrapping import Line

_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}
_MARGIN = 2


@lru_cache(maxsize=1)
def draw(address: str) -> list[Line]:
    """Black on white whatever the terminal's colours, since not every camera reads the reverse."""
    import segno

    rows = [list(row) for row in segno.make_qr(address, error="l", boost_error=False).matrix_iter(border=_MARGIN)]
    rows.append([0] * len(rows))
    pairs = zip(rows[::2], rows[1::2], strict=False)
    return [[("bg:#ffffff #000000", "".join(_BLOCKS[a, b] for a, b in zip(*pair, strict=True)))] for pair in pairs]
