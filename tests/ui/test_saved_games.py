from dataclasses import replace

from ludo_audio.storage.exchange import read_game
from tests.harness import Voice


def test_continue_comes_back_to_the_same_choice(launch):
    player = launch()
    player.play(dice=[6, 6, 2, 1])
    choice = player.press("r", "r")
    again = launch()
    assert again.opening == ["Main menu. Continue, 1 of 12"]
    assert again.press("enter") == [
        "Game resumed. You are Red, against Green. You lead by 1 step. None finished.",
        "Your turn.",
        *choice,
    ]
    assert again.press("2", "r")[0] == "You roll 2. Token 1 to 3."


def test_a_seeded_game_goes_on_as_if_it_had_never_stopped(launch):
    whole, broken = launch(), launch()
    whole.play("Ann,bot:random", dice=[6], seed=9)
    whole.press(*["enter"] * 40)
    broken.play("Ann,bot:random", dice=[6], seed=9)
    broken.press(*["enter"] * 20)
    resumed = launch()
    resumed.press(*["enter"] * 21)
    assert resumed.table.game.plays == whole.table.game.plays


def test_each_roll_is_stored_before_it_is_announced(launch):
    player, onlooker, stored = launch(), launch().games, []
    player.play(dice=[6, 3, 2])
    player.queue.show = lambda text, kind: stored.append(len(onlooker.load(onlooker.latest()).plays))
    player.press("r", "r")
    assert stored == [1, 3, 3, 3]


def test_a_named_save_is_not_changed_by_later_play_and_can_be_renamed_exported_and_deleted(launch, tmp_path):
    player = launch()
    player.play(dice=[6, 3, 2])
    player.press("r", "ctrl-s")
    assert player.type("a/b") == "Saved as a/b. Roll die, R, 1 of 2"
    player.press("r", "q", "enter")
    player.choose("Load game")
    assert player.hear("down") == "a/b, Ann and Green (Simple bot), 1 roll, 0 finished, just now, 2 of 2"
    player.press("enter")
    assert player.choose("Export").startswith("Exported to ")
    assert len(read_game(*(tmp_path / "home" / "exports").iterdir()).plays) == 1
    player.choose("Rename")
    assert player.type("Z").startswith("Renamed. Load game. Z, Ann")
    player.press("enter")
    assert player.choose("Delete") == "Delete the game Z for good? No, 1 of 2"
    player.press("enter")
    assert len(player.games.listing(False, 99)) == 2
    assert player.hear("enter", "down", "enter").startswith("Deleted. Load game. Ann and Green (Simple bot), 3 rolls")


def test_giving_up_is_a_loss_and_resetting_asks_first(launch):
    player = launch()
    player.play()
    player.press("r", "q")
    assert player.choose("Give up") == "Game given up. Main menu. New game, 1 of 11"
    assert player.choose("Statistics").startswith("Statistics. Ann against 1 opponent: won 0 of 1, streak 0")
    assert player.hear("down").startswith("The die, in ")
    assert player.choose("Reset") == "Reset all statistics for good? No, 1 of 2"
    assert player.hear("down", "enter") == "Statistics reset. Statistics. No games counted yet, 1 of 1"


def test_a_game_counts_once_with_its_playing_time_and_set_dice_never(launch):
    player = launch(preset="quick", tokens_to_win=1)
    player.play("Ann,Bob", seed=1)
    player.play_to_the_end()
    assert player.games.statistics() == []
    player.play("Ann,Bob")
    player.now += 86400  # a night's break
    player.press("r", "ctrl-s", "enter")
    player.now += 10
    player.play_to_the_end()
    player.press("q")
    player.choose("Load game")
    player.press("enter", "enter")
    player.play_to_the_end()
    records = player.games.statistics()
    assert [record.played for record in records] == [1, 1]
    assert [record.best_seconds for record in records if record.won] == [130]


def test_two_copies_cannot_both_advance_one_game(launch):
    first = launch()
    first.play(dice=[6, 3, 2])
    second = launch()
    second.press("enter")
    first.press("r")
    assert second.hear("r").startswith("You have left the table. This game was played on")
    assert second.hear("home") == "Continue, 1 of 12"


def test_a_long_list_comes_a_page_at_a_time(launch):
    player = launch()
    for _ in range(25):
        player.play()
    player.press("q", "enter")
    player.choose("Load game")
    assert player.hear("end") == "Older games, 21 of 21"
    assert player.hear("enter").endswith("21 of 25")


def test_an_imported_games_id_is_no_path_and_renaming_offers_its_own_roll(launch, tmp_path):
    player = launch()
    player.play(dice=[6, 3, 2])
    player.press("r", "r")
    game = replace(player.table.game, id="/../a:b")
    player.press("q", "enter")
    player.games.add(game)
    player.choose("Load game")
    player.press("enter")
    assert player.choose("Export").startswith("Exported to ")
    assert [file.name for file in (tmp_path / "home" / "exports").iterdir()] == ["ludo-ab-roll-3.json"]
    assert player.choose("Rename").endswith("Enter for Roll 3.")


def test_resuming_tells_what_was_stored_but_not_yet_heard(launch):
    player = launch(voice=Voice())
    player.play("Ann,bot:simple,bot:simple", dice=[1, 6, 2, 3])
    player.listen()
    player.press("r")
    assert player.listen(2) == ["You roll 1, no move.", "Blue rolls 6, enters."]
    player.press("ctrl-c")
    assert launch().press("enter")[1:] == ["Blue rolls 2, at 16.", "Green rolls 3, no move.", "Your turn."]
    assert launch().press("enter")[1:] == ["Your turn.", "Roll die, R, 1 of 2"]


def test_a_win_that_was_not_heard_is_told_on_coming_back(launch):
    player = launch(voice=Voice())
    player.play("bot:simple,bot:simple", seed=1)
    assert player.screen.table.state.winner is not None
    assert player.hear("ctrl-c") == "Game kept. Goodbye."
    assert " wins. Game over." in launch().hear("enter")
    assert launch().opening[0].startswith("Main menu. New game")
