"""Measure a club on loopback, on Linux: python -m tools.benchmark.club tables N | kills N | reconnect N | stored"""

import gc
import json
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
from websockets.sync.client import connect

import tests.local
from ludo_audio.cli.club import allow_many_connections
from ludo_audio.club.database import Database
from ludo_audio.club.members import hashed
from ludo_audio.network import background
from tests.club.running import RunningClub
from tools.benchmark.crowd import Crowd, token_of

HUMAN_PACE, QUICK_PACE = (1.5, 3.5), (0.02, 0.1)  # seconds from an update to the table's next request
MEASURED_SECONDS = 40


def with_members(home: Path, count: int) -> Path:
    with closing(Database(home / "club")) as database, database.writing():
        for number in range(1, count + 1):
            database.rows("INSERT INTO members (name, look, joined) VALUES (?, ?, 0)", f"Member {number}", f"m{number}")
            database.rows("INSERT INTO devices VALUES (?, ?)", hashed(token_of(number)), number)
    return home


def start(club: RunningClub) -> psutil.Process:
    process = psutil.Process(club.start().process.pid)
    process.cpu_affinity(process.cpu_affinity()[-1:])
    return process


def kept_waiting(process: psutil.Process) -> float:
    """Seconds in which it had work, and something else had its core."""
    return int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[1]) / 1e9


def wait_until(happened: Callable[[], object], seconds: float) -> None:
    end = time.monotonic() + seconds
    while not happened():
        if time.monotonic() > end:
            sys.exit(f"Gave up after {seconds} s.")
        time.sleep(0.05)


@contextmanager
def playing(home: Path, count: int, pace: tuple[float, float]) -> Iterator[tuple[RunningClub, Crowd, int]]:
    """Also gives the memory of the empty club."""
    club = RunningClub(with_members(home, 4 * count))
    empty, crowd = start(club).memory_info().rss, Crowd(club.url, pace)
    try:
        for number in range(count):
            background.soon(crowd.add_table)
            wait_until(lambda number=number: len(crowd.begun) > number - 25, 60)
        wait_until(lambda: len(crowd.tables) == count and all(table.played_at for table in crowd.tables), 60)
        yield club, crowd, empty
    finally:
        print(
            f"faults: {len(crowd.faults)} {crowd.faults[:3]}; errors in the log: {club.log.read_text().count('ERROR')}"
        )
        background.soon(crowd.close)
        club.kill()


def tables(home: Path, count: int) -> None:
    with playing(home, count, HUMAN_PACE) as (club, crowd, empty):
        process, own = psutil.Process(club.process.pid), time.process_time()
        used, crowd.delays = sum(process.cpu_times()[:2]), []
        waited = kept_waiting(process)
        time.sleep(MEASURED_SECONDS)
        waited = kept_waiting(process) - waited
        used, delays, memory = sum(process.cpu_times()[:2]) - used, list(crowd.delays), process.memory_info().rss
        median, high, highest = (1000 * statistics.quantiles(delays, n=100)[at] for at in (49, 94, 98))
        print(f"{count} tables, {8 * count} connections, {len(delays) / MEASURED_SECONDS:.0f} requests a second")
        print(f"request to update: median {median:.1f} ms, 95th {high:.1f} ms, 99th {highest:.1f} ms")
        print(f"the club: {used / MEASURED_SECONDS:.0%} of a core, {1000 * used / len(delays):.2f} ms for a request")
        print(f"others kept it from its core for {waited / MEASURED_SECONDS:.0%} of the time")
        print(f"the players: {(time.process_time() - own) / MEASURED_SECONDS:.0%} of a core")
        print(f"memory: {memory / 1e6:.0f} MB, {(memory - empty) / count / 1e3:.0f} KB a table")


def kills(home: Path, count: int) -> None:
    chance = random.Random(1)
    with playing(home, 20, QUICK_PACE) as (club, crowd, _):
        for _ in range(count):
            answered = len(crowd.delays) + chance.randrange(20, 200)
            wait_until(lambda answered=answered: len(crowd.delays) > answered, 60)
            club.kill()
            start(club)
        crowd.more_games = False
        wait_until(lambda: not any(table.lines for table in crowd.tables), 300)
        with closing(Database(home / "club")) as database:
            stored = {game for (game,) in database.rows("SELECT id FROM games")}
            played, won = database.rows("SELECT sum(played), sum(won) FROM standings")[0]
        print(f"{count} kills, {len(crowd.delays)} requests; {len(crowd.begun)} games begun, {len(crowd.ended)} ended")
        print(f"{len(stored)} stored; the standings have {played} seats and {won} wins")
        if crowd.faults or not (stored == crowd.begun == crowd.ended and played == 4 * won == 4 * len(stored)):
            sys.exit("A roll or a game was lost, or counted twice.")


def reconnect(home: Path, count: int) -> None:
    with playing(home, count, HUMAN_PACE) as (club, crowd, _):
        time.sleep(10)
        club.kill()
        killed, process = time.monotonic(), start(club)
        ready = time.monotonic()
        wait_until(lambda: all(table.played_at > ready for table in crowd.tables), 90)
        print(f"{count} tables: the club was ready {ready - killed:.1f} s after its kill")
        print(f"every table had its four players and had played after {time.monotonic() - killed:.1f} s")
        print(f"the club used {sum(process.cpu_times()[:2]):.1f} s of processor time")


def stored(home: Path, count: int) -> None:
    """Every member has played this month, and a week's worth of the games still have their tables."""
    sample = Path(tests.local.__file__).parent / "club" / "samples" / "club-1.sqlite3"
    with closing(Database(with_members(home, count // 10) / "club")) as database:
        database.rows("ATTACH ? AS sample", str(sample))
        now, month = time.time(), time.strftime("%Y-%m", time.gmtime())
        with database.writing():
            for number in range(count):
                database.rows("INSERT INTO games SELECT ?, ?, setup, plays FROM sample.games", str(number), now)
            for number in range(count // 10):
                row = "SELECT ?, 'over', terms, way, game, setup, plays, 1, ? FROM sample.tables"
                database.rows(f"INSERT INTO tables {row}", f"{number:016x}", now + 86400)
            database.rows("INSERT INTO standings SELECT ?, number, 40, number % 23 FROM members", month)
    club, began = RunningClub(home), time.perf_counter()
    try:
        used = sum(start(club).cpu_times()[:2])
        size = (home / "club" / "club.sqlite3").stat().st_size / 1e6
        print(
            f"{count} games, {size:.0f} MB: start {time.perf_counter() - began:.2f} s, {used:.2f} s of processor time"
        )
        headers, began = {"Authorization": f"Bearer {token_of(1)}"}, time.perf_counter()
        with connect(f"ws://127.0.0.1:{club.port}/lobby", additional_headers=headers, proxy=None) as socket:
            for request in ("hello", "tables", "standings"):
                socket.send(json.dumps({"type": request, "protocol": 1}))
                assert json.loads(socket.recv(10))["type"] != "refused"
                print(f"{request}: {1000 * (time.perf_counter() - began):.0f} ms")
                began = time.perf_counter()
    finally:
        club.kill()


PARTS = {"tables": (tables, 2000), "kills": (kills, 100), "reconnect": (reconnect, 340), "stored": (stored, 100_000)}

if __name__ == "__main__":
    if len(sys.argv) not in (2, 3) or sys.argv[1] not in PARTS:
        sys.exit(__doc__)
    allow_many_connections()
    gc.disable()  # the players' own pauses would count as the club's
    part, usual = PARTS[sys.argv[1]]
    with tempfile.TemporaryDirectory() as folder:
        part(Path(folder), int(sys.argv[2]) if sys.argv[2:] else usual)
    print(f"load: {psutil.getloadavg()[0]:.1f}")
