"""The arithmetic of a 64-bit float, done in integers, so that no processor or compiler can round it otherwise."""

_POINT = 128  # binary places: far more than any weight of a bot, or product of two, has
_DIGITS = 53


class Rounded:
    """After each operation it keeps 53 binary digits, with a half going to the even neighbour."""

    __slots__ = ("scaled",)

    def __init__(self, scaled: int) -> None:
        if (spare := scaled.bit_length() - _DIGITS) > 0:
            scaled = (scaled + (1 << spare - 1) - 1 + (scaled >> spare & 1)) >> spare << spare
        self.scaled: int = scaled

    @classmethod
    def ratio(cls, over: int, under: int) -> "Rounded":
        return cls((over << _POINT) // under)

    def __add__(self, other: "Rounded | int") -> "Rounded":
        return Rounded(self.scaled + _scaled(other))

    def __sub__(self, other: "Rounded | int") -> "Rounded":
        return Rounded(self.scaled - _scaled(other))

    def __rsub__(self, other: int) -> "Rounded":
        return Rounded(_scaled(other) - self.scaled)

    def __mul__(self, other: "Rounded | int") -> "Rounded":
        return Rounded(self.scaled * _scaled(other) >> _POINT)

    __radd__, __rmul__ = __add__, __mul__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rounded) and self.scaled == other.scaled

    def __gt__(self, other: "Rounded") -> bool:
        return self.scaled > other.scaled


def _scaled(number: Rounded | int) -> int:
    return number.scaled if isinstance(number, Rounded) else number << _POINT
