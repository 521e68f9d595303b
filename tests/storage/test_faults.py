"""The database under real kills, real second copies, and real disks that take no more."""

import random
import shutil
import sqlite3
import sys
import threading
from contextlib import closing
from dataclasses import replace

import pytest

from ludo_audio.storage.checkup import check
from ludo_audio.storage.games import Conflict, Games
from ludo_audio.text.words import Refusal
from tests.storage.playing import SAMPLES, another_copy, ids, keep, new, run_copy, until, won_by

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits, users or renaming of open files")


@pytest.fixture
def database(tmp_path):
    """A closed database, and its backup, with one game won and one of 9 rolls."""
    games = Games(tmp_path, pytest.fail)
    games.add(won_by(0, "won"))
    games.add(until(9))
    games.close()
    return tmp_path / "games.sqlite3"


def kill_when_ready(folder, script):
    with another_copy(folder, script) as process:
        assert process.stdout.readline() == "ready\n"
        process.kill()


def test_a_kill_loses_no_roll_that_was_announced(tmp_path, open_games, notices):
    script = """
        games = Games(folder, notices.append)
        slot, game, _ = games.resume(games.latest() or games.add(new()))
        for rolls in range(len(game.plays) + 1, len(game.plays) + 30):
            keep(games, slot, until(rolls))
            print(rolls)
        input()
    """
    for heard in (1, 4, 12):
        with another_copy(tmp_path, script) as process:
            lines = [process.stdout.readline() for _ in range(heard)]
            process.kill()
            last = int([*lines, *process.stdout.read().split()][-1])
        games = open_games()
        assert games.load(games.latest()) in (until(last), until(last + 1))
        games.close()
    assert notices == []


@pytest.mark.parametrize(("after", "counted"), [("statistics.count_game", 0), ("database.Database.write", 1)])
def test_a_kill_at_the_winning_move_counts_the_game_once(tmp_path, open_games, after, counted):
    script = f"""
        from ludo_audio.storage import database, statistics
        games = Games(folder, notices.append)
        slot, real = games.add(until(-1)), {after}
        {after} = lambda *arguments: (real(*arguments), print("ready"), input())
        keep(games, slot, won_by(0))
    """
    kill_when_ready(tmp_path, script)
    games = open_games()
    assert len(games.statistics()) == len(games.listing(True, 99)) == counted
    keep(games, games.resume(games.latest() or games.add(until(-1)))[0], won_by(0))
    assert [(record.played, record.won) for record in games.statistics()] == [(1, 1)]


def test_two_copies_that_race_never_both_play_a_roll(tmp_path, games):
    slot = games.add(new())
    script = f"""
        import ludo_audio.storage.database as database
        database._WAIT_MS = 60_000  # a slow test machine must not look like a locked file
        games = Games(folder, notices.append)
        print("ready"), input()
        while (rolls := len(games.load({slot}).plays) + 1) <= 60:
            try:
                keep(games, {slot}, until(rolls))
                print(rolls)
            except Conflict:
                pass
        assert notices == []
    """
    with another_copy(tmp_path, script) as one, another_copy(tmp_path, script) as two:
        assert one.stdout.readline() == two.stdout.readline()
        for process in (one, two):
            process.stdin.write("\n")
            process.stdin.flush()
        played = one.stdout.read().split() + two.stdout.read().split()
    assert (one.returncode, two.returncode) == (0, 0)
    assert sorted(map(int, played)) == list(range(1, 61))
    assert check(tmp_path) == []


@pytest.mark.usefixtures("short_wait_for_a_lock")
def test_play_goes_on_while_another_program_holds_the_lock(database, games, open_games, notices):
    slot, _, _ = games.resume(games.latest())
    with closing(sqlite3.connect(database)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        for rolls in (10, 11, 12):
            keep(games, slot, until(rolls))
        assert (games.storing, len(games.listing(False, 99)), games.listing(False, 9)[0].rolls) == (False, 1, 12)
    keep(games, slot, until(13))
    assert open_games().load(slot) == until(13)
    assert [notice.arguments["cause"].id for notice in notices] == ["cause-busy"]


@pytest.mark.usefixtures("short_wait_for_a_lock")
def test_play_that_waited_does_not_overwrite_another_copy(database, games):
    slot, _, _ = games.resume(games.latest())
    with closing(sqlite3.connect(database)) as holder, holder:
        holder.execute("UPDATE games SET status = 'given_up', ended = 1 WHERE ended = 0")
        keep(games, slot, until(10))
    with pytest.raises(Conflict):
        keep(games, slot, until(11))
    assert games.load(slot) == replace(until(9), given_up=True)


@posix
@pytest.mark.parametrize("first", ["fill(); games = start()", "games = start(); fill()"])
def test_a_full_disk_is_said_once_and_storing_resumes(database, open_games, first):
    script = f"""
        from resource import RLIMIT_FSIZE, getrlimit, setrlimit
        from ludo_audio.text.words import Refusal
        roomy = getrlimit(RLIMIT_FSIZE)
        fill, start = lambda: setrlimit(RLIMIT_FSIZE, (0, roomy[1])), lambda: Games(folder, notices.append)
        {first}
        slot, game, _ = games.resume(games.latest())
        for game in (until(10), until(11), won_by(0)):
            keep(games, slot, game)
        fresh = games.add(new("fresh"))
        assert (games.latest(), games.load(slot), len(games.listing(True, 99))) == (fresh, won_by(0), 2)
        assert [record.played for record in games.statistics()] == [1]
        try:
            games.save_as(game, "never on the disk")
        except Refusal as refusal:
            print(refusal.reason.id)
        setrlimit(RLIMIT_FSIZE, roomy)
        keep(games, fresh, new("fresh", [(1,)]))
        print(*ids(notices))
    """
    assert run_copy(database.parent, script) == ["games-unavailable", "games-not-saved"]
    games = open_games()
    assert ([record.played for record in games.statistics()], games.load(games.latest()).plays) == ([2], ((1, None),))


@posix
def test_an_older_database_that_cannot_be_upgraded_on_a_full_disk_still_reads(tmp_path):
    shutil.copy(SAMPLES / "games-1.sqlite3", tmp_path / "games.sqlite3")
    script = """
        import resource
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
        games = Games(folder, notices.append)
        print(len(games.load(games.latest()).plays), games.statistics()[0].played, *ids(notices))
    """
    assert run_copy(tmp_path, script) == ["4", "2", "games-not-saved"]


@posix
def test_a_read_only_folder_is_said_once_and_can_be_read(database, tmp_path):
    script = """
        from ctypes import CDLL, c_uint32
        from ludo_audio.settings.settings import Settings
        from ludo_audio.storage.checkup import check
        if os.getuid() == 0:  # root may write anywhere, so it gives up its capabilities
            version_3, none = (c_uint32 * 2)(0x20080522, 0), (c_uint32 * 6)()
            assert CDLL(None).capset(version_3, none) == 0
        games, settings = Games(folder, notices.append), Settings(folder, notices.append)
        slot, game, _ = games.resume(games.latest())
        for rolls in (3, 4):
            keep(games, slot, until(9 + rolls))
            settings.set("pace", rolls)
            settings.save()
        assert (games.load(slot), settings["pace"], len(games.statistics())) == (until(13), 4, 1)
        games.close()
        print(*(f"{notice.id} {notice.arguments['cause'].id}" for notice in notices + check(folder)))
    """
    database.chmod(0o444)
    tmp_path.chmod(0o555)
    try:
        said = run_copy(tmp_path, script)
    finally:
        tmp_path.chmod(0o755)
    assert said[::2] == ["games-not-saved", "settings-not-saved", "games-unavailable"]
    assert set(said[1::2]) == {"cause-not-allowed"}


def test_a_file_in_the_place_of_the_folder_does_not_stop_play(tmp_path, open_games, notices):
    (tmp_path / "home").write_text("mine")
    games = open_games(tmp_path / "home")
    slot = games.add(until(3))
    assert (games.resume(games.latest()), games.statistics(), ids(notices)) == (
        (slot, until(3), None),
        [],
        ["games-not-saved"],
    )


HARM = {
    "junk": lambda data: b"not a database" * 99,
    "empty": lambda data: b"",
    "cut short": lambda data: data[:9000],
    "pages zeroed": lambda data: data[:4096] + bytes(len(data) - 4096),
    "column renamed": lambda data: data.replace(b"plays TEXT", b"plxys TEXT"),
    "schema garbled": lambda data: data.replace(b"CREATE TABLE games", b"CREATE \xff\xfeBLE games"),
}


@pytest.mark.parametrize("harm", HARM)
def test_a_damaged_database_is_set_aside_and_the_backup_used(database, open_games, notices, harm):
    earlier = database.with_name("games.damaged-1.sqlite3")
    earlier.write_bytes(b"earlier")
    database.write_bytes(damaged := HARM[harm](database.read_bytes()))
    assert [problem.arguments["cause"].id for problem in check(database.parent)] == ["cause-damaged"]
    games = open_games()
    assert games.load(games.latest()) == until(9)
    assert [(n.id, n.arguments["outcome"].id) for n in notices] == [("games-damaged", "backup-used")]
    assert (database.with_name(notices[0].arguments["file"]).read_bytes(), earlier.read_bytes()) == (
        damaged,
        b"earlier",
    )


def test_random_damage_never_raises_anything_but_a_refusal(database, tmp_path):
    data, chance = database.read_bytes(), random.Random(4)
    used = [at for at, byte in enumerate(data) if byte]
    for number in range(25):
        folder, harmed = tmp_path / str(number), bytearray(data)
        for at in chance.sample(used, 3):
            harmed[at] = chance.randrange(256)
        folder.mkdir()
        (folder / database.name).write_bytes(harmed)
        check(folder)
        games = Games(folder, [].append)
        games.latest(), games.listing(True, 9), games.statistics(), games.faces(), games.named("x")
        slot = games.add(until(4))
        games._database.back_up()  # the full check, which otherwise finds the damage at a moment of its own
        keep(games, slot, until(5))
        assert games.load(slot) == until(5)
        games.close()


@posix
def test_the_log_goes_aside_with_its_database(database, open_games):
    script = """
        games = Games(folder, print)
        games.add(new("two"))
        print("ready"), input()
    """
    kill_when_ready(database.parent, script)
    log = database.with_name("games.sqlite3-wal").read_bytes()
    database.write_bytes(b"junk" * 9000)
    assert len(open_games().statistics()) == 1
    assert database.with_name("games.damaged-1.sqlite3-wal").read_bytes() == log
    assert database.with_name("games.damaged-1.sqlite3").read_bytes() == b"junk" * 9000


@posix
def test_damage_in_mid_game_loses_nothing_of_that_game_in_either_copy(database, open_games, notices):
    one, two = open_games(), open_games()
    slot, _, _ = one.resume(one.latest())
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE records SET played = 'garbled'")
    keep(one, slot, until(20))
    assert two.statistics()[0].played == 1
    keep(one, slot, until(21))
    assert (two.load(slot), ids(notices)) == (until(21), ["games-damaged"])


@pytest.mark.parametrize("in_the_backup_too", [False, True])
def test_a_garbled_number_never_replaces_a_good_backup_and_a_bad_one_costs_no_game(
    database, open_games, notices, in_the_backup_too
):
    for path in (database, database.with_name("games.backup.sqlite3"))[: 1 + in_the_backup_too]:
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute("UPDATE records SET played = 'garbled'")
    games = open_games()
    slot = games.add(new("two"))
    games.close()
    assert ids(notices) == ([] if in_the_backup_too else ["games-damaged"])
    games = open_games()
    assert games.load(slot).id == "two"
    assert in_the_backup_too or games.statistics()[0].played == 1


def test_damage_that_play_does_not_touch_never_reaches_the_backup(database, open_games, notices):
    with closing(sqlite3.connect(database)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'faces'").fetchone()
    data = database.read_bytes()
    database.write_bytes(data[: (page - 1) * 4096] + bytes(4096) + data[page * 4096 :])
    games = open_games()
    slot, _, _ = games.resume(games.latest())
    keep(games, slot, until(10))
    games.close()
    assert ids(notices) == ["games-damaged"]
    later = open_games()
    assert (sum(later.faces()), later.load(slot)) == (len(won_by(0).plays), until(10))


def test_with_a_damaged_backup_too_both_are_kept_and_the_game_starts(database, open_games, notices):
    for path in database.parent.iterdir():
        path.write_bytes(b"junk" * 99)
    games = open_games()
    assert games.load(games.add(until(3))) == until(3)
    assert [notice.arguments["outcome"].id for notice in notices] == ["backup-missing"]
    assert [path.read_bytes() for path in database.parent.glob("*damaged*")] == [b"junk" * 99] * 2


def test_a_backup_is_made_without_closing_and_replaces_a_missing_file(tmp_path, games, open_games, notices):
    slot = games.add(until(3))
    for thread in threading.enumerate():
        if thread.name == "backup":
            thread.join()
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (tmp_path / "games.backup.sqlite3").rename(elsewhere / "games.backup.sqlite3")
    assert (open_games(elsewhere).load(slot), ids(notices)) == (until(3), ["games-missing"])


@pytest.mark.parametrize("ending", ["connection.close()", "pass"], ids=["closed", "killed"])
def test_a_newer_database_is_left_alone(database, open_games, notices, ending):
    script = f"""
        import sqlite3
        connection = sqlite3.connect(folder / "games.sqlite3")
        connection.executescript("PRAGMA user_version = 99; DROP TABLE faces")
        {ending}
        print("ready"), input()
    """
    kill_when_ready(database.parent, script)

    def contents():
        return {path.name: path.read_bytes() for path in database.parent.iterdir() if not path.name.endswith("-shm")}

    before, games = contents(), open_games()
    slot = games.add(until(3))
    keep(games, slot, until(4))
    assert games.resume(games.latest()) == (slot, until(4), None)
    with pytest.raises(Refusal, match="cause-newer"):
        games.reset_statistics()
    games.close()
    assert [notice.arguments["cause"].id for notice in notices + check(database.parent)] == ["cause-newer"] * 2
    assert contents() == before
