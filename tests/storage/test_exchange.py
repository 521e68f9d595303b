import json
import os
import sys
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ludo_audio.game.record import Seat, replay
from ludo_audio.storage.exchange import read_game, write_game
from ludo_audio.text.names import printable
from ludo_audio.text.words import Refusal
from tests.storage.playing import HOSTILE_NAMES, SAMPLES, new, run_copy, until, won_by

FUZZ = settings(
    max_examples=150, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
SAMPLE = (SAMPLES / "game-1.json").read_text("utf-8")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def cause_of(action, *arguments):
    with pytest.raises(Refusal) as refusal:
        action(*arguments)
    cause = refusal.value.reason.arguments["cause"]
    return (cause.id, *cause.arguments.values())


def edited(**fields):
    return json.dumps(json.loads(SAMPLE) | fields)


@pytest.mark.parametrize(
    "game",
    [new(), new(plays=[(6,)], preset="family", dice=(6, 2), seed=-5, assisted=frozenset({0})), won_by(1)]
    + [new(seats=(Seat(1, name), Seat(3, "Bob"))) for name in HOSTILE_NAMES],
)
def test_a_game_comes_back_and_does_not_count(path, game):
    write_game(game, path)
    assert read_game(path) == replace(game, counts=False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_as_editors_save_it(path, encoding):
    path.write_bytes(SAMPLE.replace("\n", "\r\n").replace('"seats"', '"Seats"').encode(encoding))
    assert read_game(path) == read_game(SAMPLES / "game-1.json")


REFUSED = [
    ("", ("game-file-not-a-game",)),
    ("[1]", ("game-file-not-a-game",)),
    ('{"version": 1}', ("game-file-not-a-game",)),
    ("9" * 100_000, ("game-file-not-a-game",)),
    (SAMPLE[:60], ("game-file-bad-line", 4)),
    (SAMPLE + " " * 1_000_000, ("game-file-too-big", 1000)),
    ("[" * 900_000, ("game-file-too-deep", 10)),
    (edited(extra=json.loads("[" * 10 + "]" * 10)), ("game-file-too-deep", 10)),
    (edited(version=4, plays="new"), ("game-file-newer",)),
    (edited(plays=[[1, None]] * 20_001), ("game-too-long", 20_000)),
    (edited(plays=[[1, None], [3, 1]]), ("game-illegal-play", 2)),
    (edited(plays=[[1, None], [6, None], [2, 1]]), ("game-illegal-play", 2)),
    (edited(plays=[[7, None]]), ("game-illegal-play", 1)),
    (edited(plays=[[6, True]]), ("game-illegal-play", 1)),
    (edited(seed=10**40), ("game-bad-field", "seed")),
    (edited(dice=[0]), ("game-bad-field", "dice")),
    (edited(seconds=float("nan")), ("game-bad-field", "seconds")),
    (edited(id="\ud800"), ("game-bad-field", "id")),
    (edited(rules={"teleport": True}), ("game-bad-field", "rules")),
    (SAMPLE.replace('"max_sixes": 3', '"max_sixes": 1'), ("game-bad-field", "rules")),
    (SAMPLE.replace('"version": 1', '"version": 1, "preset": "family"'), ("game-bad-field", "preset")),
    (SAMPLE.replace("simple", "genius"), ("game-bad-field", "seats")),
    (SAMPLE.replace("Zoë", "\\u001b[2J"), ("name-not-printable",)),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=[cause[0] for _, cause in REFUSED])
def test_a_bad_file_is_refused_with_the_cause(path, text, cause):
    path.write_text(text, "utf-8")
    assert cause_of(read_game, path) == cause


def test_paths_that_hold_no_file(path, tmp_path):
    assert cause_of(read_game, path) == cause_of(write_game, new(), path / "x") == ("cause-no-such-path",)
    assert cause_of(read_game, tmp_path) == cause_of(write_game, new(), tmp_path) == ("cause-not-a-file",)


def test_a_different_file_is_never_overwritten(path):
    write_game(until(5), path)
    write_game(until(5), path)
    with pytest.raises(Refusal, match="export-exists"):
        write_game(until(6), path)
    assert len(read_game(path).plays) == 5


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes and limits")
def test_a_pipe_is_not_waited_for_and_a_full_disk_leaves_no_half_file(path, tmp_path):
    os.mkfifo(path)
    assert cause_of(read_game, path) == ("cause-not-a-file",)
    script = """
        import resource
        from ludo_audio.storage.exchange import Refusal, write_game
        resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))
        try:
            write_game(new(), folder / "half.json")
        except Refusal as refusal:
            print(refusal.reason.arguments["cause"].id, *os.listdir(folder))
    """
    assert run_copy(tmp_path, script) == ["cause-disk-full", "game.json"]


def assert_refused_or_sound(path):
    try:
        game = read_game(path)
    except Refusal as refusal:
        outcome = refusal.reason.id
    else:
        sound = len(list(replay(game))) >= len(game.plays) and all(printable(s.name) == s.name for s in game.seats)
        outcome = "sound" if sound and not game.counts else "unsound"
    assert outcome in ("import-failed", "sound")


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 7)
    | st.integers()
    | st.floats()
    | st.text("6a -\x1b\ud800é²", max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["corner", "name", "bot"]), inner),
    max_leaves=6,
)


@FUZZ
@given(data=st.data(), value=VALUES)
def test_any_value_in_any_place_is_refused_or_sound(path, data, value):
    fields = json.loads(SAMPLE)
    part = data.draw(st.sampled_from([fields, fields["rules"], fields["plays"], fields["plays"][0], *fields["seats"]]))
    part[data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))] = value
    path.write_text(json.dumps(fields))
    assert_refused_or_sound(path)


@FUZZ
@given(at=st.integers(0, len(SAMPLE)), cut=st.integers(0, 9), junk=st.binary(max_size=5))
def test_any_bytes_in_any_place_are_refused_or_sound(path, at, cut, junk):
    path.write_bytes(SAMPLE.encode()[:at] + junk + SAMPLE.encode()[at + cut :])
    assert_refused_or_sound(path)
