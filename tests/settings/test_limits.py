"""Where docs/developing/settings.md draws the line between a file with mistakes and a damaged one."""

import pytest

from ludo_audio.settings.settings import Settings
from tests.storage.playing import ids


@pytest.mark.parametrize(
    ("rest", "damaged"),
    [
        (b"no setting\n" * 20, False),
        (b"no setting\n" * 21, True),
        (b"#" * 99_991, False),
        (b"#" * 99_992, True),
    ],
    ids=["20 bad lines", "21 bad lines", "100 kilobytes", "one byte more"],
)
def test_a_file_is_used_up_to_the_limit_and_set_aside_beyond_it(tmp_path, notices, rest, damaged):
    (tmp_path / "settings.toml").write_bytes(b"pace = 3\n" + rest)
    assert Settings(tmp_path, notices.append)["pace"] == (5 if damaged else 3)
    assert ("settings-damaged" in ids(notices)) is damaged
