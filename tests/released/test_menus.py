"""A piped script still reaches each row that it reached in a release, by the same keys. `menus` records them."""

import json
import re
from pathlib import Path

import pytest

from tests.released import menus

RELEASES = [file.parent for file in Path(__file__).parent.glob("*/menus.jsonl")]

# A row that has new words but is still the same row: its label today, by its label in a release.
REWORDED = {"Simple bot": "Yellow (Simple bot)"}


def begins_with(line, label):
    return re.match(rf"{re.escape(REWORDED.get(label, label))}(?!\w)", line)


@pytest.mark.parametrize("script", menus.SCRIPTS)
@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_every_released_row_keeps_its_place_and_its_letter(release, script):
    _, *recorded = map(json.loads, (release / "menus.jsonl").read_text("utf-8").splitlines())
    walks = [walk for walk in recorded if walk["script"] == script]
    assert walks
    lines = menus.heard(release, script, " ".join(f"{walk['route']} {walk['keys']}" for walk in walks))
    for walk in walks:
        labels = walk["labels"]
        # The way to a menu may say any number of lines. Within it, each key says one.
        starts = range(len(lines) - len(labels) + 1)[: None if walk["route"] or walk is walks[0] else 1]
        start = next((n for n in starts if all(map(begins_with, lines[n:], labels))), None)
        assert start is not None, f"In {walk['menu']}, {walk['keys']} should reach {labels}, and not {lines[:60]}"
        lines = lines[start + len(labels) :]
