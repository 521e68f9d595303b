"""Meeting people from the page: the club's own screens, with no script of their own."""

import re

from ludo_audio.network.clubs import new_token
from tests.web.serving import on_server
from tests.web.walking import CONSOLE_KEYS, Walk, watching

# These lead to what the walk of a visitor's own games covers. Leaving the club would end this one.
ELSEWHERE = {"play", "new-game", "load-game", "statistics", "options", "how-to-play", "at-this-keyboard", "continue"}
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


def test_every_row_of_the_club(visit, club, monkeypatch):
    def to_the_club():
        ann.tap("Play with people", "Meet people")
        ann.until(lambda: "Tables" in ann.labels)

    monkeypatch.setattr("pyperclip.copy", (clipboard := []).append)
    for rate in ("requests", "new_tables", "approaches"):
        monkeypatch.setattr(getattr(club.club.doorman, rate), "spend", lambda who: True)
    member(visit(), "Bob")
    ann = member(visit(), "Ann")
    walk = Walk(ann, club.visit.app, spared=ELSEWHERE)
    with watching(list(club.site.visits)[-1]) as reached:
        walk.through(to_the_club)
    assert (reached, clipboard, walk.unpressed) == ([], [], set())
    assert {"Tables", "Friends", "My membership", "Bob", "Lobby"} <= walk.titles
    assert [text for text in walk.texts | set(ann.lines) if re.search(CONSOLE_KEYS, text)] == []
