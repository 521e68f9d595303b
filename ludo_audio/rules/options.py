"""The points on which descriptions of Ludo disagree, the house rules, and the presets.

A new rule is a row of `RULE_VALUES` and a field of `Rules`, with a default that changes nothing. It takes effect in
`moves.py` if it is about where tokens may go, in `turn.py` if about who rolls, and in `sides.py` if about winning.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Literal

RULE_VALUES: Mapping[str, tuple[bool | int | str, ...]] = {
    "max_sixes": (0, 1, 2, 3, 4, 5),
    "safe_starts": (True, False),
    "sixes_penalty": ("rollback", "forfeit"),
    "capture_bonus": (True, False),
    "home_bonus": (True, False),
    "idle_six_bonus": (True, False),
    "stacks": ("captured", "protected", "block"),
    "entry": ("six", "one_or_six", "any"),
    "safe_stars": (True, False),
    "tokens_to_win": (4, 3, 2, 1),
    "head_start": (False, True),
    "three_tries": (False, True),
    "must_capture": (False, True),
    "teams": (False, True),
}

ENTRY_ROLLS = {"six": (6,), "one_or_six": (1, 6), "any": (1, 2, 3, 4, 5, 6)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The rules of one game. The defaults are the `standard` preset; `max_sixes` 0 means no limit."""

    max_sixes: int = 3
    sixes_penalty: Literal["rollback", "forfeit"] = "rollback"
    safe_starts: bool = True
    capture_bonus: bool = False
    home_bonus: bool = False
    idle_six_bonus: bool = True
    stacks: Literal["captured", "protected", "block"] = "captured"
    entry: Literal["six", "one_or_six", "any"] = "six"
    safe_stars: bool = True
    tokens_to_win: int = 4
    head_start: bool = False
    three_tries: bool = False
    must_capture: bool = False
    teams: bool = False

    def __post_init__(self) -> None:
        for name, allowed in RULE_VALUES.items():
            value = getattr(self, name)
            # The type matters because True == 1.
            if type(value) is not type(allowed[0]) or value not in allowed:
                raise ValueError(f"{name} must be one of {allowed}, not {value!r}")

    @property
    def playable(self) -> bool:
        """False when only a six enters and the first six already ends the turn."""
        return not (self.max_sixes == 1 and self.entry == "six")

    def allows_players(self, count: int) -> bool:
        """Teams need four players, and any other game two to four."""
        return count == 4 if self.teams else 2 <= count <= 4


_CLASSIC = Rules(sixes_penalty="forfeit", capture_bonus=True, home_bonus=True, idle_six_bonus=False)

PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "standard": Rules(),
        "classic": _CLASSIC,
        "family": replace(_CLASSIC, stacks="protected"),
        "quick": replace(_CLASSIC, tokens_to_win=2, head_start=True, entry="one_or_six"),
    }
)

COLOURS = {
    "standard": ("red", "blue", "green", "yellow"),
    "classic": ("red", "green", "yellow", "blue"),
    "family": ("red", "green", "yellow", "blue"),
    "quick": ("red", "green", "yellow", "blue"),
}
