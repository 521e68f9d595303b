"""Hosts that cheat are told on, and honest ones are not."""

import json
import random
from collections import Counter
from contextlib import ExitStack, suppress
from dataclasses import asdict, replace

import pytest

from ludo_audio.cli import main
from ludo_audio.game.seal import digest_of, false_roll, sealed_roll
from ludo_audio.game.seating import rules_from
from ludo_audio.storage.exchange import read_game, write_game
from ludo_audio.table.host import Host, last_chooser
from ludo_audio.table.remote.hosted import HostedTable
from ludo_audio.table.remote.wire import update_message
from ludo_audio.table.requests import Choose, GiveUp, PlayOn, Roll, Start, TakeBack
from ludo_audio.table.store import GameStore
from ludo_audio.table.updates import Absent, Began, Gathered
from ludo_audio.text.words import Refusal, say
from tests.table.circle import Circle, troubled_game
from tests.table.evenness import CHI_SQUARE_LIMITS, chi_squares

SECRET, SALTS = "01" * 32, ("02" * 16, "03" * 16)
THREE = ("Ann", "Bob", "Cy")
LONG = rules_from("quick", {})


@pytest.fixture
def seat(tmp_path, fair_die):
    with ExitStack() as stack:

        def seat(*arguments, **options):
            circle = stack.enter_context(Circle(tmp_path, *arguments, **options))
            return circle, *circle.computers

        yield seat


def rolls(circle, count):
    circle.play(lambda: len(circle.game.plays) >= count)


def test_the_vector():
    assert digest_of(SECRET) == "72cd6e8422c407fb6d098690f1130b7ded7ec2f7f5e1d30bd9d521f015363793"
    assert [sealed_roll(SECRET, SALTS, n) for n in range(12)] == [6, 3, 6, 6, 1, 4, 2, 4, 3, 6, 5, 2]


def test_sealed_rolls_fall_evenly():
    assert all(found < limit for found, limit in zip(chi_squares(100_000), CHI_SQUARE_LIMITS, strict=True))


def test_an_honest_game_is_checked_and_so_are_playing_on_and_the_next(seat):
    sent = []
    circle, ann, bob, cy = seat(THREE, tamper=lambda message: sent.append(message) or message)
    circle.add("Di").join(watch=True)
    assert ann.table.ready  # with no time passed
    rolls(circle, 9)
    assert ann.table.way_back().secret not in json.dumps(sent)
    for request in (PlayOn(), Start(), None):
        circle.play()
        if request:
            played_on = circle.game
            ann.table.send(request)
    assert bob.heard() == cy.heard() == ["dice-checked"] * 3
    assert circle.computers[-1].heard() == ["dice-sealed-without-you"] * 3
    first, second = played_on.seals
    assert (first.first, first.until, second.until) == (0, second.first, len(played_on.plays))
    assert len({first.secret, second.secret, circle.game.seals[0].secret, *first.salts[1:], *second.salts[1:]}) == 7
    assert [person.counted() for person in (ann, bob, cy)] == [2, 2, 2]


def test_set_dice_are_not_sealed(seat):
    circle, _, bob = seat(dice=[6])
    circle.play()
    assert (circle.game.seals, bob.heard(), bob.counted()) == ((), ["dice-were-set"], 0)


def without(kind):
    return lambda message: None if message["type"] == kind else message


def test_a_slow_salt_holds_the_first_roll_for_two_seconds_and_loses_no_key(seat):
    circle, ann, bob = seat(tamper=without("salt"))
    ann.table.send(Roll(0, 0))
    circle.wait(1.5)
    assert circle.game.plays == ()
    circle.wait(0.5)
    assert len(circle.game.plays) == 1
    circle.play()
    assert (bob.heard(), bob.counted()) == (["dice-sealed-without-you"], 1)


def test_a_host_that_is_killed_before_the_salts_come_offers_the_same_seal(seat):
    circle, ann, bob = seat(tamper=without("salt"))
    circle.tamper = lambda message: message
    ann.resume()
    bob.resume()
    assert not ann.table.ready
    circle.wait(0.1)
    circle.play()
    assert (len(circle.game.seals), bob.heard("dice")) == (1, ["dice-checked"])


def test_nobody_waits_for_a_guest_who_is_away_or_has_an_older_release(seat):
    circle, ann, bob, _ = seat(
        THREE, tamper=lambda message: message | {"checks": False} if message.get("name") == "Cy" else message
    )
    circle.play()
    bob.cut()
    circle.wait(0)
    circle.wait(4)
    ann.table.send(Start())
    assert (ann.table.ready, ann.told) == (True, [say("guest-is-old", name="Cy")])


class ThrowsWhatItLikes(HostedTable):
    def _throw(self):
        return super()._throw() % 6 + 1 if len(self.game.plays) == 6 else super()._throw()


class SwapsTheSecret(HostedTable):
    """Its rolls all follow from the secret that it opens, but that is not the one which it sealed."""

    def _throw(self):
        return sealed_roll(SECRET, self._sealing.salts, len(self.game.plays))

    def _sealing_fields(self, guest, update):
        fields = super()._sealing_fields(guest, update)
        return json.loads(json.dumps(fields).replace(self._sealing.secret or SECRET, SECRET))


class SealsAgain(HostedTable):
    """It has looked ahead, and did not like what it saw."""

    def _play(self, request):
        super()._play(request)
        if len(self.game.plays) == 6 and len(self.game.seals) == 1:
            self.begin(self._sealing.opened(self.game), resumed=True)


class AsksForASecondSalt(HostedTable):
    def _take_salt(self, guest, digest, salt):
        super()._take_salt(guest, digest, salt)
        if not hasattr(self, "again"):
            self.again = True
            self.begin(replace(self.game, seals=()), resumed=True)


class OpensTheSealThatItPassedOver(AsksForASecondSalt):
    """It has picked the better of two games, and at the win it shows both secrets."""

    def _take_salt(self, guest, digest, salt):
        self.passed_over = getattr(self, "passed_over", self._sealing.secret)
        super()._take_salt(guest, digest, salt)

    def _sealing_fields(self, guest, update):
        fields = super()._sealing_fields(guest, update)
        if "seals" in fields and not self.playing:
            secret, until = self.passed_over, len(self.game.plays)
            fields["seals"].insert(0, {"digest": digest_of(secret), "first": 0, "until": until, "secret": secret})
        return fields


class ChangesTheSalt(HostedTable):
    def _take_salt(self, guest, digest, salt):
        super()._take_salt(guest, digest, SALTS[0])


class AddsASaltOfItsOwn(HostedTable):
    def _take_salt(self, guest, digest, salt):
        self._sealing.take_salt(self.game, 0, digest, SALTS[0])
        super()._take_salt(guest, digest, salt)


class HidesItsSaltBehindAnEmptySeal(AddsASaltOfItsOwn):
    def _sealing_fields(self, guest, update):
        fields = super()._sealing_fields(guest, update)
        if "seals" in fields:
            fields["seals"].append({"digest": digest_of(SECRET), "first": 0, "secret": SECRET})
        return fields


class IgnoresItsSeal(HostedTable):
    def _commit(self, game, *steps):
        super(HostedTable.__base__, self)._commit(game, *steps)


@pytest.mark.parametrize(
    ("kind", "verdict", "counted"),
    [
        (ThrowsWhatItLikes, say("dice-false", number=7), 0),
        (SwapsTheSecret, say("dice-false", number=1), 0),
        (SealsAgain, say("dice-seal-not-opened"), 0),
        (AsksForASecondSalt, say("dice-seal-not-opened"), 0),
        (OpensTheSealThatItPassedOver, say("dice-seal-not-opened"), 0),
        (IgnoresItsSeal, say("dice-seal-not-opened"), 0),
        (ChangesTheSalt, say("dice-sealed-without-you"), 1),
        (AddsASaltOfItsOwn, say("dice-sealed-without-you"), 1),
        (HidesItsSaltBehindAnEmptySeal, say("dice-sealed-without-you"), 1),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_a_cheat_with_the_dice_is_told(seat, kind, verdict, counted):
    circle, _, bob = seat(kind=kind)
    circle.play()
    assert (bob.told, bob.counted()) == ([verdict], counted)


def test_a_host_that_poses_as_an_older_release_from_the_start_is_called_unchecked_twice_and_its_game_counts(seat):
    circle, _, bob = seat(kind=ThrowsWhatItLikes, tamper=lambda m: {n: v for n, v in m.items() if n != "seals"})
    circle.wait(2)
    circle.play()
    assert (bob.heard(), bob.counted()) == (["host-is-old", "dice-host-is-old"], 1)


@pytest.mark.parametrize("opens", [True, False], ids=["opens", "poses as an older release"])
def test_a_guest_who_is_killed_before_the_win_still_does_not_count_false_dice(seat, opens):
    circle, ann, bob = seat(kind=ThrowsWhatItLikes)
    rolls(circle, 9)
    bob.stop()
    circle.let_bot_play("Bob")
    circle.play()
    circle.tamper = lambda message: {name: value for name, value in message.items() if opens or name != "seals"}
    bob.resume()
    circle.wait(0.1)
    assert bob.heard("dice") == ["dice-false" if opens else "dice-seal-not-opened"]
    assert (bob.table.playing, bob.counted(), ann.counted()) == (False, 0, 0)


def test_false_dice_of_a_host_who_gave_up_do_not_count_after_hosting_on(seat):
    circle, ann, bob, cy = seat(THREE, kind=ThrowsWhatItLikes)
    rolls(circle, 9)
    ann.table.send(GiveUp(0))
    circle.carry()
    assert bob.heard() == cy.heard() == ["dice-false"]
    ann.stop()
    bob.host_on()
    cy.join()
    circle.play()
    assert (bob.counted(), cy.counted()) == (0, 0)


def at_bobs_choice(circle):
    table = circle.host.table
    circle.play(lambda: table.state.turn == 1 and len({move.origin for move in table.state.moves}) > 1)
    return table, Choose(1, table.game.revision, table.state.moves[0].token)


@pytest.mark.parametrize("cheat", ["roll", "choice", "another token", "automatic move", "behind a cut line"])
def test_a_host_that_plays_a_guests_seat_is_left(seat, cheat):
    circle, ann, bob = seat(rules=LONG)
    table, request = at_bobs_choice(circle) if cheat not in ("roll", "automatic move") else (ann.table, None)
    if cheat == "automatic move":
        bob.automatic = "never"
        circle.tamper = lambda message: message | {"automatic": "no_choice"}
        circle.play(lambda: bob.table.closed)
    else:
        if cheat == "roll":
            circle.play(lambda: table.state.turn == 1)
        elif cheat == "another token":
            circle.tamper = without("choose")
            bob.act()
        elif cheat == "behind a cut line":
            bob.cut()
        table._carry_out(request or Roll(1, table.game.revision))
        circle.carry()
        bob.connect()
        circle.carry()
    assert bob.heard() == ["host-played-your-seat"]
    assert bob.games.load(bob.games.latest()).revision < table.game.revision


def test_a_stand_in_for_a_guest_who_is_there_is_told_at_once_and_accepted(seat):
    circle, _, bob = seat(rules=LONG)
    table, _ = at_bobs_choice(circle)
    revision, guest = table.game.revision, table._list.named("Bob")
    guest.stand_in = True
    table._publish()
    circle.carry()
    assert bob.heard() == ["bot-plays-for-you"]
    circle.host.act()
    guest.stand_in = False
    table._publish()
    circle.carry()
    assert (bob.heard(), bob.table.game.revision) == (["bot-plays-for-you"], revision + 1)
    assert bob.table.game.stand_in_plays == table.game.stand_in_plays != ()


def test_a_stand_in_for_another_name_does_not_become_the_guests_by_a_new_ticket(seat):
    circle, _, bob = seat(rules=LONG)
    table, request = at_bobs_choice(circle)
    line = table._list.named("Bob").connection
    line.send(update_message(Gathered(table._gathering), 1) | {"stand_ins": ["Bobby"]})
    line.send({"type": "ticket", "name": "Bobby", **asdict(bob.credential)})
    table._carry_out(request)
    circle.carry()
    assert bob.heard()[-1:] == ["host-played-your-seat"]


def test_a_second_choice_just_as_the_line_comes_back_does_not_accuse_the_host_of_the_first(seat):
    circle, _, bob = seat(rules=LONG)
    table, first = at_bobs_choice(circle)
    second = first._replace(token=table.state.moves[-1].token)
    bob.table.send(first)
    circle.carry(1)
    bob.cut()
    circle.carry()
    circle.wait(4)
    bob.connect()
    circle.carry(3)  # the hello, the ticket and the gathering, but not yet the game
    assert bob.heard()[-1] == "connected-again"
    with suppress(Refusal):
        bob.table.send(second)
    circle.carry()
    assert (bob.table.closed, bob.table.game.plays) == (False, circle.game.plays)


def upgrade(guest):
    """Kill the guest, and resume it from the way back that 4eaeb13 would have stored. Gives what it is told."""
    guest.stop()
    slot, released = guest.games.last_played(), ("role", "name", "table", "address", "id", "secret")
    stored = json.loads(guest.games.way_back(slot))
    guest.games.keep(slot, guest.table.game, guest.table.state, None, json.dumps({n: stored[n] for n in released}))
    guest.resume()
    guest.resume()  # the first has stored it in this release's way
    guest.table.listeners.append((updates := []).append)
    return updates


@pytest.mark.parametrize("in_flight", ["a choice", "a roll with its automatic move"])
def test_a_guest_who_is_upgraded_with_a_request_in_flight_accuses_nobody(seat, in_flight):
    circle, ann, bob = seat(rules=rules_from("standard", {}), dice=[1, 6, 6])
    if "roll" in in_flight:  # with his 6, any of the four tokens could enter
        circle.play(lambda: ann.table.state.turn == 1)
    else:
        at_bobs_choice(circle)
    before = circle.game.revision
    bob.act()
    circle.carry(1)
    updates = upgrade(bob)
    circle.wait(0.1)
    assert (bob.heard(), bob.table.game.plays) == (["connected-again"], circle.game.plays)
    (absent,) = (update for update in updates if isinstance(update, Absent))
    assert absent.unasked == dict.fromkeys(range(before, before + (2 if "roll" in in_flight else 1)), False)


@pytest.mark.parametrize(("by", "told"), [("bot", "bot-played-for-you"), ("host", "host-played-your-seat")])
def test_an_upgrade_excuses_no_more_than_one_request(seat, by, told):
    circle, _, bob = seat(rules=LONG)
    table, request = at_bobs_choice(circle)
    bob.stop()
    if by == "bot":
        circle.let_bot_play("Bob")
        circle.host.act()
    else:
        table._carry_out(request)
        while not (table.state.turn == 1 and len(table.state.moves) > 1):
            turn, moves, revision = table.state.turn, table.state.moves, table.game.revision
            table._carry_out(Choose(turn, revision, moves[0].token) if moves else Roll(turn, revision))
        table._carry_out(Choose(1, table.game.revision, table.state.moves[0].token))
    upgrade(bob)
    circle.wait(0.1)
    assert bob.heard() == ["connected-again", told]


@pytest.mark.parametrize("bob_has", ["chosen again", "chosen again and been killed", "another computer"])
def test_a_new_host_is_not_accused_of_the_choices_in_another_guests_copy(seat, bob_has):
    circle, ann, bob, cy, di = seat((*THREE, "Di"), rules=LONG)
    _, other = at_bobs_choice(circle)
    cy.cut()
    circle.carry()
    bob.act()
    circle.carry(1)
    bob.cut()  # so only Di hears his choice
    circle.carry()
    if bob_has == "another computer":
        bob.stop()
        bob.games.delete(bob.games.last_played())
    ann.stop()
    cy.host_on()
    bob.join()
    if "chosen" in bob_has:
        bob.table.send(other)
        circle.carry()
    if "killed" in bob_has:
        bob.stop()
    di.join()
    if "killed" in bob_has:
        di.act()
        bob.resume()
        circle.wait(0.1)
    assert (bob.table.closed, bob.table.game.plays) == (False, di.table.game.plays), bob.heard()
    assert "copy-was-longer" in cy.heard()
    assert ("seat-was-played-elsewhere" in bob.heard()) == (bob_has == "another computer")


@pytest.mark.parametrize("when", ["in mid-game", "after its first step"])
def test_asking_for_copies_does_not_let_a_host_play_a_guests_seat(seat, when):
    circle, ann, bob, cy = seat(THREE, rules=LONG)
    if when == "after its first step":
        rolls(circle, 2)
        ann.stop()
        cy.host_on()
        bob.join()
        circle.let_bot_play("Ann")
    circle.tamper = lambda message: message | {"copies": True} if message["type"] == "game" else message
    table, request = at_bobs_choice(circle)
    table._tell(Began(table.game))
    circle.carry()
    bob.cut()
    table._carry_out(request)
    circle.carry()
    bob.connect()
    circle.carry()
    assert bob.heard()[-1] == "host-played-your-seat"


def test_a_stand_in_for_a_guest_who_was_away_is_told_on_their_return(seat):
    circle, _, bob = seat(rules=LONG)
    at_bobs_choice(circle)
    bob.stop()
    circle.let_bot_play("Bob")
    rolls(circle, len(circle.game.plays) + 9)
    bob.resume()
    circle.wait(0.1)
    assert (bob.heard("bot"), bob.table.game.plays) == (["bot-played-for-you"], circle.game.plays)


@pytest.mark.parametrize("route", ["at once", "after a kill", "by invitation", "after another game"])
def test_a_rewritten_history_is_refused(seat, route):
    circle, ann, bob = seat(rules=LONG)
    rolls(circle, 4)
    early = circle.game
    rolls(circle, 12)
    kept = bob.table.game
    circle.tamper = lambda message: message | {"plays": "1"} if message.get("id") == kept.id else message
    if route == "after another game":
        ann.table._tell(Began(replace(early, id="another", plays=())))
    if route == "after a kill":
        bob.resume()
    elif route == "by invitation":
        bob.stop()
        circle.wait(0)
        bob.join()
        ann.table._answer_knock(ann.table.knocking[0].id, admit=True)
    else:
        ann.table._tell(Began(early))
    circle.wait(0.1)
    assert bob.heard()[-1] == "game-differs"
    assert [bob.games.load(slot).plays for slot in bob.games.copies(kept.id)] == [kept.plays]


def test_a_spectator_follows_a_host_who_has_gone_back_to_an_older_copy(seat):
    circle, ann, _ = seat(rules=LONG)
    (di := circle.add("Di")).join(watch=True)
    rolls(circle, 4)
    early = circle.game
    rolls(circle, 12)
    assert len(di.table.game.plays) > len(early.plays)
    ann.table._tell(Began(early))
    circle.wait(0.1)
    assert (di.table.game.plays, di.table.closed, di.heard("game-differs")) == (early.plays, False, [])


@pytest.mark.parametrize("missed", [1, 230, "a win"])
def test_on_hosting_on_the_longest_copy_wins(seat, missed):
    circle, ann, bob, cy = seat((*THREE, "bot"), **({} if missed == "a win" else {"rules": rules_from("standard", {})}))
    rolls(circle, 5)
    bob.cut()
    circle.let_bot_play("Bob")
    if missed == "a win":
        circle.play()
        ann.table.send(PlayOn())
    rolls(circle, len(circle.game.plays) + (1 if missed == "a win" else missed))
    heard = cy.table.game
    ann.stop()
    bob.host_on()
    circle.let_bot_play("Ann")
    bob.resume()
    circle.wait(60)
    bob.act()
    with pytest.raises(Refusal, match="waiting-for-copies"):
        bob.table.send(Roll(1, circle.game.revision))
    assert len(circle.game.plays) == 5
    cy.join()
    assert (circle.game.plays, circle.game.placed, bob.table.ready) == (heard.plays, heard.placed, True)
    assert "copy-was-longer" in bob.heard()
    circle.play()
    assert cy.told[-1] == say("dice-host-changed", number=len(heard.plays))
    assert (cy.table.game.plays, bob.counted(), cy.counted()) == (circle.game.plays, 1, 1)


@pytest.mark.parametrize(
    "bad", [{"plays": "61 6 6"}, {"from": 99}, {"seals": [7]}, {"placed": [9]}, {"stand_in_plays": [-1]}], ids=str
)
def test_a_bad_copy_drops_its_guest_and_changes_nothing(seat, bad):
    circle, ann, bob, cy = seat(THREE)
    bob.cut()
    rolls(circle, 1)
    ann.stop()
    bob.host_on()
    circle.tamper = lambda message: message | bad if message["type"] == "copy" else message
    cy.join()
    assert (bob.heard()[-1], circle.game.plays) == ("guest-dropped", ())


def test_an_honest_host_is_never_accused_in_300_random_faults(tmp_path, fair_die):
    faults, chance, games = Counter(), random.Random(1), 0
    while faults.total() < 300:
        games += 1
        faults += troubled_game(tmp_path / str(games), chance)[0]
    assert len(faults) == 5


@pytest.mark.parametrize(
    ("kind", "count", "said"),
    [
        (HostedTable, None, "Every roll matches the seal in the file."),
        (HostedTable, 9, "The dice could not be checked, because the file does not prove every roll."),
        (ThrowsWhatItLikes, None, "The dice were false at roll 7, so this game does not count."),
    ],
)
def test_import_checks_the_proof(seat, tmp_path, capsys, kind, count, said):
    circle, ann, _ = seat(kind=kind)
    rolls(circle, count) if count else circle.play()
    write_game(circle.game, file := tmp_path / "game.json")
    assert (ann.table.way_back().secret in file.read_text()) == (count is None)
    assert main(["import", str(file)]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [said]
    file.write_text(file.read_text().replace('"digest": "', '"digest": "x'))
    assert main(["import", str(file)]) != 0
    assert "seals" in capsys.readouterr().err


def test_a_take_back_in_an_imported_game_does_not_make_its_dice_false(seat, tmp_path):
    circle, ann, _ = seat(("Ann", "Bob", "bot"), rules=LONG)
    circle.play(lambda: circle.host.table.state.turn == 0 and last_chooser(circle.game) == 1)
    ann.table.send(GiveUp(0))
    write_game(circle.game, file := tmp_path / "game.json")
    (home := Host(GameStore(None), ann.loop)).begin(read_game(file))
    home.send(TakeBack(1))
    write_game(home.game, file := tmp_path / "again.json")
    other_die = home.game.next_dice[0] % 6 + 1  # a file has no dice to come, so the next roll is a new one
    assert false_roll(read_game(file).seals, [*home.game.rolls, other_die]) is None
