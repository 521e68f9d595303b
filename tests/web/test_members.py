"""Meeting people from the page: the club's own screens, with no script of their own."""

import re
import ssl
from contextlib import closing

from ludo_audio.network.clubs import new_token
from ludo_audio.table.host import Host
from ludo_audio.table.remote.sealed_host import SealedHost
from tests.club.running import Caddy, free_port
from tests.dispatcher import require
from tests.processes import WON, Piped, stored
from tests.web.rows import unlisted
from tests.web.serving import Served, on_server
from tests.web.walking import CONSOLE_KEYS, Walk, watching

# These lead to what the walk of a visitor's own games covers. Leaving the club would end this one.
ELSEWHERE = {"play", "new-game", "load-game", "statistics", "options", "how-to-play", "at-this-keyboard", "continue"}
ELSEWHERE |= {"rivals", "todays-game"}
ELSEWHERE |= {"rules-and-options", "command-options", "all-commands", "club-leave"}


def become_member(tab, name):
    tab.tap("Become a member")
    tab.type(name)
    tab.hear(f"{name}.*number")
    return tab


def member(tab, name):
    tab.tap("Play with people", "Meet people")
    return become_member(tab, name)


def test_play_now_seats_two_browsers_and_names_and_chat_stay_text(visit):
    ann, bob = member(visit(), "Ann"), member(visit(), "Bob")
    for tab in (ann, bob):
        tab.tap("Players", "2", "Play now")
    ann.until(lambda: ann.move() or bob.move() or any(line.startswith("Bob rolls") for line in ann.lines))
    ann.tap("Chat")
    ann.type("<b>{ $name }</b>")
    assert bob.hear("^Ann.*<b>").endswith("<b>{ $name }</b>")
    assert [line for line in ann.lines + bob.lines if re.search(CONSOLE_KEYS, line)] == []


def test_a_friends_table_has_a_link_that_leads_a_newcomer_to_its_seat(visit, club):
    ann = member(visit(), "Ann")
    ann.tap("Open a table", "Who may come", "Open")
    link = ann.until(lambda: ann.frame["link"]).removeprefix("/#")
    on_server(lambda: club.club.members.set_word("acorn"))
    bob = visit(link=link)
    bob.type("acorn")
    bob.tap("Become a member")
    bob.type("Bob")
    bob.until(lambda: bob.frame["roll"])
    assert {player["name"] for player in bob.frame["players"]} == {"Ann", "You"}

    on_server(lambda: club.club.members.set_word(""))
    cat = visit(link=f"{link.split('-')[0]}-{new_token()[:16]}")
    cat.tap("Become a member")
    cat.type("Cat")
    cat.until(lambda: "Play now" in cat.labels)
    assert not cat.frame["roll"]


def test_a_game_with_people_outlasts_the_visitors_apps_and_the_club(visit, club):
    ann, bob = member(visit(), "Ann"), member(visit(), "Bob")
    for tab in (ann, bob):
        tab.tap("Players", "2", "Play now")
    ann.until(lambda: ann.move() or bob.move() or any(line.startswith("Bob rolls") for line in ann.lines))
    club.stop()
    club.start()
    ann.open().lines.clear()
    bob.open()
    ann.until(lambda: ann.move() or bob.move() or any(line.startswith("Bob rolls") for line in ann.lines))


def test_a_banned_member_gets_no_page(visit, club):
    ann = member(visit(), "Ann")
    members = club.club.members
    on_server(lambda: members.ban(members.called("Ann").number, True))
    ann.close()
    assert ann.open().ended == "The club's owner has banned you."


def test_leaving_the_club_deletes_the_folder_as_the_question_said(visit, club):
    member(visit(), "Bob")
    ann = visit()
    ann.tap("Play", "Roll", "More", "Leave", "Keep")
    member(ann, "Ann").tap("My membership", "Leave the club")
    bobs, anns = club.site.visits
    assert ann.frame["title"].endswith("All your games and statistics on this page are deleted too.")
    ann.tap("Yes")
    assert ann.until(lambda: ann.ended) == "You have left the club, and it has deleted your data."
    assert (anns.exists(), bobs.exists()) == (False, True)
    assert ann.open().labels[:2] == ["Play", "New game"]


def test_a_folder_that_cannot_be_deleted_is_not_said_to_be(visit, monkeypatch):
    ann = member(visit(), "Ann")
    with monkeypatch.context() as patch:
        patch.setattr("shutil.rmtree", lambda *folder, **how: None)
        ann.tap("My membership", "Leave the club", "Yes")
        assert "wait here for 30 days" in ann.until(lambda: ann.ended)
    assert [line for line in (*ann.lines, ann.ended) if "deleted" in line] == []


def test_every_row_of_the_club(visit, club, monkeypatch):
    def to_the_club():
        ann.tap("Play with people", "Meet people")
        ann.until(lambda: "Tables" in ann.labels)

    def to_a_lobby():
        to_the_club()
        ann.tap("Open a table", "Open it")
        ann.until(lambda: "Chat" in ann.labels)

    monkeypatch.setattr("pyperclip.copy", (clipboard := []).append)
    monkeypatch.setattr(SealedHost, "_throw", Host._throw)  # seeded, so that every walk meets the same rows
    monkeypatch.setattr("ludo_audio.club.limits.TABLES_OF_MEMBER", 1000)
    for rate in ("requests", "new_tables", "approaches"):
        monkeypatch.setattr(getattr(club.club.doorman, rate), "spend", lambda who: True)
    member(visit(), "Bob")
    ann = member(visit(), "Ann")
    walk = Walk(ann, club.visit.app, spared=ELSEWHERE)
    with watching(list(club.site.visits)[-1]) as reached:
        walk.through(to_the_club, to_a_lobby)
    assert (reached, clipboard, walk.missed) == ([], [], set())
    assert unlisted(walk.rows) == set(), "list them in rows.py, or keep them from visitors with `grant.rows`"
    assert {"Tables", "Friends", "My membership", "Bob", "Lobby"} <= walk.titles
    assert [text for text in walk.texts | set(ann.lines) if re.search(CONSOLE_KEYS, text)] == []


def test_a_console_and_two_phones_play_to_the_end_through_caddy_with_one_cut_off(tmp_path, unpaced, tabs):
    require("caddy")
    with (
        Caddy(tmp_path / "caddy", port := free_port()) as caddy,
        closing(Served(tmp_path / "club", port, caddy.url)),
    ):
        trusting = ssl.create_default_context(cafile=caddy.root)
        # A tab reads and writes on two threads, and can hang if the late tickets of TLS 1.3 come as it writes.
        trusting.maximum_version = ssl.TLSVersion.TLSv1_2
        bob, cat = (tabs(caddy.url, ssl=trusting) for _ in range(2))
        assert re.fullmatch(r"__Host-ludo-club=\w+; HttpOnly; .*Path=/; SameSite=Strict; Secure", bob.set_cookie)
        member(bob.shorten_games(), "Bob").tap("Open a table", "Players", "3", "Open it")
        member(cat, "Cat").tap("Tables", "At the table", "Take a seat")
        joining = ("join", "--club", caddy.url, "--name", "Ann")
        with Piped(tmp_path / "ann", *joining, env={"SSL_CERT_FILE": str(caddy.root)}) as ann:
            for heard, keys in (("Play now, 1 of", ("down", "enter")), ("At the table", ("enter", "enter"))):
                ann.hear(heard)
                ann.press(*keys)
            ann.play()
            bob.until(lambda: bob.move() or cat.move() or sum("Cat rolls" in line for line in bob.lines) > 2)
            cat.cut()
            bob.until(lambda: bob.move() or any(p["turn"] and p["name"] == "Cat" for p in bob.frame["players"]))
            cat.open()
            while not (bob.over and cat.over):
                said = len(bob.lines)
                bob.until(lambda said=said: bob.move() or cat.move() or len(bob.lines) > said or cat.over)
            ann.hear(WON)
        rolls = [int(die) for line in bob.lines for die in re.findall(r"^(?:You roll|\w+ rolls) (\d)", line)]
        assert rolls == [play.roll for play in stored(ann.home)[0].plays]
        bob.hear("The dice were checked")
