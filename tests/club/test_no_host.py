"""A club has no host, so a member never hears of one."""

import pytest

from ludo_audio.table.remote.wire import seals_of
from tests.club.bench import STANDARD


def line_to(bench, number):
    (table,) = bench.club.tables._live.values()
    return table, table._list.with_id(str(number)).connection


def test_somebody_who_is_removed_hears_so(bench):
    ann, bob = bench.device("Ann"), bench.enter("Bob")
    anns = ann.sit(ann.open(players=3))
    bob.pick("Tables", "At the table", "Take a seat")
    anns.send("remove", member=2)
    assert bob.heard("You were removed from the table")
    assert not bob.heard("host")


def test_the_help_for_people_says_what_a_member_can_do(bench):
    ann = bench.enter("Ann")
    ann.pick("Open a table", "Open it now")

    def helps():
        return " ".join(map(ann.messages.text, ann.screens.top.help()))

    ann.parts.devices.keys.keys["people"] = ("z",)
    ann.go_to("People")
    heard = [helps()]
    ann.pick("Start now")
    heard.append(helps())
    ann.press("escape")
    ann.go_to("People")
    heard.append(helps())
    assert [("block or report" in text, "host" in text) for text in heard] == [(True, False)] * 3


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ({"type": "played"}, "The club sent something that the game cannot read"),
        ({"type": "played", "revision": 1, "steps": [{"roll": 2}]}, "The club played your seat"),
        ({"type": "gathering", "rules": STANDARD["rules"] | {"later": 1}}, "The club has another version"),
        ({"type": "refused", "why": "later"}, "The club does not allow that"),
    ],
)
def test_what_a_club_should_not_send_is_laid_at_the_clubs_door(bench, message, words):
    ann, _ = bench.pair()
    line_to(bench, 1)[1].send(message)
    bench.wait(1)
    assert ann.heard(words)
    assert not ann.heard("host")


def test_dice_that_the_club_does_not_open_are_the_clubs(bench, monkeypatch):
    ann, bob = bench.enter("Ann", tokens_to_win=1, entry="any"), bench.enter("Bob")
    ann.pick("Open a table", "Open it now")
    bob.pick("Tables", "At the table", "Take a seat")
    monkeypatch.setattr("ludo_audio.table.remote.wire.seals_of", lambda g: {} if g.seals[-1].secret else seals_of(g))
    bench.play(ann, bob)
    assert bob.heard("the club did not open them as promised")


def test_leaving_the_club_at_another_device_ends_the_stay_at_a_table(bench):
    ann, _ = bench.pair()
    bench.device(token=ann.parts.club.visit._token).ask("leave")
    bench.wait(1)
    assert ann.heard("That table is not open to you")
    assert not ann.at_table
    assert not ann.heard("host")
