"""What a guest missed is told as past, and as whose it was."""

import re

from ludo_audio.table.requests import LetBotPlay
from tests.friends.test_playing import begin
from tests.harness import Voice


def let_bot_play(room, ann, guest):
    room.quit(guest)
    room.hear(ann, f"{guest.name} is away")
    person = next(person for person in ann.table.gathering.people if person.name == guest.name)
    ann.do(lambda: ann.screen.table.send(LetBotPlay(person.id, True)))


def since_calling(player):
    return player.lines[player.lines.index("Calling the table.") + 1 :]


def test_a_bots_turn_is_told_as_the_bots_and_so_is_who_gave_up(room):
    ann, bob = room.host("Ann,guest,guest", dice=[2, 1, 3, 4]), room.join("Bob")
    room.hear(ann, "Bob has joined")
    cy = room.join("Cy")
    room.until(lambda: ann.at_table and bob.at_table and cy.at_table)
    ann.press("r")
    room.hear(bob, "Your turn")
    let_bot_play(room, ann, bob)
    room.hear(cy, "Your turn")
    cy.press("q", "down", "enter")
    room.until(lambda: ann.table.your_turn)
    bob = room.resume("Bob")
    room.hear(bob, "Ann's turn")
    assert since_calling(bob) == [
        "Connected.",
        "Cy has given up.",
        "A bot played for you while you were away.",
        "You missed this:",
        "The bot in your seat rolled 1, and had no move.",
        "Cy rolled 3, and had no move.",
        "Ann's turn.",
    ]
    assert "The bot in your seat rolled 1, and had no move." in [bob.hear("[") for _ in range(6)]
    assert not any(re.search("Your turn|You roll", line) for line in bob.lines)


def test_connected_does_not_fall_between_a_roll_and_its_move(room):
    ann, bob = begin(room, dice=[6, 6, 1])
    ann.press("r", "r")
    room.hear(bob, "^Ann rolls 6.$")
    room.quit(bob)
    ann.press("1")
    bob = room.resume("Bob")
    room.hear(bob, "Ann's turn")
    assert since_calling(bob) == [
        "Connected.",
        "You missed this:",
        "Ann rolled 6, and token 1 went to 7.",
        "Ann's turn.",
    ]
    assert not any("rolls" in line for line in bob.lines)


def test_a_choice_is_not_asked_before_the_host_has_said_that_it_still_stands(room):
    ann, bob = begin(room, dice=[1, 6, 6])
    ann.press("r")
    for prompt in ("Your turn", "Roll again"):
        room.hear(bob, prompt)
        bob.press("r")
    room.hear(bob, "Which token")
    room.quit(bob)
    bob = room.resume("Bob")
    room.hear(bob, "Which token")
    assert since_calling(bob)[:2] == ["Connected.", "Your turn to choose a token. The roll is 6."]
    assert sum("Which token" in line for line in bob.lines) == 1


def test_a_roll_key_while_the_voice_is_behind_loses_nothing_and_rolls_nothing(room):
    ann, bob = begin(room, dice=[2, 1, 6, 3, 5])
    let_bot_play(room, ann, bob)
    ann.press("r")
    room.until(lambda: len(ann.table.game.plays) == 2 and ann.table.your_turn)
    bob = room.launch("Bob", voice=Voice())
    bob.press("enter")
    room.until(lambda: len(bob.table.game.plays) == 2)
    bob.press("r")
    assert bob.listen()[-4:] == [
        "You missed this:",
        "Ann rolled 2, and had no move.",
        "The bot in your seat rolled 1, and had no move.",
        "Ann's turn.",
    ]


def test_a_guest_whose_line_was_down_hears_who_gave_up_meanwhile(room):
    ann, bob = room.host("Ann,guest,guest", dice=[2]), room.join("Bob")
    room.hear(ann, "Bob has joined")
    cy = room.join("Cy")
    room.until(lambda: ann.at_table and bob.at_table and cy.at_table)
    line = ann.screen.table._list.named("Bob").connection
    send = line.send
    line.send = lambda message: None if message["type"] == "remark" else send(message)
    cy.press("q", "down", "enter")
    room.hear(bob, "^A bot plays for Cy")
    room.hear(ann, "^A bot plays for Cy")
    assert [player.lines.count("Cy has given up.") for player in (ann, bob)] == [1, 1]
