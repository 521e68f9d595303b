"""What the server refuses, and that the others notice nothing."""

import gzip
import http.client
import json
import re
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from ludo_audio import coach
from ludo_audio.club.limits import Rate
from ludo_audio.narration.cues import MUSIC, Sound
from ludo_audio.ui.web import limits
from ludo_audio.ui.web.files import STATIC
from tests.web.serving import LIMIT, on_server
from tests.web.test_playing import at_choice

FULL = "There is no room for another player just now. Try again later."


def get(club, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", club.port, timeout=LIMIT)
    connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def test_the_page_has_a_strict_policy_and_costs_the_server_nothing(club):
    page = get(club, "/", Accept_Language="ar")
    assert '<html lang="ar" dir="rtl">' in page.body.decode()
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert set(re.findall(r"'[^']*'|\S*[:*]\S*", policy)) == {"'none'", "'self'", "'script'"}
    assert get(club, "/", Accept_Language="ar", If_None_Match=page.headers["ETag"]).status == 304
    assert not (club.folder / "visitors").exists()


def test_all_of_the_page_is_under_150_kb_even_unpacked(club):
    names = [file.name for file in STATIC.iterdir() if file.suffix in (".js", ".css", ".svg")]
    bodies = [get(club, path, Accept_Encoding="gzip").body for path in ("/", *(f"/page/{name}" for name in names))]
    assert 20_000 < sum(len(gzip.decompress(body)) for body in bodies) < 100_000  # the rest is for the socket


def test_every_sound_is_served_and_one_also_as_mp3(club):
    assert {get(club, f"/page/sounds/{name}").body[:4] for name in (MUSIC, *(s.value for s in Sound))} == {b"OggS"}
    assert get(club, f"/page/sounds/{Sound.ROLL.value}.mp3").body[0] == 0xFF


@pytest.mark.parametrize(
    "path",
    ["/page/../site.py", "/page/..%2Fsite.py", "/page/index.html", "/page/sounds/../pyproject.toml"],
)
def test_no_file_is_reached_by_name(club, path):
    assert get(club, path).status == 404


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", None])
def test_a_foreign_origin_is_refused(visit, origin):
    with pytest.raises(InvalidStatus, match="403"):
        visit(origin=origin)


def test_the_cookie_is_out_of_a_scripts_reach_and_is_the_only_way_to_a_visitors_games(visit, club):
    tab = visit()
    assert re.fullmatch(r"ludo-club=[0-9a-f]{64}; HttpOnly; Max-Age=\d+; Path=/; SameSite=Strict", tab.set_cookie)
    tab.tap("Play", "Roll")
    (folder,) = club.site.visits
    assert tab.cookie.split("=")[1] not in str(folder)
    for cookie in ("", f"ludo-club={folder.name}", f"ludo-club=../{folder.name}"):
        assert visit(cookie=cookie).labels[:2] == ["Play", "New game"]


def test_a_closed_club_asks_for_its_word_first_and_once(visit, club):
    on_server(lambda: club.club.members.set_word("acorn"))
    tab = visit()
    assert (tab.frame["title"], tab.labels) == ("Type the club's word", ["OK"])
    assert tab.type("oak")[0].startswith("That is not it")
    assert (club.site.visits, (club.folder / "visitors").exists()) == ({}, False)
    tab.type("Acorn")
    tab.until(lambda: tab.labels[0] == "Play")
    tab.close()
    assert tab.open().labels[0] == "Play"


def test_guesses_at_the_word_run_out(visit, club, monkeypatch):
    monkeypatch.setattr(club.club.doorman._guesses, "_rate", Rate(2, 1e-6))
    on_server(lambda: club.club.members.set_word("acorn"))
    tab = visit()
    for word in ("one", "two", "acorn"):
        tab.type(word)
    assert tab.until(lambda: tab.ended) == "Too many wrong tries. Wait a minute."


@pytest.mark.parametrize("limit", ["PAGES", "PAGES_FROM_ADDRESS", "APPS", "FOLDERS", "FREE_DISK"])
def test_past_a_limit_the_newcomer_is_told_and_the_others_play_on(visit, monkeypatch, limit):
    tab = visit()
    monkeypatch.setattr(limits, limit, 1 << 60 if limit == "FREE_DISK" else 1)
    assert visit().ended == FULL
    assert tab.tap("Play", "Roll")[0].startswith("You roll")


def test_one_address_brings_only_so_many_newcomers(visit, club, monkeypatch):
    monkeypatch.setattr(club.site._newcomers, "_rate", Rate(1, 1e-6))
    tab = visit()
    assert visit().ended == FULL
    assert visit(cookie=tab.cookie).labels[0] == "Play"


def test_a_page_that_sends_too_much_is_told_so(visit, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", Rate(10, 0))
    tab = visit()
    for _ in range(10):
        tab.send(type="ping")
    assert tab.until(lambda: tab.ended).startswith("That was too much")


@pytest.mark.parametrize("junk", ["", "[]", "{", "[" * 2000, "x" * 5000, '{"type":"key","key":"\\ud800"}', b"\xff"])
def test_junk_closes_only_its_own_socket(visit, junk):
    tab = visit()
    tab.socket.send(junk)
    tab.until(lambda: tab.closed)
    assert tab.open().labels[0] == "Play"


def test_no_message_is_an_error_on_the_server(visit, dice):
    tab = at_choice(visit(), dice)
    anything = st.none() | st.booleans() | st.integers() | st.text(max_size=3) | st.lists(st.integers(), max_size=1)
    fields = {
        **dict.fromkeys(("number", "heard", "seen"), st.integers() | anything),
        **dict.fromkeys(("on", "spoken"), st.booleans() | anything),
        **dict.fromkeys(("key", "text"), st.characters(codec="utf-8") | anything),
        "button": st.sampled_from(["roll", "more", "chat", "token-9"]) | anything,
        "type": st.sampled_from(["press", "key", "spoke", "voice", "shown", "hello", "other"]),
    }

    @settings(max_examples=40)
    @given(st.fixed_dictionaries(fields))
    def send(message):
        try:
            tab.socket.send(json.dumps(message))
        except ConnectionClosed:
            tab.closed = True
        if tab.settle().closed:
            tab.open()

    send()
    assert tab.labels


def test_only_the_latest_games_are_kept_and_a_folder_has_a_size(visit, club, monkeypatch):
    monkeypatch.setattr(limits, "KEPT_GAMES", 2)
    tab = visit()
    for _ in range(4):
        tab.tap("Play", "Roll", "More", "Leave", "Keep")
    tab.tap("Load game")
    assert len(tab.frame["rows"]) == 2
    monkeypatch.setattr(limits, "FOLDER", 1000)
    tab.tap("Back")
    assert "more room" in tab.until(lambda: tab.ended)


def test_one_persons_review_holds_up_nobodys_roll(visit, dice, monkeypatch):
    began, may_end, review = threading.Event(), threading.Event(), coach.review

    def slow_review(*game):
        began.set()
        may_end.wait(LIMIT)
        return review(*game)

    monkeypatch.setattr(coach, "review", slow_review)
    studious, other = at_choice(visit(), dice), visit()
    studious.tap("More", "Leave", "Keep", "Load game", "You and", "Review")
    assert began.wait(LIMIT)
    dice[:] = [1, 2]
    other.tap("Play", "Roll")
    other.hear("Green rolls 2")
    may_end.set()
    studious.until(lambda: studious.frame["title"] == "Review")


def test_the_coachs_time_is_limited_for_each_visitor(visit, dice, monkeypatch):
    monkeypatch.setattr(limits, "COACH_SECONDS", 0)
    monkeypatch.setattr(limits, "COACH_SHARE", 1e-9)
    monkeypatch.setattr("ludo_audio.ui.web.thinking._timed", lambda work: work() or 1.0)
    greedy, other = at_choice(visit(), dice), at_choice(visit(), dice)
    greedy.key("o")
    greedy.hear("percent|%")
    assert greedy.key("o")[0].startswith("The coach needs a short rest")
    other.key("o")
    other.hear("percent|%")
