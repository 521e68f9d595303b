"""The points on which descriptions of Ludo disagree, and the three presets."""

from collections.abc import Mapping
from dataclasses import dataclass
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


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "standard": Rules(),
        "classic": Rules(sixes_penalty="forfeit", capture_bonus=True, home_bonus=True, idle_six_bonus=False),
        "family": Rules(
            sixes_penalty="forfeit", capture_bonus=True, home_bonus=True, idle_six_bonus=False, stacks="protected"
        ),
    }
)

COLOURS = {
    "standard": ("red", "blue", "green", "yellow"),
    "classic": ("red", "green", "yellow", "blue"),
    "family": ("red", "green", "yellow", "blue"),
}
