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

TABLES = tuple((name, players) for name, rules in RULES.items() for players in ((4,) if rules.teams else (2, 3, 4)))


def is_rough(state: State) -> bool:
    """Whether the chances here lie outside what was measured: another mix of rules, or playing on."""
    return bool(placed(state)) or all((RULES[name], n) != (state.rules, len(state.corners)) for name, n in TABLES)
