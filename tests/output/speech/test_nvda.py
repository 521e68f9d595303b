"""NVDA's report of the end, its sleep mode and its restart, on the mocked Windows."""

import time

import pytest

from ludo_audio.output.speech import Cause, Outcome, finder, prism, speech
from ludo_audio.output.speech.prism import Ending
from tests.dispatcher import wait_for
from tests.output.speech.helpers import causes, configure, outcome, say


@pytest.fixture
def nvda(windows, monkeypatch):
    """A Windows whose NVDA can say whether it is speaking."""
    monkeypatch.setattr(prism, "PATIENCE", 20)
    monkeypatch.setattr(prism, "FIRST_PATIENCE", 20)
    windows.install_prism()
    windows.running.add("nvda")
    windows.nvda_reports = True
    return windows


def begin(nvda, voice, text="Long"):
    """An utterance that NVDA has been seen to speak."""
    nvda.speaking, asked = True, nvda.questions
    utterance = voice.say(text, "", interrupt=False)
    wait_for(lambda: nvda.questions > asked + 2)
    assert utterance.outcome is Outcome.PENDING
    return utterance


def hear_out(nvda, voice):
    utterance = begin(nvda, voice)
    nvda.speaking = False
    return outcome(utterance)


@pytest.mark.parametrize(
    ("speech_times", "result", "earliest", "latest"),
    [
        ([(0, 2)], Outcome.DONE, 2.1, 2.2),
        ([(0.4, 2)], Outcome.DONE, 2.1, 2.2),
        ([(0, 0.05), (0.3, 2)], Outcome.DONE, 2.1, 2.2),
        ([(0, 1), (1.08, 2)], Outcome.DONE, 2.1, 2.2),
        ([(0, 0.1)], Outcome.DONE, 0.2, 0.4),
        ([], Outcome.UNTIMED, 0.5, 0.6),
    ],
    ids=["plain", "late start", "after speech that was cut", "short pause", "one word", "speech mode off"],
)
def test_the_end_comes_after_a_short_silence(speech_times, result, earliest, latest):
    ending, now = Ending(0), 0
    while ending.outcome is Outcome.PENDING:
        now += prism.POLL
        ending.note(any(start <= now < end for start, end in speech_times), now)
    assert ending.outcome is result
    assert earliest <= now <= latest


def test_a_first_text_that_ended_while_prism_was_loading_does_not_wait_for_the_estimate():
    ending = Ending(0)
    for now in (1.5, 1.55, 1.65):
        assert ending.outcome is Outcome.PENDING
        ending.note(False, now)
    assert ending.outcome is Outcome.DONE


def test_the_next_text_waits_for_nvda_and_prism_waits_for_the_first_word(nvda, start):
    voice = start()
    first = begin(nvda, voice, "One")
    voice.say("Two", "", interrupt=False)
    assert nvda.calls == nvda.calls_before_prism == [("nvda", "One")]
    nvda.speaking = False
    assert outcome(first) is Outcome.DONE
    wait_for(lambda: nvda.calls[-1] == ("nvda", "Two"))


def test_an_older_nvda_is_not_timed(nvda, start):
    nvda.nvda_reports = False
    voice = start()
    assert (say(voice, "One"), say(voice, "Two"), nvda.questions) == (Outcome.UNTIMED, Outcome.UNTIMED, 0)


def test_a_text_that_waited_for_the_search_tells_how_long(nvda, start, monkeypatch):
    nvda.nvda_reports = False
    voice, choose = start(), finder.Finder.choose
    monkeypatch.setattr(finder.Finder, "choose", lambda *arguments: time.sleep(0.2) or choose(*arguments))
    configure(voice, output="nvda")
    utterance = voice.say("One", "", interrupt=False)
    assert outcome(utterance) is Outcome.UNTIMED
    assert utterance.delay > 0.1


def test_an_error_in_prism_costs_only_the_timing_of_one_text(nvda, start):
    voice = start()
    utterance = begin(nvda, voice)
    nvda.prism_broken = True
    assert (outcome(utterance), voice.output) == (Outcome.UNTIMED, "nvda")
    nvda.prism_broken = False
    assert hear_out(nvda, voice) is Outcome.DONE


def test_a_hung_prism_costs_only_the_timing(nvda, start, monkeypatch):
    voice = start()
    assert hear_out(nvda, voice) is Outcome.DONE
    monkeypatch.setattr(prism, "PATIENCE", 0.1)
    nvda.prism_answers.clear()
    try:
        assert (say(voice, "One"), say(voice, "Two"), voice.output) == (Outcome.UNTIMED, Outcome.UNTIMED, "nvda")
        monkeypatch.setattr(prism, "PATIENCE", 20)
    finally:
        nvda.speaking, asked = True, nvda.questions
        nvda.prism_answers.set()
    wait_for(lambda: nvda.questions > asked)
    assert hear_out(nvda, voice) is Outcome.DONE


@pytest.mark.parametrize("arm64", [False, True])
def test_a_text_cut_off_by_a_restart_is_lost_and_the_new_nvda_is_timed(nvda, start, arm64):
    nvda.arm64 = arm64
    voice = start()
    utterance = begin(nvda, voice)
    nvda.running.clear()
    assert outcome(utterance) is Outcome.LOST
    wait_for(lambda: voice.output == "sapi5")
    nvda.calls.clear()
    nvda.nvda_run += 1
    nvda.running.add("nvda")
    wait_for(lambda: voice.output == "nvda")
    assert nvda.calls == []
    assert hear_out(nvda, voice) is Outcome.DONE


@pytest.mark.parametrize("arm64", [False, True])
def test_a_sleeping_nvda_is_a_failed_output_and_only_braille_asks_whether_it_is_awake(nvda, start, arm64):
    nvda.arm64 = arm64
    voice = start()
    nvda.refusing.add("nvda")
    assert (say(voice, "Refused", interrupt=True), voice.output, voice.has_braille) == (Outcome.DONE, "sapi5", False)
    assert causes()["nvda"] is Cause.REFUSES
    nvda.calls.clear()
    nvda.refusing.clear()
    wait_for(lambda: voice.output == "nvda")
    assert nvda.calls == [("prism braille" if arm64 else "nvda braille", "Ludo Audio")]


def test_with_no_other_voice_a_refused_text_is_lost_and_nvda_is_awaited_closely(windows, start, monkeypatch):
    monkeypatch.setattr(speech, "WATCH", 600)
    monkeypatch.setattr(finder, "RETRY", 600)
    windows.running.add("nvda")
    windows.sound_cards = 0
    voice = start()
    windows.refusing.add("nvda")
    assert (say(voice, "Refused"), voice.output, voice.stops_at_keys) == (Outcome.LOST, None, False)
    windows.refusing.clear()
    wait_for(lambda: voice.output == "nvda")


def test_on_arm64_prism_speaks_and_brailles(nvda, start):
    nvda.arm64 = True
    outcome(start().say("3 of 6", "3/6", interrupt=True))
    assert nvda.calls == [("prism cancel",), ("prism nvda", "3 of 6"), ("prism braille", "3/6")]


def test_on_arm64_a_restarted_nvda_is_not_taken_for_a_sleeping_one(nvda, start):
    nvda.arm64, nvda.nvda_reports = True, False
    voice = start()
    say(voice, "Before")
    nvda.nvda_run += 1
    say(voice, "After")
    assert [call for call in nvda.calls if "After" in call] == [("prism nvda", "After"), ("prism braille", "After")]


def test_closing_hands_nvda_the_last_words_without_waiting_for_it(nvda, start):
    voice = start()
    begin(nvda, voice)
    voice.say("Goodbye", "", interrupt=False)
    voice.close(3)
    assert nvda.calls[-1] == ("nvda", "Goodbye")
