"""Play through a model of a screen reader, which cancels its speech at every key and may never report the end."""

import itertools
import random
import re
from pathlib import Path

import pytest

from ludo_audio.narration import events
from ludo_audio.output.pacing import estimate
from ludo_audio.rules import FINISHED, Moved, Rolled
from ludo_audio.table.listener import Listener
from tests.harness import Voice
from tests.reader import ReaderPlayer
from tools.nvda import wording
from tools.nvda.coverage import unheard

FOUR = "Ann,bot:simple,bot:simple,bot:simple"


@pytest.fixture
def with_reader(tmp_path):
    players = []

    def start(words_a_minute=175, **options):
        players.append(ReaderPlayer(tmp_path, words_a_minute, **options))
        players[-1].pass_time()
        return players[-1]

    yield start
    for player in players:
        player.close()


def fit(player, reaction):
    player.choose("Options")
    player.choose("Fit the pace")
    player.pass_time()
    player.press("enter")
    player.pass_time(player.voice.lines[-1].ends + reaction - player.now)
    assert player.press(" ")[0] == "The pace now fits the speech."


def worst_lead_and_gap(player):
    """Over a whole game in which each key waits for silence."""
    player.play(FOUR, seed=2)
    lead = gap = 0.0
    while not player.table.over:
        player.pass_time()
        first = len(player.voice.lines)
        player.press("enter")
        player.pass_time()
        for before, line in itertools.pairwise(player.voice.lines[first:]):
            lead, gap = max(lead, line.begins - line.sent), max(gap, line.begins - before.ends)
    return lead, gap


def test_by_default_the_game_stays_with_an_untuned_voice(with_reader):
    assert worst_lead_and_gap(with_reader(175))[0] <= 0.5


def test_the_estimate_counts_from_when_the_voice_took_the_text(with_reader):
    player = with_reader()
    player.play()
    usual, player.voice.lines[-1].utterance.delay = player.wait, 2.0
    player.do(lambda: None)
    assert player.wait == pytest.approx(usual + 2)


@pytest.mark.parametrize("reaction", [0, 0.25])
@pytest.mark.parametrize("speed", [120, 350, 600])
def test_after_fitting_it_neither_runs_ahead_nor_leaves_gaps(with_reader, speed, reaction):
    fit(player := with_reader(speed, pace=9), reaction)
    assert max(worst_lead_and_gap(player)) <= 0.5


@pytest.mark.parametrize("speed", [120, 600])
def test_a_reader_that_reports_needs_no_fitting(with_reader, speed):
    player = with_reader(speed, reports=True)
    lead, gap = worst_lead_and_gap(player)
    assert (lead <= 0.2, gap <= 0.3) == (True, True)
    assert not any("fit the game" in line for line in player.lines)


@pytest.mark.parametrize("reports", [False, True])
@pytest.mark.parametrize("seed", [1, 2])
def test_with_keys_at_random_moments_every_roll_is_heard_out_or_covered_by_a_recap(
    with_reader, seed, reports, monkeypatch
):
    player, chance, recaps = with_reader(reports=reports, commentary=False), random.Random(seed), []
    real = Listener._recap
    monkeypatch.setattr(Listener, "_recap", lambda listener, told: recaps.append(list(told)) or real(listener, told))
    player.play(FOUR, seed=seed)
    while not player.table.over:
        player.pass_time(chance.expovariate(1 / 2.5))
        player.repeat_key() if chance.random() < 0.1 else player.press(chance.choice("rrrr1234dt;af"))
    player.pass_time()
    heard, recapped = player.heard(), {id(event) for told in recaps for event in told}
    text, view, rest = player.messages.text, player.table.view, iter(heard)
    for step in player.table.steps:
        if id(step.event) not in recapped and not isinstance(step.event, Rolled):
            forms = {
                text(events.announce(view, step.event, roll_was_said=said, step=step).words) for said in (False, True)
            }
            assert any(line in forms for line in rest), forms
    news = [
        e for told in recaps for e in told if isinstance(e, Moved) and (e.move.captures or e.move.target == FINISHED)
    ]
    assert len(news) > 3
    assert [event for event in news if text(events.recap(view, [event]).words) not in " ".join(heard)] == []


@pytest.mark.parametrize("seed", [1, 2])
def test_recaps_stay_short_and_cover_every_roll_for_a_player_who_never_lets_the_voice_finish(
    with_reader, seed, monkeypatch
):
    player, chance, lengths = with_reader(sixes_penalty="forfeit"), random.Random(seed), []
    real = events.recap
    monkeypatch.setattr(
        events, "recap", lambda view, told: lengths.append(sum(map(events.is_news, told))) or real(view, told)
    )
    player.play("Ann,bot:simple,bot:simple", seed=seed)
    while not player.table.over:
        player.pass_time(chance.uniform(0.15, 1.8))
        player.press(chance.choice(("r", "r", "enter", "enter", "t", ";")))
    assert 1 <= max(lengths) <= 4
    player.pass_time()
    heard = [told for line in player.heard() for told in wording.told_in(line)]
    assert unheard(wording.rolls_of(player.table.game), heard) == 0


@pytest.mark.parametrize(
    ("heard", "missed"),
    [
        (["You roll 1", "You roll 1", "Blue rolls 2", "You roll 3", "You roll 4"], 0),
        (["You roll 1", 0, "You roll 3", "You roll 4"], 0),
        (["You roll 1", "You roll 3", "You roll 4"], 1),
        ([0, 0, "You roll 4"], 2),
        ([2, "You roll 4"], 0),
        ([1, "You roll 4"], 1),
    ],
)
def test_a_recap_counts_for_the_bots_rolls_and_only_as_many_of_yours_as_it_says(heard, missed):
    assert unheard(["You roll 1", "Blue rolls 2", "You roll 3", "You roll 4"], heard) == missed


def test_what_a_held_key_cuts_off_is_said_again_once_it_is_let_go(with_reader):
    player = with_reader()
    player.play(dice=[6])
    player.pass_time()
    first = len(player.voice.lines)
    player.press("r")
    for _ in range(10):
        player.pass_time(0.03)
        player.repeat_key()
    player.pass_time()
    assert [line.cut for line in player.voice.lines[first:]] == [True, False]
    assert player.heard(first) == ["You roll 6. Token 1 enters. Roll again."]


def test_when_the_reader_returns_it_says_what_was_missed_and_where_things_stand(with_reader):
    player = with_reader()
    player.play(dice=[6, 3, 2, 1, 1, 1, 1, 1, 1])
    player.pass_time()
    player.voice.output = None
    assert player.press("r") == ["You roll 6. Token 1 enters. Roll again."]
    player.pass_time()
    assert player.lines[-1].startswith("Speech has stopped")

    def wake():
        player.voice.output, first = "nvda", len(player.voice.lines)
        player.do(lambda: None)
        player.pass_time()
        return player.heard(first)

    assert wake() == ["Speech is back.", "You roll 6. Token 1 enters. Roll again.", "Your turn to roll."]
    player.voice.output = None
    for _ in range(3):
        player.press("r")
        player.pass_time()
    assert wake()[1:3] == ["2 earlier rolls, in short: No news.", "You roll 1. Token 1 to 5."]
    assert sum(line.startswith("Speech has stopped") for line in player.lines) == 2


@pytest.mark.parametrize("reports", [False, True])
def test_a_reader_that_returns_in_the_middle_of_a_roll_says_it_once(with_reader, reports):
    player = with_reader(reports=reports)
    player.play(dice=[6])
    player.pass_time()
    player.voice.output, first = None, len(player.voice.lines)
    player.press("r")
    player.pass_time(0.5)
    player.voice.output = "nvda"
    player.do(lambda: None)
    player.pass_time()
    assert player.heard(first) == ["Speech is back.", "You roll 6. Token 1 enters. Roll again.", "Your turn to roll."]


def test_braille_holds_all_since_the_last_key_as_one_message(with_reader):
    player = with_reader()
    player.play(dice=[1, 2])
    player.pass_time()
    player.press("r")
    player.pass_time()
    assert player.voice.braille[-1] == "You roll 1, no move. Green rolls 2, no move. Your turn."
    player.press("t")
    assert player.voice.braille[-1] == "Your turn to roll."


def test_a_held_key_neither_clears_the_braille_message_nor_doubles_a_line_of_it(with_reader):
    player = with_reader()
    player.play(dice=[1, 2])
    player.pass_time()
    player.press("r")
    while not player.voice.braille[-1].endswith("Green rolls 2, no move."):
        player.pass_time(0.1)
    player.repeat_key()
    player.pass_time()
    assert player.voice.braille[-1] == "You roll 1, no move. Green rolls 2, no move. Your turn."


def test_a_long_braille_message_loses_its_oldest_lines(with_reader):
    player = with_reader()
    player.play("bot:simple,bot:simple", seed=1)
    player.pass_time(200)
    assert 900 < len(player.voice.braille[-1]) < 1100
    assert player.voice.braille[-1].endswith(player.lines[-1])


def test_the_fitting_is_offered_until_it_has_been_heard_and_never_gets_in_the_way(with_reader, tmp_path):
    hasty = ReaderPlayer(tmp_path)
    hasty.press("enter", "enter")
    hasty.pass_time()
    assert hasty.lines[-1].startswith("Roll die")
    hasty.close()
    first = with_reader()
    assert first.heard()[-1] == "To fit the game to your screen reader's speed, press F."
    assert first.hear("f").startswith("Enter speaks two rolls")
    assert first.hear("enter", " ") == "That was too soon. Enter tries again."
    first.press("enter")
    first.pass_time(60)
    assert first.hear(" ") == "That was too late. Enter tries again."
    first.close()
    assert (len(with_reader().heard()), first.settings["voice_speed"]) == (1, 175)


OFFER = "Are you hearing some sentences twice? To fit the game to your screen reader's speed, press F."


def roll_as_the_voice_ends(player, times):
    for _ in range(times):
        player.press("r")
        player.pass_time(player.voice.lines[-1].ends + 0.2 - player.now)


def test_a_fast_voice_that_hears_rolls_twice_is_offered_the_fitting_at_the_table(with_reader):
    player = with_reader(600)
    player.play("Ann,bot:simple", dice=[6, 6, 1, 2])
    roll_as_the_voice_ends(player, 3)
    player.pass_time()
    rolls = [line for line in player.heard() if line.startswith("You roll") or line == OFFER]
    assert rolls[:3] == [*["You roll 6. Token 1 enters. Roll again."] * 2, OFFER]
    assert player.hear("f").startswith("Enter speaks two rolls")
    player.press("enter")
    player.pass_time(player.voice.lines[-1].ends + 0.15 - player.now)
    assert player.press(" ")[0] == "The pace now fits the speech."
    player.pass_time()
    first = len(player.voice.lines)
    player.press("r")
    player.pass_time(player.voice.lines[-1].ends + 0.4 - player.now)
    player.press("t")
    player.pass_time()
    assert len(player.heard(first)) == len(set(player.heard(first))) > 1


def test_an_offer_that_is_passed_over_gives_its_key_back_and_is_not_made_again(with_reader):
    for offers in (1, 0):
        player = with_reader(600)
        player.play("Ann,bot:simple", dice=[6, 6, 1, 2])
        roll_as_the_voice_ends(player, 3)
        player.pass_time()
        player.press("t")
        assert "two rolls" not in player.hear("f")
        assert player.heard().count(OFFER) == offers
        player.close()


@pytest.mark.parametrize(("speed", "reports"), [(175, False), (600, True)])
def test_whoever_hears_nothing_twice_is_not_asked(with_reader, speed, reports):
    player = with_reader(speed, reports=reports)
    player.play("Ann,bot:simple", seed=1)
    for _ in range(20):
        player.press("enter")
        player.pass_time()
    assert len(player.table.game.plays) > 10
    assert OFFER not in player.lines


@pytest.mark.parametrize(("pace", "seconds"), [(1, 2.074), (5, 1.0), (10, 0.402)])
def test_a_stored_pace_keeps_its_speed(launch, tmp_path, pace, seconds):
    """`seconds` is what the first release waited at that pace, for each second at pace 5."""
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "settings.toml").write_text(f"version = 1\npace = {pace}\n")
    queue = launch(voice=Voice()).queue
    transcript = (Path(__file__).parents[1] / "transcripts" / "two-players.txt").read_text("utf-8")
    lines = [line for line in transcript.splitlines() if " roll" in line]
    letters, digits, pauses = (len(re.findall(kind, "".join(lines))) for kind in ("[A-Za-z']", r"\d", "[,.:!]"))
    released = seconds * (0.026 * letters + 0.15 * digits + 0.08 * pauses)
    assert sum(estimate(line, queue.words_a_minute, queue.pace) for line in lines) == pytest.approx(released, rel=0.05)


def test_one_step_of_the_pace_is_one_step_also_after_a_restart(launch):
    player = launch()
    player.settings.set("pace", 6)
    player.close()
    assert launch().queue.words_a_minute == 175


def test_a_player_who_is_quicker_than_the_voice_is_not_left_with_an_old_roll(with_reader):
    player = with_reader()
    player.play(seed=1)
    for _ in range(60):
        player.press("enter")
        player.pass_time(0.3)
    assert len(player.table.game.plays) > 30
    first = len(player.voice.lines)
    player.pass_time()
    assert len(player.heard(first)) < 10
    assert player.table.heard == len(player.table.all_steps)


def test_a_recap_of_your_own_rolls_says_how_many_and_where_they_left_your_tokens(with_reader):
    player = with_reader()
    player.play("Ann,bot:simple", dice=[6, 3, 1, 2, 1, 4])
    player.pass_time()
    first = len(player.voice.lines)
    while len(player.table.game.plays) < 6:
        player.press("r")
        player.pass_time(0.2)
    player.pass_time()
    assert player.heard(first)[:2] == ["3 earlier rolls, in short: Your token 1 to 6.", "You roll 4. Token 1 to 10."]
