"""The ladder, as a player meets it."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from ludo_audio.bots import RIVALS
from ludo_audio.game.match import Match
from ludo_audio.game.record import Handover
from ludo_audio.narration.cues import Sound
from ludo_audio.storage.exchange import read_game, write_game
from ludo_audio.table.remote.wire import game_from_host, update_message
from ludo_audio.table.requests import HandOver, TakeBack
from ludo_audio.table.updates import Began
from ludo_audio.text.words import Refusal
from tests.ladder.games import decided, finish, record, standing

pytestmark = pytest.mark.usefixtures("fair_die")
UNTOUCHED = [("squirrel", 0, 0, False)]


@pytest.fixture
def player(launch):
    return launch(name="Ann", menus="short")


def begin(player):
    player.choose("Rivals")
    return player.hear("enter")


def test_the_first_match_introduces_its_rival_with_a_motif_and_is_quick_whatever_the_options(launch):
    player = launch(name="Ann", menus="short", preset="classic", max_sixes=1, entry="any")
    assert player.choose("Rivals") == "Rivals. Squirrel, next to beat, 1 of 10"
    said = player.hear("enter")
    assert said.startswith("Squirrel rushes every token out")
    assert "two games win the match. You are Red, against Squirrel. Your turn." in said
    assert ((Sound.SQUIRREL,), 0.0) in player.speakers.played
    assert (player.table.game.rules.tokens_to_win, player.table.game.rules.max_sixes) == (2, 3)


def test_a_whole_game_by_its_keys_counts_in_the_match(player):
    begin(player)
    player.play_to_the_end()
    won = player.table.state.winner == 0
    assert standing(player.games) == [("squirrel", won, not won, False)]
    assert any(line.startswith("Squirrel rolls") for line in player.lines)
    assert not any("Yellow" in line for line in player.lines)


def test_two_wins_open_the_next_rung_and_each_loss_brings_one_tip(player):
    begin(player)
    said = finish(player, won=False)
    assert [line for line in said if line.startswith("Coach's tip: Squirrel guards nothing")]
    assert "Next game, 1 of 4" in said
    assert player.press("enter")[0] == "You are Red, against Squirrel. Games won: Squirrel 1, You 0."
    assert player.table.game.first == 1
    assert not [line for line in finish(player, won=True) if "tip" in line or "match" in line or "level" in line]
    player.press("enter")
    assert {"You win the match!", "Next rival, Penguin, 1 of 4"} <= {*finish(player, won=True)}
    assert player.hear("enter").startswith("Penguin hates")
    assert standing(player.games) == [("squirrel", 0, 0, True), ("penguin", 0, 0, False)]


def test_a_lost_match_starts_again_and_a_lost_return_match_takes_nothing_away(player):
    record(player.games, "Ann", "squirrel", True, True)
    record(player.games, "Ann", "squirrel", False)
    player.choose("Rivals")
    assert player.hear("up").startswith("Squirrel, match in progress: You 0, Squirrel 1")
    player.press("enter")
    said = finish(player, won=False)
    assert {"Squirrel wins the match.", "New match, 1 of 4"} <= {*said}
    assert said[said.index("Squirrel wins the match.") - 1].startswith("Games won")  # before the story
    assert sum(line.startswith("Coach's tip: Squirrel spreads") for line in said) == 1
    assert standing(player.games) == [("squirrel", 0, 0, True), ("penguin", 0, 0, False)]
    assert player.press("enter")[0] == "You are Red, against Squirrel."  # who needs no second introduction


def test_a_locked_rung_leads_to_the_open_one(player):
    player.choose("Rivals")
    assert player.choose("Wolf") == "That rival is still locked. Your next is Squirrel. Press Enter to play."
    assert player.hear("enter").startswith("Squirrel rushes")


def test_the_top_of_the_ladder(player):
    for rival in RIVALS[:-1]:
        record(player.games, "Ann", rival, True, True)
    record(player.games, "Ann", "eagle", True)
    begin(player)
    assert "You win the match! You have beaten all eight rivals." in finish(player, won=True)
    assert "summit" in player.games.badges.earned("Ann")
    assert player.hear("enter").startswith("You are Red, against Eagle.")


def test_the_ladder_returns_to_a_game_that_was_left_and_does_not_deal_another(player):
    begin(player)
    player.press("r")
    game = player.table.game
    player.press("q", "enter")
    assert begin(player).startswith("Game resumed. You are Red, against Squirrel.")
    assert (player.table.game.id, player.table.game.plays) == (game.id, game.plays)


def test_continue_goes_on_between_games_unless_another_game_was_played_since(player, launch):
    player.play(dice=[3])
    player.press("q", "enter")
    record(player.games, "Ann", "squirrel", True)
    again = launch(menus="short")
    assert again.hear("enter").startswith("You are Red, against Squirrel. Games won: You 1, Squirrel 0.")
    again.press("q", "enter")
    again.games.delete(again.games.latest())
    assert standing(again.games) == [("squirrel", 1, 0, False)]
    again.play("Ann,bot:careful")
    again.press("q", "enter", "enter")
    assert again.table.game.seats[1].bot == "careful"


def test_giving_up_loses_one_game_but_not_before_the_first_roll(player):
    begin(player)
    assert "tip" not in player.hear("q", "down", "enter")
    assert standing(player.games) == UNTOUCHED
    begin(player)
    player.press("r")
    assert player.hear("q", "down", "enter").startswith("Game given up. Coach's tip: ")
    assert standing(player.games) == [("squirrel", 0, 1, False)]


def test_nothing_is_taken_back_and_no_seat_changes_hands_also_after_continue(player):
    begin(player)
    player.press("r", "q", "enter", "enter")
    assert player.hear("u").startswith("That is not allowed in a match. Press")
    for request in (TakeBack(0), HandOver(1, "Bob"), HandOver(0)):
        with pytest.raises(Refusal):
            player.screen.table.send(request)


def test_a_named_save_is_practice(player):
    begin(player)
    assert "does not count in the match" in player.hear("ctrl-s", "enter")
    games = player.games
    games.add(decided(games.load(games.named("Roll 0")), won=True))
    assert (standing(games), games.statistics()) == (UNTOUCHED, [])
    finish(player, won=True)
    assert standing(games) == [("squirrel", 1, 0, False)]


def test_only_the_ladders_own_games_count_and_each_once(player, tmp_path):
    games, game = player.games, decided(Match("Ann", "squirrel", 1, 0).next_game(), won=True)
    write_game(game, tmp_path / "game.json")
    text = (tmp_path / "game.json").read_text()
    assert "match" not in text
    (tmp_path / "game.json").write_text(text.replace('"id"', '"match": true, "wins": [1, 0], "id"'))
    others = [
        read_game(tmp_path / "game.json"),
        game_from_host(json.loads(json.dumps(update_message(Began(game), 0))))[0],
        replace(game, counts=False, dice=(6,)),
        replace(game, match=False),
        replace(game, handovers=(Handover(1, "Bob", 3),)),
    ]
    for number, other in enumerate(others):
        games.add(replace(other, id=str(number)))
    record(games, "Ann", "penguin", True, True)
    assert standing(games) == UNTOUCHED
    [slot] = record(games, "Ann", "squirrel", False)
    games.add(decided(games.load(slot), won=True))
    assert standing(games) == [("squirrel", 0, 1, False)]


def test_each_person_has_a_ladder_and_it_outlasts_a_reset(player):
    record(player.games, "Bob", "squirrel", True, True)
    player.games.reset_statistics()
    assert player.choose("Rivals") == "Rivals. Penguin, next to beat, 2 of 10"
    player.choose("Whose ladder")
    assert player.type("Ann") == "Ann's rivals. Squirrel, next to beat, 1 of 10"
    player.press("enter")
    assert player.table.game.seats[0].name == "Ann"


def test_a_game_that_will_not_replay_does_not_bar_the_ladder(player):
    record(player.games, "Ann", "squirrel", True)
    begin(player)
    player.press("q", "enter")
    with closing(sqlite3.connect(player.parts.folder / "games.sqlite3")) as connection, connection:
        connection.execute("UPDATE games SET plays = '99' WHERE NOT ended")
    assert begin(player).startswith("You are Red, against Squirrel. Games won: You 1, Squirrel 0.")


def test_a_match_goes_on_while_nothing_can_be_stored(tmp_path, launch):
    (tmp_path / "home/games.sqlite3").mkdir(parents=True)
    player = launch(name="Ann", menus="short")
    player.choose("Rivals")
    player.choose("Squirrel")
    player.play_to_the_end()
    player.press("enter")
    assert sum(player.table.game.wins) == 1


def test_learning_the_sounds_has_no_motifs(player):
    player.choose("How to play")
    player.choose("Learn the sounds")
    player.speakers.played.clear()
    assert len(player.rows()) > 10
    assert not [sounds for sounds, _ in player.speakers.played if sounds[0].value.startswith("rivals/")]
