"""Whole games, word for word. After a change of wording, run with UPDATE_TRANSCRIPTS=1 and read the difference."""

import os
from pathlib import Path

import pytest

GAMES = {
    "two-players": ("Ann,bot:simple", 1, {}),
    "four-players-brief": ("Ann,bot:simple,bot:simple,bot:simple", 2, {"detail": "brief"}),
    "friends-family-full": ("Ann,Bob,bot:simple", 3, {"detail": "full", "preset": "family"}),
    "blocks": ("bot:simple,Ann", 4, {"stacks": "block", "safe_starts": False, "entry": "one_or_six"}),
}


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_sounds_as_it_did(launch, name):
    players, seed, options = GAMES[name]
    player = launch(**options)
    lines, turns = player.play(players, seed=seed), 0
    while not player.table.over:
        turns += 1
        for key in [*("ddcpsl" if turns % 20 == 0 else ""), "enter"]:
            lines += [f"[{key}]", *player.press(key)]
    path = Path(__file__).parent.parent / "transcripts" / f"{name}.txt"
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        path.write_text("\n".join([*lines, ""]), "utf-8", newline="\n")
    assert lines == path.read_text("utf-8").splitlines()
