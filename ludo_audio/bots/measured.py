"""The tables at which the expert's chances were measured. `tools/measure_bots.py calibration` measures these."""

from dataclasses import replace

from ludo_audio.rules import PRESETS, Rules, State
from ludo_audio.rules.places import placed

RULES = {
    **PRESETS,
    "blocks": Rules(stacks="block"),
    "unsafe stars": Rules(safe_stars=False),
    "3 to win": Rules(tokens_to_win=3),
    "2 to win": Rules(tokens_to_win=2),
    "1 to win": Rules(tokens_to_win=1),
    "head start": Rules(head_start=True),
    "three tries": Rules(three_tries=True),
    "must capture": Rules(must_capture=True),
    "teams": Rules(teams=True),
    "quick teams": replace(PRESETS["quick"], teams=True),
}

TABLES = (
    ("standard", 2),
    ("standard", 3),
    ("standard", 4),
    ("classic", 2),
    ("classic", 3),
    ("classic", 4),
    ("family", 2),
    ("family", 3),
    ("family", 4),
    ("blocks", 2),
    ("quick", 2),
    ("quick", 3),
    ("quick", 4),
    ("1 to win", 2),
    ("2 to win", 2),
    ("3 to win", 2),
    ("unsafe stars", 2),
    ("three tries", 2),
    ("head start", 2),
    ("must capture", 2),
    ("teams", 4),
)


def is_rough(state: State) -> bool:
    """Whether the chances here lie outside what was measured: other rules, another number of players, or playing on."""
    return bool(placed(state)) or all((RULES[name], n) != (state.rules, len(state.corners)) for name, n in TABLES)
