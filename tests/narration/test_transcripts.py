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
    compare(name, lines)


def test_a_first_game_with_its_options_and_review_needs_only_arrows_enter_and_escape(launch, fair_die):
    player = launch(first_launch=True)
    lines = list(player.opening)

    def press(*keys):
        for key in keys:
            lines.extend([f"[{key}]", *player.press(key)])

    def choose(row):
        for _ in range(10):
            press("down")
            if lines[-1].startswith(row):
                return press("enter")
        raise AssertionError(f"no row {row!r}")

    choose("Options")
    choose("Rules preset")
    choose("quick")
    press("escape")
    choose("New game")
    press("enter")
    while not any(line.startswith("Game over") for line in lines[-8:]):
        press(*(["down", "enter"] if lines[-1].startswith("Which token?") else ["enter"]))
    choose("Review")
    choose("Step through")
    press("down", "down", "escape", "escape")
    choose("Main menu")
    compare("first-game", lines)


def compare(name, lines):
    path = Path(__file__).parent.parent / "transcripts" / f"{name}.txt"
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        path.write_text("\n".join([*lines, ""]), "utf-8", newline="\n")
    assert lines == path.read_text("utf-8").splitlines()
