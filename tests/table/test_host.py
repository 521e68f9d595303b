"""One host and several listeners, with no socket and no clock."""

from dataclasses import replace

import pytest

from ludo_audio.game import seating
from ludo_audio.narration.cues import Sound
from ludo_audio.rules import PRESETS
from ludo_audio.table.host import Host
from ludo_audio.table.listener import Listener
from ludo_audio.table.requests import Choose, GiveUp, HandOver, Roll, TakeBack
from ludo_audio.table.updates import Closed
from ludo_audio.text.words import Refusal
from ludo_audio.ui.table.sitting import Sitting
from ludo_audio.ui.table.table_screen import sit_down
from tests.harness import Player, Voice, seats


def host_of(game, store=lambda game, state: None):
    return Host(game, store, lambda job, then: thoughts.append((job, then)), lambda: 0.0)


def new_host(players="Ann,Bob,bot:simple", dice=(6, 3, 6, 2, 1, 4, 5, 2), opening=None, **more):
    game = seating.begin(PRESETS["standard"], "standard", seats(players), dice, seed=1)
    return host_of(replace(game, opening=opening), **more)


def at_a_choice(dice=(2,), theirs=(-1,) * 4):
    """Ann has rolled, and can move token 1 or 2."""
    host = new_host("Ann,bot:simple", dice, ((3, 9, -1, -1), theirs))
    host.submit([0], Roll(0, 0))
    return host


def choose(host, token):
    host.submit([0], Choose(0, host.game.revision, token))


thoughts = []


@pytest.fixture(autouse=True)
def _no_old_thoughts():
    thoughts.clear()


def let_bots_play():
    while thoughts:
        job, then = thoughts.pop()
        then(job())


class AtTheTable(Sitting):
    def __init__(self, host, player, yours):
        self.host, self.listener = host, Listener(player.queue, host.game, yours)
        host.listeners.append(self.listener.receive)
        player.do(lambda: sit_down(player.parts, self, "."))
        player.lines.clear()
        player.speakers.played.clear()

    def send(self, request):
        self.host.submit(self.listener.yours, request)
        let_bots_play()

    def commands(self, usual):
        return {}

    def tick(self):
        return False


@pytest.fixture
def table(tmp_path):
    """Ann hears English at once, Bob hears German as slowly as the test likes, and a spectator hears English."""
    host = new_host()
    ann, bob = Player(tmp_path / "ann"), Player(tmp_path / "bob", Voice(), language="de")
    spectator = Player(tmp_path / "spectator")
    for player, yours in ((ann, [0]), (bob, [1]), (spectator, [])):
        AtTheTable(host, player, yours)
    bob.listen()
    bob.lines.clear()
    yield host, ann, bob, spectator
    for player in (ann, bob, spectator):
        player.close()


def catch_up(player):
    return player.do(lambda: None)


def bells(player):
    return sum(Sound.YOUR_TURN in sounds for sounds, _ in player.speakers.played)


def test_each_listener_hears_its_own_you_in_its_own_language_and_at_its_own_pace(table):
    _, ann, bob, spectator = table
    ann.press("r", "r")
    assert ann.lines == ["You roll 6. Token 1 enters. Roll again.", "You roll 3. Token 1 to 4.", "Bob's turn."]
    assert catch_up(spectator) == ["Ann rolls 6. Token 1 enters. Again.", "Ann rolls 3. Token 1 to 4.", "Bob's turn."]
    assert len(catch_up(bob)) == 1
    assert bob.hear("t").startswith("Ann ")  # the position that he has heard, not the host's
    assert bob.listen()[-1] == "Du bist dran."
    assert [bells(player) for player in (ann, bob, spectator)] == [0, 1, 0]
    assert bob.hear("r").startswith("Du würfelst")
    assert ann.hear("p").startswith("Token 1 on 4,")
    assert ann.hear("r") == "Bob's turn to roll. Escape lists what you can do meanwhile."


def test_an_open_menu_holds_up_nobody_else(table):
    host, ann, bob, spectator = table
    ann.press("r", "r", "escape")
    catch_up(bob)
    bob.listen()
    bob.press("r", "r")
    assert (len(host.game.plays), catch_up(ann)) == (5, [])
    assert catch_up(spectator)[-2:] == ["Green rolls 1, no move.", "Ann's turn."]
    assert ann.press("escape")[-3:] == ["Bob rolls 2. Token 1 to 16.", "Green rolls 1, no move.", "Your turn."]


def test_no_listener_sees_the_dice_to_come(table):
    host, *players = table
    assert (host.game.dice[:1], host.game.seed) == ((6,), 1)
    assert {(player.table.game.dice, player.table.game.seed) for player in players} == {((), None)}


@pytest.mark.parametrize(
    ("sender", "asked", "why"),
    [
        ([1], Choose(0, 1, 1), "not-your-seat"),
        ([], GiveUp(0), "not-your-seat"),
        ([1], Choose(1, 1, 1), "not-your-turn"),
        ([0], Choose(0, 0, 1), "request-too-late"),
        ([0], Roll(0, 0), "request-too-late"),
        ([0], Choose(0, 2, 1), "request-too-late"),
        ([0], Roll(0, 1), "choose-first"),
        ([0], Choose(0, 1, 5), "move-not-allowed"),
    ],
)
def test_a_stale_or_foreign_request_is_refused_and_changes_nothing(sender, asked, why):
    host, updates = new_host(), []
    host.submit([0], Roll(0, 0))
    before = host.game
    host.listeners.append(updates.append)
    with pytest.raises(Refusal, match=why):
        host.submit(sender, asked)
    assert (host.game, updates) == (before, [])


def test_nothing_is_told_before_it_is_stored_and_a_refused_store_closes_the_table():
    happened = []

    def store(game, state):
        if game.revision > 2:
            raise Refusal("game-conflict")
        happened.append("stored")

    host = new_host(store=store)
    host.listeners.append(lambda update: happened.append(type(update).__name__))
    host.submit([0], Roll(0, 0, "no_choice"))
    host.submit([0], Roll(0, 2))
    assert happened == ["stored", "Played", Closed.__name__]
    assert len(host.game.plays) == 1


def test_a_bot_that_was_thinking_does_not_move_in_a_game_that_was_given_up():
    host = new_host("bot:simple,Ann")
    host.submit([1], GiveUp(1))
    let_bots_play()
    assert (host.game.given_up, host.game.plays) == (True, ())


def test_a_stand_ins_choice_is_noted_and_it_does_not_move_for_someone_who_is_back():
    host = at_a_choice()
    host.set_stand_ins([0])
    host.set_stand_ins([])
    let_bots_play()
    assert host.game.plays == ((2, None),)
    host.set_stand_ins([0])
    job, then = thoughts.pop()
    then(job())
    assert host.game.stand_in_plays == (0,)


def test_taking_back_twice_and_restarting_changes_none_of_the_dice_to_come():
    def play_a_round(host):
        choose(host, 1)
        let_bots_play()
        host.submit([0], Roll(0, host.game.revision))
        return host.game.plays

    expected, host = play_a_round(at_a_choice()), at_a_choice()
    choose(host, 2)
    let_bots_play()
    host.submit([0], TakeBack(0))
    thoughts.clear()
    choose(host := host_of(host.game), 2)
    host.submit([0], TakeBack(0))  # before the bot has rolled again
    assert play_a_round(host) == expected


@pytest.mark.parametrize(
    "then",
    [lambda host: let_bots_play(), lambda host: host.submit([1], HandOver(1, "Bob"))],
    ids=["a win", "a handover"],
)
def test_a_choice_stands_after(then):
    host = at_a_choice(dice=(2, 1), theirs=(55, 56, 56, 56))
    choose(host, 1)
    then(host)
    with pytest.raises(Refusal, match="nothing-to-take-back"):
        host.submit([0], TakeBack(0))
