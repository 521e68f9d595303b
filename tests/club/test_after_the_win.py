"""Playing on for places, playing again, and teams, where nobody is the host."""

import pytest


@pytest.fixture
def finished(bench):
    players = ann, *others = bench.enter("Ann", tokens_to_win=1, entry="any"), bench.enter("Bob"), bench.enter("Cy")
    ann.pick("Open a table")
    ann.go_to("Players").press("right")
    ann.pick("Open it now")
    for player in others:
        player.pick("Tables", "At the table", "Take a seat")
    bench.play(*players)
    return players


def test_asking_to_play_again_lapses_when_the_game_is_played_on(bench, finished):
    ann, bob, cy = finished
    bob.pick("Play again")
    cy.pick("Play again")
    ann.pick("Play on")
    bench.quit(ann)
    assert "Connected." in bench.launch("Ann").pick("Continue")


def test_coming_back_for_a_rematch_does_not_store_the_finished_game_again(bench, finished):
    ann, bob, _ = finished
    game = ann.table.game.id
    ann.pick("Back to the club")
    bob.pick("Play again")
    ann.pick("Yes")
    assert ann.table.game.id == game
    assert [len(member.games.listing(True, 9)) for member in (ann, bob)] == [1, 1]


def test_the_others_may_play_on_when_the_opener_has_left(finished):
    ann, bob, cy = finished
    ann.pick("Back to the club")
    bob.pick("Play on")
    assert cy.heard("Playing on for second place")


def test_the_others_are_asked_once_to_play_again(finished):
    ann, bob, _ = finished
    for _ in range(8):
        assert ann.pick("Play again").startswith("You ask to play again")
    assert len(bob.heard("Shall we play again")) == 1


def test_asking_to_play_again_outlasts_a_restart(bench, finished):
    ann, bob, cy = finished
    first = ann.table.game.id
    ann.pick("Play again")
    bob.pick("Play again")
    bench.kill()
    bench.start()
    bench.wait(10)
    assert ann.table.game.id == first
    cy.pick("Play again")
    assert ann.table.game.id == bob.table.game.id == cy.table.game.id != first


def test_a_wish_to_play_again_from_before_playing_on_is_not_repeated(bench, finished):
    ann, bob, cy = finished
    first = ann.table.game.id
    bob.pick("Play again")
    ann.pick("Play on")
    bench.play(*finished)
    bench.reload_proxy()
    bench.wait(10)
    ann.pick("Play again")
    cy.pick("Play again")
    assert ann.table.game.id == first


def test_of_two_teams_the_winning_member_has_the_win(bench):
    ann, bob = bench.enter("Ann", teams=True, tokens_to_win=1, entry="any"), bench.enter("Bob")
    assert "3 seats are open" in ann.pick("Open a table", "Open it now")
    bob.pick("Tables", "At the table", "Take a seat")
    ann.pick("Start now")
    bench.play(ann, bob)
    won = {row.name: row.won for row in bench.club.records.standings()}
    assert won == {"Ann": len(ann.heard("your partner win")), "Bob": len(bob.heard("your partner win"))}
    assert sum(won.values()) == 1
