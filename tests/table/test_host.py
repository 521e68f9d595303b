"""A host, with no socket and no clock."""

from dataclasses import replace

import pytest

from ludo_audio.game import seating
from ludo_audio.game.record import Seat
from ludo_audio.narration.cues import Sound
from ludo_audio.network.invitation import Invitation
from ludo_audio.rules import PRESETS
from ludo_audio.table import requests
from ludo_audio.table.host import Host
from ludo_audio.table.loop import Loop
from ludo_audio.table.remote.hosted import HostedTable
from ludo_audio.table.requests import Choose, GiveUp, HandOver, Plan, Roll, Speak, Start, TakeBack
from ludo_audio.table.store import GameStore
from ludo_audio.table.updates import Gathered
from ludo_audio.table.way_back import AsHost
from ludo_audio.text.words import Refusal
from ludo_audio.ui.friends.joining import GuestsLobby
from ludo_audio.ui.friends.tables import joined_table
from tests.harness import Player, Voice, seats
from tests.table.wires import Wires

DICE = (6, 3, 6, 2, 1, 4, 5, 2)
LOOP = Loop(lambda: 0.0, lambda seconds, function: None, lambda job, then: thoughts.append((job, then)))


def host_of(game, store=None):
    host = Host(store or GameStore(None), LOOP)
    host.begin(game)
    return host


def new_host(players="Ann,Bob,bot:simple", dice=DICE, opening=None, **more):
    game = seating.begin(PRESETS["standard"], "standard", seats(players), dice, seed=1)
    return host_of(replace(game, opening=opening), **more)


def at_a_choice(dice=(2,), theirs=(-1,) * 4):
    """Ann has rolled, and can move token 1 or 2."""
    host = new_host("Ann,bot:simple", dice, ((3, 9, -1, -1), theirs))
    host.send(Roll(0, 0))
    return host


def choose(host, token):
    host.send(Choose(0, host.game.revision, token))


thoughts = []


@pytest.fixture(autouse=True)
def _no_old_thoughts():
    thoughts.clear()


def let_bots_play():
    while thoughts:
        job, then = thoughts.pop()
        then(job())


class Hall:
    """A table with nobody at its keyboard, and whole applications as its guests, all in this process."""

    def __init__(self, folder):
        places, plan = [Seat(0, remote=True), Seat(1, remote=True), Seat(2, bot="simple")], PRESETS["standard"]
        known = AsHost("Hall", Invitation.new())
        self.host = HostedTable(GameStore(None), LOOP, known, places, Plan(plan, "standard", DICE, 1), None)
        self._folder, self._wires, self.players, self.updates = folder, Wires(self.host), [], []
        self.host.listeners.append(self.updates.append)
        self.host.open()

    def enter(self, name, watch=False, **options):
        self.players.append(player := Player(self._folder / name, **options))
        table, people = joined_table(player.parts, name, watch=watch)
        table.call(self._wires.dial, self.host.invitation, None)
        player.screens.open(GuestsLobby(people, pytest.fail))
        player.now += 1
        self.settle()
        return player

    def id_of(self, name):
        gathering = [update for update in self.updates if isinstance(update, Gathered)][-1].gathering
        return next(person.id for person in gathering.people if person.name == name)

    def settle(self):
        for _ in range(2):
            for player in self.players:
                self._wires.carry()
                let_bots_play()
                player.do(lambda: None)

    def press(self, player, *keys):
        before = len(player.lines)
        for key in keys:
            player.press(key)
            self.settle()
        return player.lines[before:]


@pytest.fixture
def hall(tmp_path):
    """Ann hears English at once, Bob hears German as slowly as the test likes, and a spectator hears English."""
    hall = Hall(tmp_path)
    hall.enter("Ann")
    bob = hall.enter("Bob", voice=Voice(), language="de", music_volume=10)
    hall.enter("Cy", watch=True)
    hall.host.host = hall.id_of("Ann")
    hall.host.submit(hall.id_of("Ann"), Start())
    hall.settle()
    bob.listen()
    for player in hall.players:
        player.lines.clear()
        player.speakers.played.clear()
    yield hall
    for player in hall.players:
        player.close()


def bells(player):
    return sum(Sound.YOUR_TURN in sounds for sounds, _ in player.speakers.played)


def test_each_listener_hears_its_own_you_in_its_own_language_and_at_its_own_pace(hall):
    ann, bob, spectator = hall.players
    hall.press(ann, "r", "r")
    assert ann.lines == ["You roll 6. Token 1 enters. Roll again.", "You roll 3. Token 1 to 4.", "Bob's turn."]
    assert spectator.lines == ["Ann rolls 6. Token 1 enters. Again.", "Ann rolls 3. Token 1 to 4.", "Bob's turn."]
    assert len(bob.lines) == 1
    assert bob.hear("t").startswith("Ann ")  # the position that he has heard, not the host's
    assert bob.listen()[-1] == "Du bist dran."
    assert [bells(player) for player in hall.players] == [0, 1, 0]
    assert hall.press(bob, "r")[0].startswith("Du würfelst")
    assert ann.hear("p").startswith("Token 1 on 4,")
    assert ann.hear("r").startswith("Bob's turn to roll.")


def test_applications_in_one_process_share_no_settings_outputs_or_games(hall, tmp_path):
    ann, bob, spectator = hall.players
    hall.press(ann, "m", "+", "r")
    for player in hall.players:
        player.settings.save()
    assert [(p.speakers.settings["muted"], p.speakers.settings["music"]) for p in hall.players] == [
        (True, 50),
        (False, 10),
        (False, 40),
    ]
    assert [file.parent.name for file in tmp_path.glob("*/settings.toml")] == ["Ann"]
    assert [player.games.load(player.games.latest()).yours for player in (ann, bob)] == [[0], [1]]
    assert spectator.games.latest() is None


def test_an_open_menu_holds_up_nobody_else(hall):
    ann, bob, spectator = hall.players
    hall.press(ann, "r", "r", "escape")
    heard = len(ann.lines)
    bob.listen()
    hall.press(bob, "r", "r")
    assert (len(hall.host.game.plays), ann.lines[heard:]) == (5, [])
    assert spectator.lines[-2:] == ["Green rolls 1, no move.", "Ann's turn."]
    assert ann.press("escape")[-3:] == ["Bob rolls 2. Token 1 to 16.", "Green rolls 1, no move.", "Your turn."]


def test_no_update_has_the_dice_to_come(hall):
    games = [update.game for update in hall.updates if hasattr(update, "game")]
    assert (hall.host.game.dice[:1], hall.host.game.seed) == ((6,), 1)
    assert [(game.dice, game.seed) for game in games] == [((), None)]


@pytest.mark.parametrize(
    "asked",
    [Start(), requests.PlayOn(), requests.Remove("x"), requests.RenewInvitation(), requests.LetBotPlay("x", True)],
    ids=lambda asked: type(asked).__name__,
)
def test_what_only_the_host_may_do_belongs_to_the_role_and_not_to_the_keyboard(hall, asked):
    for send in (hall.host.send, lambda request: hall.host.submit(hall.id_of("Bob"), request)):
        with pytest.raises(Refusal, match="not-your-seat"):
            send(asked)


def test_a_guest_who_has_the_hosts_role_removes_a_person_by_their_id(hall):
    ann, bob, spectator = hall.players
    hall.host.submit(hall.id_of("Ann"), requests.Remove(hall.id_of("Cy")))
    hall.host.submit(hall.id_of("Bob"), Speak(phrase="ouch"))
    hall.settle()
    assert ann.lines == ["Cy was removed from the table.", "Bob says: Ouch!"]
    assert (spectator.at_table, bob.at_table) == (False, True)


def test_one_listener_lasts_through_a_take_back_and_the_next_game(launch):
    player = launch(tokens_to_win=1)
    player.play(dice=[2, 1, 1], tokens=[[3, 54, -1, -1], [-1] * 4])
    listener, screen, first = player.table, player.screen, player.table.game.id
    assert player.press("r", "1", "u")[0] == "Taken back."
    player.press("2", "enter")
    assert (player.table, player.screen, player.table.game.id == first) == (listener, screen, False)


@pytest.mark.parametrize(
    ("asked", "why"),
    [
        (Choose(2, 1, 1), "not-your-seat"),
        (Speak("hello"), "not-your-seat"),
        (Choose(1, 1, 1), "not-your-turn"),
        (Choose(0, 0, 1), "request-too-late"),
        (Roll(0, 0), "request-too-late"),
        (Choose(0, 2, 1), "request-too-late"),
        (Start(), "request-too-late"),
        (Roll(0, 1), "choose-first"),
        (Choose(0, 1, 5), "move-not-allowed"),
    ],
)
def test_a_stale_or_foreign_request_is_refused_and_changes_nothing(asked, why):
    host, updates = new_host(), []
    host.send(Roll(0, 0))
    before = host.game
    host.listeners.append(updates.append)
    with pytest.raises(Refusal, match=why):
        host.send(asked)
    assert (host.game, updates) == (before, [])


def test_nothing_is_told_before_it_is_stored_and_a_refused_store_closes_the_table():
    happened = []

    class Failing(GameStore):
        def keep(self, game, state, way_back):
            if game.revision > 2:
                raise Refusal("game-conflict")
            happened.append("stored")

    host = new_host(store=Failing(None))
    host.listeners.append(lambda update: happened.append(type(update).__name__))
    host.send(Roll(0, 0, "no_choice"))
    host.send(Roll(0, 2))
    assert happened == ["stored", "stored", "Played", "Ended"]
    assert (len(host.game.plays), host.closed) == (1, True)


def test_a_bot_that_was_thinking_does_not_move_in_a_game_that_was_given_up():
    host = new_host("bot:simple,Ann")
    host.send(GiveUp(1))
    let_bots_play()
    assert (host.game.given_up, host.game.plays) == (True, ())


def test_a_stand_ins_choice_is_noted_and_it_does_not_move_for_someone_who_is_back():
    host = at_a_choice()
    host._stand_in_for([0])
    host._stand_in_for([])
    let_bots_play()
    assert host.game.plays == ((2, None),)
    host._stand_in_for([0])
    job, then = thoughts.pop()
    then(job())
    assert host.game.stand_in_plays == (0,)


def test_taking_back_twice_and_restarting_changes_none_of_the_dice_to_come():
    def play_a_round(host):
        choose(host, 1)
        let_bots_play()
        host.send(Roll(0, host.game.revision))
        return host.game.plays

    expected, host = play_a_round(at_a_choice()), at_a_choice()
    choose(host, 2)
    let_bots_play()
    host.send(TakeBack(0))
    thoughts.clear()
    choose(host := host_of(host.game), 2)
    host.send(TakeBack(0))  # before the bot has rolled again
    assert play_a_round(host) == expected


@pytest.mark.parametrize(
    "then",
    [lambda host: let_bots_play(), lambda host: host.send(HandOver(1, "Bob"))],
    ids=["a win", "a handover"],
)
def test_a_choice_stands_after(then):
    host = at_a_choice(dice=(2, 1), theirs=(55, 56, 56, 56))
    choose(host, 1)
    then(host)
    with pytest.raises(Refusal, match="nothing-to-take-back"):
        host.send(TakeBack(0))
