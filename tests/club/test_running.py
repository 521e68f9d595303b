"""The club as its owner runs it: a process, its tools, its sockets, and Caddy."""

import json
import re
import signal
import subprocess
import sys
from contextlib import ExitStack, closing
from socket import create_connection
from types import SimpleNamespace

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from ludo_audio.cli import main
from ludo_audio.cli.club import reachable
from ludo_audio.club.database import Database
from ludo_audio.club.records import Records
from ludo_audio.network.clubs import new_token
from tests.club.bench import STANDARD
from tests.club.running import DEPLOYED, Caddy, RunningClub, fetch, free_port
from tests.dispatcher import require
from tests.processes import WON, Piped, stored


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with RunningClub(tmp_path_factory.mktemp("club"), "--name", "Sunny Club") as running:
        yield running


@pytest.fixture
def owner(monkeypatch, capsys):
    def run(club, *words, status=0):
        monkeypatch.setenv("LUDO_AUDIO_HOME", str(club.home))
        assert main(["club", *map(str, words)]) == status
        return "".join(capsys.readouterr()).strip()

    return run


class Socket(ExitStack):
    def __init__(self, club, token, path="/lobby", **options):
        super().__init__()
        headers = {"Authorization": f"Bearer {token}"}
        url = f"ws://127.0.0.1:{club.port}{path}"
        self.token, self.line = (
            token,
            self.enter_context(connect(url, additional_headers=headers, proxy=None, **options)),
        )

    def send(self, kind, until=None, **fields):
        self.line.send(json.dumps({"type": kind, **fields}))
        return self.hear(until or "answer")

    def hear(self, kind):
        while (message := json.loads(self.line.recv(20)))["type"] not in (kind, "refused"):
            pass
        return message


def member(club, name):
    socket = Socket(club, new_token())
    socket.send("hello", "stranger", protocol=1)
    assert socket.send("join", name=name, word="")["type"] == "answer"
    return socket


def test_it_says_where_it_is_and_answers_health(club):
    assert club.first_line == f"The club is open at {club.url}"
    assert fetch(f"{club.url}/health") == (200, '{"status": "ok"}')


def test_a_club_that_listens_everywhere_names_an_address_that_can_be_typed(monkeypatch):
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip)]) for ip in ("127.0.0.1", ("::1", 0, 0), "192.168.1.20")]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert (reachable("0.0.0.0"), reachable("127.0.0.1")) == ("192.168.1.20", "127.0.0.1")


def test_no_token_and_a_foreign_origin_get_no_socket(club):
    for token, origin, status in (("short", None, 401), (new_token(), "https://elsewhere.test", 403)):
        with pytest.raises(InvalidStatus, match=str(status)):
            Socket(club, token, origin=origin)
    with Socket(club, new_token(), origin=club.url) as socket:
        assert socket.send("hello", "stranger", protocol=1)["club"] == "Sunny Club"
        assert socket.send("ban", member=1)["type"] == "refused"


@pytest.mark.parametrize(
    ("frames", "why"),
    [
        (["x" * 5000], "1009"),
        (["not JSON"], "junk"),
        ([b"\xff"], "junk"),
        (['{"a":' * 20 + "1" + "}" * 20], "too_deep"),
        (['{"type":"hello","protocol":1}', *[json.dumps({"type": "who", "pad": "x" * 4000})] * 100], "too_fast"),
    ],
)
def test_a_bad_frame_ends_that_connection_with_its_reason(club, frames, why):
    def send_and_read():
        for frame in frames:
            socket.line.send(frame)
        socket.hear("nothing")
        while True:
            socket.line.recv(20)

    with Socket(club, new_token(), max_queue=None) as socket, pytest.raises(ConnectionClosed, match=why):
        send_and_read()
    assert fetch(f"{club.url}/health")[0] == 200


def test_a_malformed_request_does_not_put_its_token_in_the_log(club):
    token = new_token()
    with create_connection(("127.0.0.1", club.port), 20) as raw:
        raw.sendall(f"GET /lobby HTTP/1.1\r\nHost: club\r\nAuthorization: Bearer {token}\0\r\n\r\n".encode())
        assert b" 400 " in raw.recv(100)
    assert token not in club.log.read_text()


def test_the_owners_tools_work_while_it_runs(club, owner):
    with member(club, "Ann") as ann, member(club, "Bob") as bob:
        table = ann.send("open", public=True, players=3, clock=60, coaching=False, **STANDARD)["table"]
        with Socket(club, ann.token, f"/table/{table}") as anns, Socket(club, bob.token, f"/table/{table}") as bobs:
            for seat in (anns, bobs):
                seat.send("hello", "gathering", watch=False)
            bobs.send("remark", "remark", text="Rude words", phrase="")
        ann.send("report", member=2)
        assert re.search(r"Ann, number 1, reports Bob, number 2\.\nBob says: Rude words$", owner(club, "reports"))
        assert owner(club, "rename", "Ann", "Ann", "Lee") == "Ann Lee, number 1"
        owner(club, "say", "Closing", "soon")
        assert ann.hear("notice")["text"] == "Closing soon"
        owner(club, "ban", 2)
        assert bob.hear("refused")["why"] == "banned"
    assert owner(club, "members") == "Ann Lee, number 1\nBob, number 2, banned"
    assert owner(club, "unban", "bob") == "Bob, number 2"
    code = re.sub(r"\D", "", owner(club, "relink", "Bob"))
    owner(club, "close", "open", "sesame")
    with Socket(club, new_token()) as phone:
        assert phone.send("hello", "stranger", protocol=1)["closed"]
        assert phone.send("claim", "welcome", code=code)["name"] == "Bob"
    owner(club, "open")
    assert "No other member" in owner(club, "ban", "Nobody", status=2)
    assert "rename MEMBER NAME" in owner(club, "rename", "Bob", status=2)
    assert "Stop it first" in owner(club, status=2)
    log = club.log.read_text()
    assert "member 1 reported member 2" in log
    assert [secret for secret in ("Rude", ann.token, code, "sesame", "Traceback") if secret in log] == []


def test_nothing_is_called_sent_while_the_club_is_stopped(tmp_path, owner):
    stopped = SimpleNamespace(home=tmp_path)
    owner(stopped, "close", "sesame")
    assert "not running" in owner(stopped, "say", "Hello", status=2)


@pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's files")
def test_a_game_goes_on_through_a_full_disk_a_stop_and_the_restore_of_a_backup_taken_during_play(tmp_path, owner):
    with RunningClub(tmp_path / "club") as club, ExitStack() as players:
        ann, bob = (
            players.enter_context(Piped(tmp_path / name, "join", "--club", club.url, "--name", name, "--now")).play()
            for name in ("Ann", "Bob")
        )
        ann.hear("^You roll")
        process = psutil.Process(club.process.pid)
        process.rlimit(psutil.RLIMIT_FSIZE, (1000, psutil.RLIM_INFINITY))
        ann.hear("The connection is lost")
        assert fetch(f"{club.url}/health")[0] == 503
        process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
        ann.hear("^Connected")
        ann.hear("^You roll")
        owner(club, "backup", backup := tmp_path / "backup")
        assert "Stop it first" in owner(club, "restore", backup, status=2)
        for _ in range(3):
            ann.hear("^You roll")
        club.process.send_signal(signal.SIGTERM)
        assert club.process.wait(20) == 0
        club.kill()
        assert not ann.won
        owner(club, "restore", backup)
        club.start()
        for player in (ann, bob):
            player.read = len(player.lines)
        for player in (ann, bob) * 3:
            player.hear("^You roll")
    assert "Traceback" not in club.log.read_text()


def test_the_systemd_unit_and_the_caddyfile_are_sound(tmp_path):
    require("systemd-analyze")
    require("caddy")
    unit = (DEPLOYED / "ludo-club.service").read_text()
    (tmp_path / "ludo-club.service").write_text(unit.replace("/opt/ludo/bin/ludo-audio", sys.executable))
    verdict = subprocess.run(["systemd-analyze", "verify", tmp_path / "ludo-club.service"], capture_output=True)
    assert (verdict.returncode, b"ludo-club" in verdict.stderr) == (0, False)
    adapted = subprocess.run(["caddy", "adapt", "--config", DEPLOYED / "Caddyfile"], capture_output=True, check=True)
    assert b'"dial":"127.0.0.1:8642"' in adapted.stdout
    assert re.search("^ExecStart=.* club --url https://club.example.org$", unit, re.MULTILINE)


def test_three_strangers_meet_through_caddy_play_through_a_kill_become_friends_and_play_again(tmp_path):
    require("caddy")
    port, names = free_port(), ("Ann", "Bob", "Cy")
    with (
        Caddy(tmp_path / "caddy", port) as caddy,
        RunningClub(tmp_path / "club", "--url", caddy.url, port=port) as club,
        ExitStack() as stack,
    ):

        def launch(name, *arguments, trusting=True):
            env = {"SSL_CERT_FILE": str(caddy.root)} if trusting else {}
            return stack.enter_context(Piped(tmp_path / name, *arguments, env=env))

        doubter = launch("Di", "join", "--club", caddy.url, "--name", "Di", trusting=False)
        ann, bob, cy = players = [launch(name, "join", "--club", caddy.url, "--name", name) for name in names]
        doubter.hear("The club's certificate cannot be trusted")
        for player in players:
            player.hear("Play now, 1 of")
            player.press("up", "up", "right", "right", "home", "enter")  # for three
            player.hear("Looking for somebody")
        for player in players:
            player.hear("The club has found you a game with .* and ")
            player.play()
        for interruption in (caddy.reload, lambda: (club.kill(), club.start())):
            ann.read = len(ann.lines)
            for _ in range(4):
                ann.hear("^You roll")
            interruption()
            assert not ann.won
        for player in players:
            player.hear(WON, 120)
            player.hear("The dice were checked, and were fair")
            player.hear("^Play again")
        assert stored(ann.home)[0].plays == stored(bob.home)[0].plays == stored(cy.home)[0].plays
        for player in players:
            for other in range(2):
                player.press("end", "up", "up", "enter", *["down"] * other, "enter", "enter")
                player.hear("^You ask .* to be your friend|are friends")
        for player in players:
            player.press("home", "enter")
        for player in players:
            player.hear("You are .*, against")
            player.press("r")
        for player in players:
            player.hear(r"rolls? \d")
            assert len([line for line in player.lines if line.endswith("are friends.")]) == 2
            assert [line for line in player.lines if re.search("bot play|host|error", line)] == []
    with closing(Database(club.home / "club")) as database:
        assert sorted((row.played, row.won) for row in Records(database).standings()) == [(1, 0), (1, 0), (1, 1)]


def test_the_console_starts_without_anything_of_the_club(tmp_path):
    watch = "import sys; from ludo_audio.cli import main; main([]); print(*sys.modules, file=sys.stderr)"
    loaded = subprocess.run([sys.executable, "-c", watch], input="", capture_output=True, text=True, check=True).stderr
    assert "ludo_audio.ui.app" in loaded
    assert re.findall(r"\S*(?:club|aiohttp|truststore)\S*", loaded) == []
