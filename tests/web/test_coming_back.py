"""A lost line, a reload, a second tab, a rest and a restart lose nothing."""

import os
import time

from ludo_audio.ui.web import folders, limits
from tests.dispatcher import wait_for
from tests.web.serving import on_server


def playing(tab, dice):
    dice[:] = [6, 3, 2]
    tab.tap("Play", "Roll", "Roll")
    tab.hear("Green rolls 2")
    tab.hear("Your turn")
    return tab.settle()


def places(tab):
    return [token["at"] for token in tab.frame["tokens"]]


def test_a_reload_says_whose_turn_it_is_and_nothing_twice(visit, dice):
    tab = playing(visit(), dice)
    before, tab.lines = places(tab), []
    tab.close()
    tab.open().settle()
    assert (places(tab), tab.lines) == (before, ["Your turn to roll."])
    assert [line[:12] for line in tab.history] == ["You roll 6. ", "You roll 3. ", "Green rolls "]


def test_lines_that_never_arrived_are_said_again(visit, club, dice):
    tab = playing(visit(), dice)
    dice[:], tab.lines = [4, 5], []
    tab.send(type="press", button="roll", seen=tab.frame["seen"], text="")
    wait_for(lambda: not dice and club.visit.app.screens.top.listener.your_turn)
    tab.cut()
    tab.open().until(lambda: len(tab.lines) == 3)
    assert [line[:13] for line in tab.lines] == ["You roll 4. T", "Green rolls 5", "Your turn to "]


def test_much_that_a_hidden_page_missed_is_summed_up(visit, dice):
    tab = playing(visit(), dice)
    dice[:] = [1, 2] * 4
    tab.until(lambda: not dice or tab.move())
    tab.until(lambda: tab.frame["roll"]["ready"])
    tab.send(type="shown", heard=0)
    assert "Green" in tab.hear("^While you were away")


def test_a_choice_is_asked_again(visit, dice):
    tab = playing(visit(), dice)
    dice[:] = [6]
    tab.tap("Roll")
    tab.hear("Which token")
    tab.cut()
    tab.open().hear("Which token")
    assert len(tab.choices) == 2


def test_the_game_does_not_roll_for_somebody_who_is_away(visit, club, dice):
    tab = playing(visit(), dice)
    tab.close()
    wait_for(lambda: club.visit.window is None)
    app = club.visit.app
    on_server(lambda: app.parts.settings.set("auto_roll", "always") or app.tick())
    assert len(app.screens.top.listener.game.plays) == 3


def test_a_second_tab_takes_the_game_and_the_first_can_take_it_back(visit, club, dice):
    first = playing(visit(), dice)
    second = visit(cookie=first.cookie)
    assert first.until(lambda: first.ended) == "The game has moved to another tab."
    assert places(second) == places(first.open())
    assert second.until(lambda: second.ended)
    assert len(club.site.visits) == 1


def test_a_tab_out_of_sight_comes_back_but_takes_the_game_from_no_other(visit, dice):
    first = playing(visit(), dice)
    half_open = first.socket
    assert first.open(hidden=True).ended is None
    half_open.close()
    first.cut()
    second = visit(cookie=first.cookie)
    assert first.open(hidden=True).ended == "The game has moved to another tab."
    assert second.settle().ended is None


def test_an_idle_app_is_let_go_and_a_new_one_sits_down_again(visit, club, dice, monkeypatch):
    tab, absent = playing(visit(), dice), visit()
    before = places(tab)
    absent.close()
    wait_for(lambda: club.visit.window is None)
    monkeypatch.setattr(limits, "ABSENT_SECONDS", -1)
    on_server(club.site.let_idle_go)
    assert len(club.site.visits) == 1
    monkeypatch.setattr(limits, "IDLE_SECONDS", -1)
    on_server(club.site.let_idle_go)
    assert (club.site.visits, tab.until(lambda: tab.ended)) == ({}, "The page is resting.")
    assert places(tab.open()) == before


def test_after_a_restart_the_page_is_where_it_was(visit, club, dice):
    tab, left = playing(visit(), dice), visit()
    left.tap("Play", "Roll", "More", "Leave", "Keep")
    before = places(tab)
    club.stop()
    assert tab.until(lambda: tab.closed)
    assert tab.ended is None, "so that it tries again by itself"
    club.start()
    assert places(tab.open()) == before
    assert left.open().labels[:2] == ["Play", "Continue"]


def test_games_wait_for_the_stated_time(visit, club, dice):
    old, recent = playing(visit(), dice), playing(visit(), dice)
    first, second = club.site.visits
    club.stop()
    for folder, days in ((first, limits.KEPT_DAYS + 1), (second, limits.KEPT_DAYS - 1)):
        os.utime(folder / "admission", (time.time() - days * 86400,) * 2)
    club.start()
    wait_for(lambda: not first.exists())
    assert folders.was_at_table(second)
    assert (old.open().labels[:2], recent.open().labels[0]) == (["Play", "New game"], "Roll")
