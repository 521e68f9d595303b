"""What a member hears, from the address to leaving the club."""

import json
import re

import pytest

from ludo_audio.ui.club.entering import enter
from ludo_audio.ui.club.kept import FILE
from tests.club.bench import ADDRESS


def join_by_menu(player, address=ADDRESS):
    player.pick("Play with people", "Join a club")
    return player.type(address)


def digits(text):
    return re.sub(r"\D", "", text.partition("Code:")[2])


def friends(bench):
    ann, bob = bench.enter("Ann"), bench.enter("Bob")
    bench.owner.tie(1, 2, "friend")
    bench.owner.tie(2, 1, "friend")
    return ann, bob


def test_the_address_and_the_name_are_given_once_and_then_it_is_one_row(bench):
    ann = bench.launch("Ann")
    assert join_by_menu(ann) == "Calling the club. Sunny Club. Become a member, 1 of 2"
    assert "call you?" in ann.hear("enter")
    assert ann.type("Ann") == "You are Ann, member number 1. Nobody else is here just now. Sunny Club. Play now, 1 of 8"
    bench.quit(ann)
    bench.enter("Bob")
    assert (
        bench.launch("Ann")
        .pick("Play with people", "Sunny Club")
        .endswith("One other member is here. Sunny Club. Play now, 1 of 8")
    )


def test_several_clubs_are_kept_each_with_its_own_token(bench):
    ann = bench.enter("Ann")
    ann.press("escape")
    ann.do(lambda: enter(ann.parts, "other.test", "Anne"))
    kept = json.loads((ann.parts.folder / FILE).read_text())["clubs"]
    assert [club["address"] for club in kept] == [ADDRESS, "https://other.test"]
    assert [bench.owner.with_token(club["token"]).name for club in kept] == ["Ann", "Anne"]


@pytest.mark.parametrize("text", ['{"version": 2, "clubs": []}', "{", '{"version": 1, "clubs": [1]}'])
def test_a_list_of_clubs_that_cannot_be_read_is_left_alone(bench, text):
    ann = bench.launch("Ann")
    (ann.parts.folder / FILE).write_text(text)
    assert "left as it is" in join_by_menu(ann)
    assert (ann.parts.folder / FILE).read_text() == text


def test_plain_http_is_asked_about_only_beyond_the_home_network(bench):
    ann = bench.launch("Ann")
    assert join_by_menu(ann, "http://club.test").endswith("Use it anyway? No, 1 of 2")
    assert not bench.club.callers
    assert "Become a member" in ann.hear("down", "enter")
    assert "Become a member" in join_by_menu(bench.launch("Bob"), "192.168.1.20")


def test_a_name_that_looks_like_another_is_asked_for_again(bench):
    bench.enter("Bill")
    other = bench.enter("BiII")
    assert other.heard("one that looks like it")
    assert other.type("Ben").startswith("You are Ben")


def test_a_closed_club_asks_for_its_word(bench):
    bench.owner.set_word("Open Sesame")
    ann = bench.enter("Ann")
    assert ann.lines[-1].startswith("This club is closed")
    assert ann.type("please").startswith("That is not the club's word.")
    ann.press(*["backspace"] * 6)
    assert ann.type("open sesame").startswith("You are Ann")


def test_a_second_device_needs_the_code_and_a_yes_on_the_first(bench):
    ann = bench.enter("Ann")
    ann.pick("My membership")
    for answer, outcome in (("No", "The other device did not agree."), ("Yes", "You are Ann, member number 1.")):
        code, phone = digits(ann.pick("Link another")), bench.launch(f"phone {answer}")
        join_by_menu(phone)
        phone.pick("I am a member already")
        assert phone.type(code) == "Now answer Yes on your other device."
        assert ann.lines[-1].startswith("A device has given your code")
        ann.pick(answer)
        assert phone.heard(outcome)
        assert "My membership" in ann.lines[-1]


def test_a_recovery_code_works_once_and_shuts_out_the_lost_device(bench):
    ann = bench.enter("Ann")
    ann.pick("My membership", "Recovery code", "Yes")
    code = digits(ann.heard("^Code:")[0])
    for outcome in ("You are Ann, member number 1.", "That code is wrong"):
        new = bench.launch(outcome)
        join_by_menu(new)
        new.pick("I am a member already")
        assert new.type(code).startswith(outcome)
    assert ann.heard("This device no longer belongs")


def test_leaving_deletes_the_member_and_gives_up_their_game(bench):
    ann, bob = bench.pair()
    bench.quit(ann)
    ann = bench.enter("Ann")
    assert ann.pick("My membership", "Leave the club", "Yes").startswith("You have left the club")
    assert bob.heard("Ann has given up")
    assert [member.name for member in bench.owner.everyone()] == ["Bob"]
    assert "no longer belongs" in ann.pick("Continue")
    assert "Continue" not in ann.rows()
    ann.pick("Play with people")
    assert "Sunny Club" not in ann.rows()


def test_a_club_that_is_gone_can_be_forgotten(bench):
    bench.quit(bench.enter("Ann"))
    bench.kill()
    ann = bench.launch("Ann")
    assert "The club does not answer" in ann.pick("Play with people", "Sunny Club")
    ann.pick("Forget this club", "Yes", "Play with people")
    assert "Sunny Club" not in ann.rows()


def test_a_game_by_play_now_is_sealed_counted_and_followed_by_a_rematch(bench):
    ann, bob = bench.pair()
    assert ann.heard("The club has found you a game with Bob.")
    assert bob.heard("60 seconds for each turn")
    bench.play(ann, bob)
    assert ann.heard("The dice were checked, and were fair.")
    assert bob.heard("The dice were checked, and were fair.")
    first = ann.table.game.id
    assert ann.pick("Play again").startswith("You ask to play again")
    assert bob.lines[-1] == "Ann says: Shall we play again?"
    assert ann.table.game.id == first
    bob.pick("Play again")
    assert ann.table.game.id == bob.table.game.id != first
    cy = bench.enter("Cy")
    assert re.search("Place 1, (Ann|Bob): played 1, won 1", cy.pick("This month's standings"))
    assert re.fullmatch("Place 2, (Ann|Bob): played 1, won 0.", cy.hear("down"))


def test_somebody_who_has_left_the_table_is_rung_for_a_rematch(bench):
    ann, bob = bench.enter("Ann", tokens_to_win=1, entry="any"), bench.enter("Bob")
    ann.pick("Open a table", "Open it now")
    bob.pick("Tables", "At the table", "Take a seat")
    bench.play(ann, bob)
    first = ann.table.game.id
    bob.pick("Back to the club")
    ann.pick("Play again")
    assert bob.lines[-1].startswith("Ann invites you to a game.")
    bench.wait(2)
    assert bob.hear("enter").endswith("Play again, 1 of 6")
    bob.press("enter")
    assert ann.table.game.id == bob.table.game.id != first
    assert sum(record.played for record in bob.games.statistics()) == 1
    assert not bob.heard("not played on this computer")


def test_the_opener_lets_the_others_play_on(bench):
    ann, bob = bench.enter("Ann", tokens_to_win=1, entry="any"), bench.enter("Bob")
    ann.pick("Open a table")
    ann.go_to("Players").press("right")
    ann.pick("Open it now")
    bob.pick("Tables", "At the table", "Take a seat")
    ann.pick("Start now")
    assert bob.heard("Careful bot")
    bench.play(ann, bob)
    assert "Ann decides whether to play on" in bob.pick("Play on")
    ann.pick("Play on")
    assert len(bob.table.game.placed) == 1
    bench.play(ann, bob)
    assert [row.played for row in bench.club.records.standings()] == [1, 1]


def test_somebody_who_waits_at_home_is_rung_and_a_key_meant_for_the_game_does_not_answer(bench):
    ann = bench.enter("Ann")
    assert ann.pick("Play now", "Play at home").startswith("You will be rung")
    ann.play()
    bob = bench.enter("Bob", now=True)
    assert ann.lines[-1] == "The club has found you a game with Bob. Go to the table now? Yes, 1 of 2"
    assert "Go to the table now?" in ann.hear("enter")
    bench.wait(2)
    ann.press("enter")
    assert ann.table.game.id == bob.table.game.id
    assert len(ann.games.listing(False, 9)) == 2


@pytest.mark.parametrize("keys", [["escape"], []])
def test_when_somebody_does_not_come_the_other_waits_again(bench, keys):
    ann = bench.enter("Ann")
    ann.pick("Play now", "Play at home")
    bob = bench.enter("Bob", now=True)
    bench.wait(2)
    ann.press("down", *keys)
    bench.wait(1 if keys else 60)
    assert bob.heard("Somebody did not come")
    cy = bench.enter("Cy", now=True)
    bench.wait(1)
    assert bob.table.game.id == cy.table.game.id


def test_bots_are_called_bots_and_a_game_with_them_is_not_in_the_standings(bench):
    ann = bench.enter("Ann")
    ann.pick("Play now", "Start now")
    bench.play(ann)
    assert [seat.bot for seat in ann.table.game.seats] == [None, "careful"]
    assert ann.heard("Careful bot")
    assert "No game between people" in ann.pick("Back to the club", "This month's standings")


def test_the_list_of_tables_tells_who_and_how_and_stays_still(bench):
    ann, bob, cy = bench.enter("Ann", max_sixes=2), bench.enter("Bob"), bench.enter("Cy")
    assert "No table is open" in bob.pick("Tables")
    assert "1 seat is open" in ann.pick("Open a table", "Open it now")
    assert bob.hear("home").startswith("No table is open")
    assert re.search("At the table: Ann.*1 seat is open.*sixes, 2.*60 seconds.*Row 1", bob.pick("Look again"))
    bob.press("enter", "enter")
    assert ann.table.game.id == bob.table.game.id
    assert "The game has begun" in cy.pick("Tables")
    assert "You are watching" in cy.hear("enter")
    assert ann.heard("Cy is watching")


def test_comings_and_goings_are_told_only_on_request_but_a_friends_always(bench):
    ann, bob = friends(bench)
    bench.quit(bob)
    bench.wait(30)
    cy = bench.enter("Cy")
    bench.enter("Bob")
    assert ann.heard("the club\\.$")[1:] == ["Your friend Bob has come to the club."]
    ann.pick("Who is here", "Say who comes")
    bench.enter("Di")
    bench.quit(cy)
    bench.wait(30)
    assert ann.lines[-2:] == ["Di has come to the club.", "Cy has gone from the club."]


def test_friends_are_made_at_the_table(bench):
    ann, bob = bench.pair()
    for player, other in ((ann, "Bob"), (bob, "Ann")):
        player.do(player.screen.commands["people"])
        assert player.rows() == [other]
        player.pick(other, "Add as a friend")
    assert bob.heard("Ann asks to be your friend")
    assert ann.heard("You and Bob are friends")
    assert bob.heard("You and Ann are friends")


def test_an_invitation_rings_and_the_table_waits_for_weeks(bench):
    ann, bob = friends(bench)
    assert "No time limit" in ann.pick("Friends", "Bob", "Invite to a game")
    assert bob.lines[-1].startswith("Ann invites you to a game. Go to the table now?")
    bench.wait(2)
    bob.press("enter")
    bench.play(ann, bob, until=lambda: len(ann.table.steps) > 5)
    steps = len(ann.table.steps)
    bench.quit(ann)
    bench.wait(600, 10)
    bench.quit(bob)
    bench.wait(50 * 86400, 86400)
    ann = bench.launch("Ann")
    assert "Connected." in ann.pick("Continue")
    assert len(ann.table.steps) == steps
    bench.wait(7)
    assert ann.heard("Bob is away")
    bench.quit(ann)
    bench.wait(62 * 86400, 86400)
    assert "That table has closed" in bench.launch("Bob").pick("Continue")
    assert "Continue" not in bench.players[-1].rows()


def test_an_invitation_waits_for_a_friend_who_is_not_here(bench):
    ann, bob = friends(bench)
    bench.quit(bob)
    assert "Bob is not here" in ann.pick("Friends", "Bob", "Invite to a game")
    bob = bench.enter("Bob")
    assert bob.heard("an invitation waits for you under Tables")
    assert "Ann invites you" in bob.pick("Tables")


def test_somebody_who_is_blocked_is_not_heard_and_a_report_has_what_was(bench):
    ann, bob = bench.pair()

    def chat(text):
        bob.do(bob.screen.commands["chat"])
        bob.type(text)

    chat("rude")
    for action in ("Block", "Report"):
        ann.do(ann.screen.commands["people"])
        ann.pick("Bob", action, "Yes")
        chat("ruder")
    assert ann.heard("Bob says") == ["Bob says: rude"]
    (report,) = bench.owner.reports()
    assert (report.by.name, report.about.name, report.chat) == ("Ann", "Bob", [("Bob", "rude")])


def test_the_clock_warns_once_then_a_bot_plays_and_after_three_it_stays_until_a_key(bench):
    ann, bob = bench.pair()
    bench.wait(79)
    assert ann.heard("seconds left") == ["You have 15 seconds left to play."]
    assert not ann.table.steps
    bench.wait(2)
    assert ann.heard("Your time for this turn is up")
    assert bob.heard("A bot plays for Ann")
    assert bob.table.your_turn
    bench.play(bob, until=lambda: ann.heard("keeps your seat"))
    assert len(ann.heard("seconds left")) == len(ann.heard("time for this turn is up")) == 3
    began, steps = bench.now, len(bob.table.steps)
    bench.play(bob, until=lambda: len(bob.table.steps) > steps + 10)
    assert bench.now - began < 5
    ann.press("s")
    bench.play(bob, until=lambda: ann.table.your_turn)
    bench.wait(30)
    assert ann.table.your_turn


def test_a_game_goes_on_at_another_device_and_back(bench):
    ann, bob = bench.pair()
    phone = bench.launch("phone")
    (phone.parts.folder / FILE).write_text((ann.parts.folder / FILE).read_text())
    assert "Your table" in phone.pick("Play with people", "Sunny Club", "Tables")
    phone.press("enter")
    assert ann.heard("from another window")
    bench.play(phone, bob, until=lambda: len(bob.table.steps) > 60)
    assert "not played on this computer" in ann.pick("Continue")
    assert len(ann.table.steps) == len(bob.table.steps)


def test_the_owners_orders_reach_a_running_club(bench):
    ann, bob = bench.pair()
    bench.owner.announce("Closing at nine")
    bench.owner.rename(1, "Anna")
    bench.owner.ban(2, True)
    bench.wait(1)
    assert ann.heard("Sunny Club says: Closing at nine")
    assert ann.heard("You are Anna")
    assert ann.heard("Bob was removed")
    assert bob.heard("has banned you")
    assert "has banned you" in bob.pick("Play with people", "Sunny Club")
    bench.owner.ban(2, False)
    bob.press("escape")
    assert "Play now" in bob.pick("Sunny Club")


def test_an_app_that_is_handed_one_club_keeps_no_token_and_asks_for_no_address(bench):
    ann = bench.launch("Ann")
    ann.parts.club.access = bench.way("ab" * 32, only=ADDRESS)
    ann.pick("Play with people", "Meet people", "Become a member")
    ann.type("Ann")
    assert bench.owner.with_token("ab" * 32).name == "Ann"
    assert not (ann.parts.folder / FILE).exists()
