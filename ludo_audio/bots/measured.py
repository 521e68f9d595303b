"""The rules for which `tools/measure/bots.py calibration` measured the expert's chances, at every size of table."""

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


def is_rough(state: State) -> bool:
    """Whether the chances here lie outside what was measured: another mix of rules, or playing on."""
    return bool(placed(state)) or state.rules not in RULES.values()
