"""The two promises, against output and data that each release made itself. Never record a release again."""

import json
import shutil
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

from ludo_audio.storage import schema
from ludo_audio.storage.checkup import check
from tests.released import observe

RELEASES = pytest.mark.parametrize(
    "release", [f.parent for f in Path(__file__).parent.glob("*/seen.json")], ids=lambda f: f.name
)


def seen(release):
    return json.loads((release / "seen.json").read_text("utf-8"))


programs = cache(observe.programs)


@RELEASES
def test_a_program_written_against_a_release_sees_the_same(release):
    assert programs() == seen(release)["programs"]


@RELEASES
def test_what_a_release_stored_opens_whole(release, tmp_path):
    home = shutil.copytree(release / "home", tmp_path / "old")
    before = (home / "games.sqlite3").read_bytes()
    assert (check(home), (home / "games.sqlite3").read_bytes()) == ([], before)
    assert observe.stored(home) == seen(release)["stored"]
    with closing(sqlite3.connect(home / "games.sqlite3")) as connection:
        assert schema.version(connection) == schema.VERSION
