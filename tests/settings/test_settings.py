import sys
import tomllib
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ludo_audio.game.record import Seat
from ludo_audio.rules import PRESETS
from ludo_audio.settings.document import MOST_BAD_LINES, Document
from ludo_audio.settings.options import OPTIONS
from ludo_audio.settings.settings import Settings
from ludo_audio.text.words import Refusal
from tests.storage.playing import ANN_AND_BOT, HOSTILE_NAMES, ids, run_copy

FUZZ = settings(
    max_examples=150, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


@pytest.fixture
def read(path, notices):
    def reader(content=None):
        if content is not None:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return Settings(path.parent, notices.append)

    return reader


def change(loaded, **values):
    for name, value in values.items():
        loaded.set(name, value)
    loaded.save()


def test_without_a_file_all_is_default_and_nothing_is_written(read, notices, tmp_path):
    loaded = read()
    loaded.save()
    assert all(loaded[name] == option.default for name, option in OPTIONS.items())
    assert (loaded.seats, notices, list(tmp_path.iterdir())) == (None, [], [])


def test_every_option_comes_back_from_a_file_that_is_toml(read, path, notices):
    values = {name: next((v for v in o.values if v != o.default), "Zoë") for name, o in OPTIONS.items()}
    change(read(), **{"preset": None} | values)
    assert {name: read()[name] for name in OPTIONS} == values
    assert (tomllib.loads(path.read_text("utf-8"))["version"], notices) == (1, [])


def test_rules_follow_the_preset(read, path):
    loaded = read("max_sixes = 5 # mine\n")
    change(loaded, preset="classic", safe_starts=False, home_bonus=False)
    change(loaded, home_bonus=True)
    assert loaded.rules == read().rules == replace(PRESETS["classic"], safe_starts=False)
    assert "# mine" in path.read_text()
    assert read(path.read_text().replace("classic", "standard")).rules == replace(
        PRESETS["standard"], safe_starts=False
    )


def test_overrides_are_never_written_and_a_later_change_wins(read):
    loaded = read("max_sixes = 5\n")
    loaded.override({"entry": "any", "preset": "family", "language": "es"})
    assert loaded.rules == replace(PRESETS["family"], entry="any")
    change(loaded, language="pt", home_bonus=False)
    assert (loaded["language"], loaded["home_bonus"], loaded["entry"]) == ("pt", False, "any")
    assert read().rules == replace(PRESETS["standard"], max_sixes=5)
    change(loaded, preset="classic")
    assert loaded.rules == PRESETS["classic"]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("", "cp1252"), ("", "utf-16-le"), ("", "utf-16-be")]
    + [("\ufeff", encoding) for encoding in ("utf-8", "utf-16-le", "utf-16-be")],
)
def test_a_save_changes_only_the_value_and_writes_utf_8(read, path, notices, mark, encoding, ending):
    text = (
        'PACE  = 7 # é\nversion = 1\nvoice = Zoë\nodd = [\n "pace = 1", # ]\n]\nnote = """\nrate = 9\n"""\n%s[t]\nx = 1'
    )
    text = text.replace("\n", ending)
    loaded = read((mark + text % "").encode(encoding))
    assert (loaded["pace"], loaded["voice"], loaded["rate"]) == (7, "Zoë", 0)
    assert [(notice.id, notice.arguments["line"]) for notice in notices] == [
        ("settings-unknown", 4),
        ("settings-unknown", 7),
    ]
    change(loaded, pace=10, muted=True)
    assert (
        path.read_bytes() == (text % f"voice_speed = 525{ending}muted = true{ending}").replace("= 7", "= 10").encode()
    )
    change(loaded, voice="李 🎲")
    assert read()["voice"] == "李 🎲"


@pytest.mark.parametrize(
    ("line", "name", "value"),
    [
        ("Warnings = YES", "warnings", True),
        ('warnings = "On"', "warnings", True),
        ("warnings=True#yes", "warnings", True),
        ("Safe Starts: off # why not", "safe_starts", False),
        ("“entry” = “One or six”", "entry", "one_or_six"),
        ("\tmax-sixes\u00a0=\u00a0‘4’", "max_sixes", 4),
        ("; pace = 2\n  pace: 7 # or: 8", "pace", 7),
        ("voice = “a # b” # “c”", "voice", "a # b"),
        ('voice = "a\\" # b = \\U0001F3B2" # "c"', "voice", 'a" # b = 🎲'),
        ("pace = 7.0", "pace", 7),
        ("language = no", "language", "no"),
        ("voice = Mary's voice # it's clear", "voice", "Mary's voice"),
        ('voice = "C:\\voices"', "voice", "C:\\voices"),
        ("pace = 2\npace = 3", "pace", 3),
    ],
)
def test_lines_as_people_type_them(read, notices, line, name, value):
    assert (read(line)[name], notices) == (value, [])


@pytest.mark.parametrize(
    ("line", "notice"),
    [
        *((f"pace = {value}", "settings-bad-value") for value in ("11", "", "[1]", '"\\u001b[2J"', "0x" + "f" * 3900)),
        *((line, "settings-bad-line") for line in ("pace 7", "pace = " + "7" * 5000, "pace = [1,", 'pace = """')),
        ("corner_0_person = Ann", "settings-bad-value"),
        ("corner_0_bot = genius", "settings-bad-value"),
        ('corner_0_person = "\\u001b[2J"', "settings-bad-value"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_is_named_by_its_line_and_the_rest_holds(read, notices, line, notice):
    loaded = read(f"muted = true\r\n\r\n{line}\r\nrate = 2\r\n")
    assert [(n.id, n.arguments["line"]) for n in notices] == [(notice, 3)]
    assert "\\x1b" not in repr(notices)
    assert (loaded["muted"], loaded["pace"], loaded["rate"], loaded.seats) == (True, 5, 2, None)
    change(loaded, pace=8)
    assert (read()["pace"], read()["rate"]) == (8, 2)


def test_a_setting_under_a_heading_is_not_passed_over_in_silence(read, notices):
    assert (read("[speech]\npace = 2\nversion = 9")["pace"], ids(notices)) == (5, ["settings-under-heading"])


def test_two_copies_and_an_editor_keep_each_others_changes(read, path):
    one, two = read("pace = 2\n"), read()
    change(one, rate=3)
    path.write_text(path.read_text().replace("pace = 2", "pace = 9"))
    change(two, muted=True)
    assert [read()[name] for name in ("pace", "rate", "muted")] == [9, 3, True]


@pytest.mark.parametrize("name", [*HOSTILE_NAMES, "bot:simple", "007", 'a "#" = \\', "ÀÉÎÕÜ", "aИbЖc", "★☆"])
def test_the_last_table_comes_back(read, name):
    loaded = read()
    for seats in (ANN_AND_BOT, (Seat(1, bot="random"), Seat(2, name), Seat(3, "Bob"))):
        loaded.set_seats(seats)
        loaded.save()
        assert read().seats == seats


@pytest.mark.parametrize("seats", [ANN_AND_BOT[:1], ANN_AND_BOT[::-1], (Seat(0, "A"), Seat(1, bot="genius"))])
def test_an_impossible_table_is_refused(read, seats):
    with pytest.raises(Refusal, match="settings-bad-table"):
        read().set_seats(seats)


DAMAGE = {
    "empty": b"",
    "zeros": bytes(300),
    "zeros at the end": b"pace = 3\n" + bytes(301),
    "binary": bytes(range(256)),
    "prose": b"this is [ not a settings file",
    "big": b"pace = 3\n" * 20_000,
    "deep": b"pace = " + b"[" * 5000 + b"]" * 5000,
    "many bad lines": b"pace = 3\n" + b'a = """\nb = [\n' * 5000,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_backup_used(read, path, notices, damage):
    change(read(), pace=8)
    assert read(DAMAGE[damage])["pace"] == read()["pace"] == 8
    assert [(n.id, n.arguments["outcome"].id) for n in notices] == [("settings-damaged", "backup-used")]
    assert path.with_name(notices[0].arguments["file"]).read_bytes() == DAMAGE[damage]


def test_damage_during_a_run_is_not_overwritten(read, path, notices):
    loaded = read()
    path.write_bytes(bytes(9))
    change(loaded, pace=8)
    assert (read()["pace"], path.with_name(notices[0].arguments["file"]).read_bytes()) == (8, bytes(9))


def test_a_newer_file_is_refused_once_and_left_alone(read, path, notices):
    text = "Version = 2\npace = 9\n" + "something new\n" * 50
    loaded = read(text)
    assert loaded["pace"] == 5
    change(loaded, pace=3)
    assert (loaded["pace"], path.read_bytes(), ids(notices)) == (3, text.encode(), ["settings-newer"])


def test_a_folder_in_the_place_of_the_file_gives_the_defaults(read, path, notices):
    path.mkdir()
    assert (read()["pace"], ids(notices)) == (5, ["settings-not-read"])


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX limit on file size")
def test_a_full_disk_is_said_once_and_harms_nothing(read, tmp_path):
    read("rate = 2\n")
    script = """
        from resource import RLIMIT_FSIZE, getrlimit, setrlimit
        from ludo_audio.settings.settings import Settings
        settings, roomy = Settings(folder, notices.append), getrlimit(RLIMIT_FSIZE)
        setrlimit(RLIMIT_FSIZE, (4, roomy[1]))
        for pace in (7, 8):
            settings.set("pace", pace)
            settings.save()
        print(*os.listdir(folder), *(notice.arguments["cause"].id for notice in notices))
        setrlimit(RLIMIT_FSIZE, roomy)
        settings.save()
    """
    assert run_copy(tmp_path, script) == ["settings.toml", "cause-disk-full"]
    assert (read()["pace"], read()["rate"]) == (8, 2)


PIECES = ["pace", "voice", "version", "corner_0_person", "corner_1_bot", " = ", "\n", "\r\n", '"""', "'''", "7", "é"]
TEXTS = st.lists(st.sampled_from([*PIECES, *"\"'“[]{}#\\=, \r\x1a\ufeff"]) | st.text(max_size=3), max_size=30).map(
    "".join
)


@FUZZ
@given(data=st.binary(max_size=60) | TEXTS.map(str.encode) | TEXTS.map(lambda text: text.encode("utf-16")))
def test_any_file_gives_usable_settings(read, data):
    loaded = read(data)
    assert all(option.read(loaded[name]) == loaded[name] for name, option in OPTIONS.items())


@settings(FUZZ, max_examples=400)
@given(text=TEXTS)
def test_a_change_to_any_file_reads_back(text):
    before = Document(text.encode())
    if len(before.bad_lines) <= MOST_BAD_LINES and "\0" not in before.text:  # the game saves into no other
        after = Document(before.changed({"pace": 9, "voice": None}))
        assert (after.get("pace"), after.get("voice")) == ("9", None)


def test_a_loose_line_keeps_its_spelling_and_comment(read, path):
    change(read("version = 1\nSafe Starts: On  # why\nvoice = “a # b” # c\n"), safe_starts=False, voice="d")
    assert path.read_text() == 'version = 1\nSafe Starts: false  # why\nvoice = "d" # c\n'


@pytest.mark.parametrize(("page", "name"), [("cp1251", "Иван"), ("cp1256", "محمد"), ("cp932", "さくら")])
def test_the_code_page_of_this_windows_is_read(read, path, monkeypatch, page, name):
    monkeypatch.setattr("ludo_audio.files.reading._ANSI", page)
    text = f"version = 1\npace = 2\ncorner_0_person = {name}\ncorner_2_bot = simple\n"
    loaded = read(text.encode(page))
    change(loaded, pace=3)
    assert (loaded.seats[0].name, path.read_bytes()) == (
        name,
        (text.replace("= 2", "= 3") + "voice_speed = 525\n").encode(),
    )
