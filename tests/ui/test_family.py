"""What a family at one keyboard needs: taking back, changing seats, playing on and playing again."""

import json
from dataclasses import replace

import pytest

from ludo_audio.game import seating
from ludo_audio.game.record import Play
from ludo_audio.rules import PRESETS, Rules
from ludo_audio.storage.exchange import read_game, write_game
from tests.harness import Voice, seats


def records(player):
    return {record.name: (record.played, record.won, record.assisted) for record in player.games.statistics()}


def until_a_choice(player):
    while not player.table.choosing:
        player.press("r")


@pytest.mark.parametrize("seed", [None, 5])
def test_taking_back_keeps_the_roll_and_buys_no_new_dice_even_across_a_restart(launch, seed):
    player = launch()
    player.play("Ann,bot:simple,bot:simple", dice=[6, 3, 1, 1, 6, 2], seed=seed)
    assert player.hear("u").startswith("Only a choice can be taken back")
    player.press(*"rrr2r1")
    before = [play.roll for play in player.screen.table.game.plays]
    assert len(before) > 7
    assert player.press("u")[:3] == ["Taken back.", "Your turn.", "You roll 2."]
    assert player.table.game.plays[5:] == (Play(2),)
    assert player.table.game.next_dice == ()  # a listener never sees them
    again = launch()
    again.press("enter", "2")
    game = again.screen.table.game
    assert ([play.roll for play in game.plays], game.plays[5].token, game.assisted) == (before, 2, {0})


def test_a_choice_cannot_be_taken_back_once_the_next_person_has_rolled(launch):
    player = launch()
    player.play("Ann,Bob", dice=[6, 3, 1, 6, 2, 1])
    player.press(*"rrrr2r1")
    assert player.press("u")[0] == "Taken back."
    assert player.hear("1", "r", "u").startswith("Only a choice")


def test_taking_back_while_the_bots_are_being_told_drops_what_is_undone(launch):
    player = launch(voice=Voice())
    player.play(dice=[6, 3, 1, 6, 2, 3])
    for key in "rrr2r":
        player.listen()
        player.press(key)
    player.listen()
    player.press("1", "u")
    heard = player.listen()
    assert (heard[0], any("Green" in line for line in heard)) == ("Taken back.", False)


def test_one_person_gives_up_and_another_takes_over_a_bot(launch):
    player = launch(tokens_to_win=1)
    player.play("Ann,Bob,bot:simple")
    player.press("r", "q")
    assert player.choose("Give up") == "Who gives up. Ann, 1 of 3"
    assert player.press("down", "enter")[0] == "Bob has left, and a bot plays Blue."
    assert records(player) == {"Bob": (1, 0, 0)}
    player.press("escape", "end", "enter")
    assert player.choose("Take over a bot").startswith("Take over a bot's seat. Blue (Careful bot)")
    player.press("down", "enter")
    assert player.type("ann").startswith("Two people cannot both be called")
    assert player.hear(*["backspace"] * 3, *"Cy", "enter").startswith("Cy plays Green from now on.")
    again = launch()
    again.press("enter")
    assert again.hear("w") == "Ann (Red), Blue (Careful bot), Cy (Green)."
    again.play_to_the_end()
    assert records(again) == {"Ann": (1, int(again.table.state.winner == 0), 0), "Bob": (1, 0, 0)}


def test_everyone_can_still_give_up_together(launch):
    player = launch()
    player.play("Ann,Bob")
    assert player.hear("r", "q", "down", "enter", "end", "enter").startswith("Game given up.")
    assert records(player) == {"Ann": (1, 0, 0), "Bob": (1, 0, 0)}


def test_a_hint_marks_only_the_game_of_whoever_asked(launch):
    player = launch(entry="any")
    player.play("Ann,Bob")
    until_a_choice(player)
    helped = player.table.game.seats[player.table.state.turn].name
    player.press("h", "h", "q", "down", "enter", "end", "enter")
    assert {name for name, (_, _, assisted) in records(player).items() if assisted} == {helped}


def test_the_others_play_on_for_second_and_third_place_and_the_win_counts_once(launch, tmp_path):
    player = launch(preset="quick", tokens_to_win=1)
    player.play("Ann,Bob,Cy,Di")
    player.play_to_the_end()
    counted = records(player)
    assert sorted(counted.values()) == [(1, 0, 0)] * 3 + [(1, 1, 0)]
    winners = [player.table.state.winner]
    assert player.choose("Play on for second").startswith("Playing on for second place.")
    player = launch()
    player.press("enter")
    player.play_to_the_end()
    assert any(line.endswith("takes second place.") for line in player.lines)
    assert [line.endswith(" to go.") for line in player.lines if line.startswith(("Third:", "Fourth:"))] == [True] * 2
    winners.append(player.table.state.winner)
    player.choose("Play on for third")
    player.play_to_the_end()
    assert len({*winners, player.table.state.winner}) == 3
    assert "Play on" not in player.hear("home", "down", "down")
    (summary,) = player.games.listing(True, 9)
    assert (records(player), summary.winner, player.games.latest()) == (counted, winners[0], None)
    write_game(game := player.games.load(summary.slot), tmp_path / "game.json")
    assert read_game(tmp_path / "game.json").placed == game.placed == tuple(winners)
    assert json.loads((tmp_path / "game.json").read_text())["version"] == 2
    player.press("home", "enter")
    assert player.table.game.wins == tuple(int(seat == winners[0]) for seat in range(4))


def test_play_again_keeps_the_score_and_the_next_seat_begins(launch):
    player, won = launch(preset="quick", tokens_to_win=1), [0, 0]
    player.play("Ann,Bob")
    for begins in ("Bob", "Ann", "Bob"):
        player.play_to_the_end()
        won[player.table.state.winner] += 1
        said = player.press("enter")
        assert f"Ann {won[0]}" in said[0]
        assert (f"Bob {won[1]}" in said[0], said[1]) == (True, f"{begins}'s turn.")
    assert launch().press("enter")[1] == "Bob's turn."


def test_both_partners_win(launch):
    player = launch(preset="quick", teams=True, tokens_to_win=1)
    assert "Teams need four players, not 2" in player.hear("enter", "enter")
    player.play("Ann,Bob,Cy,Di")
    player.play_to_the_end()
    won = {record.name: record.won for record in player.games.statistics() if record.opponents == 2}
    assert won["Ann"] == won["Cy"] != won["Bob"] == won["Di"]
    player.press("enter")
    assert player.table.game.wins == tuple(won[name] for name in ("Ann", "Bob", "Cy", "Di"))


def test_a_game_of_tens_of_thousands_of_rolls_saves_and_resumes(launch):
    player = launch()
    game = seating.begin(Rules(), "standard", seats("Ann,Bob"), dice=[1] * 30_000 + [6])
    player.games.add(replace(game, plays=(Play(1),) * 30_000))
    player.press("escape", "home", "l", "enter", "enter", "enter", "r", "ctrl-s", "enter")
    again = launch()
    assert again.hear("enter", "p").startswith("For Ann: Token 1 on 1")
    assert len(again.games.load(again.games.named("Roll 30001")).plays) == 30_001


def test_a_file_of_a_game_with_only_the_first_rules_is_still_version_1(tmp_path):
    for name, version in (("family", 1), ("quick", 2)):
        write_game(game := seating.begin(PRESETS[name], name, seats("Ann,Bob")), tmp_path / name)
        assert (json.loads((tmp_path / name).read_text())["version"], read_game(tmp_path / name).rules) == (
            version,
            game.rules,
        )
