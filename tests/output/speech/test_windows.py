import platform
import sys
import threading
from xml.etree import ElementTree

import pytest

from ludo_audio.output.speech import Cause, Outcome, speech
from ludo_audio.output.speech.base import VoiceSettings
from ludo_audio.output.speech.onecore import OneCore
from ludo_audio.output.speech.platforms import platform_outputs
from ludo_audio.settings.options import SPEECH_OUTPUTS
from tests.dispatcher import wait_for
from tests.output.speech.helpers import AWKWARD, AWKWARD_SPOKEN, causes, configure, give_up_after, outcome, say

PURGE = ("sapi", "", 3)


def sapi_texts(windows):
    return [ElementTree.fromstring(call[1]).text for call in windows.calls if call[0] == "sapi" and call != PURGE]


def test_nvda_gets_speech_and_braille_and_is_cut_only_when_asked(windows, start):
    windows.running.add("nvda")
    voice = start()
    assert (voice.output, voice.screen_reader, voice.has_braille, voice.has_rate) == ("nvda", True, True, False)
    assert outcome(voice.say("3 of 6", "3/6", interrupt=True)) is Outcome.UNTIMED
    assert outcome(voice.say("Your turn", "", interrupt=False)) is Outcome.UNTIMED
    voice.silence()
    wait_for(lambda: len(windows.calls) == 5)
    assert windows.calls == [
        ("nvda cancel",),
        ("nvda", "3 of 6"),
        ("nvda braille", "3/6"),
        ("nvda", "Your turn"),
        ("nvda cancel",),
    ]


def test_jaws_is_silenced_by_a_blank_and_its_braille_script_stays_one_string(windows, start):
    windows.running.add("jaws")
    voice = start()
    outcome(voice.say("Hello", 'A"\n)B\\', interrupt=False))
    voice.silence()
    wait_for(lambda: len(windows.calls) == 3)
    assert windows.calls == [
        ("jaws", "Hello", False),
        ("jaws script", 'BrailleString("A\' )B\\\\")'),
        ("jaws", "", True),
    ]


def test_system_access_speaks_from_a_32_bit_python(windows, start, monkeypatch):
    monkeypatch.setattr(platform, "architecture", lambda: ("32bit", ""))
    windows.running.add("system_access")
    say(start(), "Hello", interrupt=True)
    assert windows.calls == [("system access", "Hello"), ("system access braille", "Hello")]


def test_sapi_gets_valid_xml_and_reports_the_end(windows, start):
    voice = start()
    assert (voice.output, voice.screen_reader, voice.has_braille, voice.has_rate) == ("sapi5", False, False, True)
    windows.sapi.done = False
    first, second = (voice.say(text, "", interrupt=False) for text in (AWKWARD, "Next"))
    assert wait_for(lambda: sapi_texts(windows)) == [AWKWARD_SPOKEN]
    assert first.outcome is Outcome.PENDING
    windows.sapi.done = True
    assert (outcome(first), outcome(second)) == (Outcome.DONE, Outcome.DONE)
    assert PURGE not in windows.calls


@pytest.mark.parametrize(
    ("language", "asked", "used"),
    [
        ("en", "automatic", "David"),
        ("en", "Zira", "Zira"),
        ("pt-BR", "automatic", "Maria"),
        ("pt-BR", "Zira", "Maria"),
        ("ar", "automatic", "David"),
        ("en", "Nobody", "David"),
    ],
)
def test_sapi_s_voice_fits_the_language(windows, start, language, asked, used):
    say(start(language=language, voice=asked), "Hello")
    assert windows.sapi.Voice.GetDescription() == used


def test_sapi_returns_to_its_own_rate_and_voice(windows, start):
    voice = start(rate=10, voice="Zira")
    assert voice.voices() == ("David", "Zira")
    say(voice, "Fast")
    assert windows.sapi.Rate == 10
    configure(voice)
    say(voice, "As before")
    assert (windows.sapi.Rate, windows.sapi.Voice.GetDescription()) == (1, "David")


def test_an_end_that_never_comes_does_not_cost_the_output(windows, start, monkeypatch):
    monkeypatch.setattr(speech, "longest_time", lambda *_: 0)
    windows.sapi.done = False
    voice = start()
    assert (say(voice, "Hello"), voice.output) == (Outcome.DONE, "sapi5")


def test_sapi_is_given_up_without_a_sound_card_and_comes_back_with_one(windows, start):
    voice = start()
    windows.sound_cards, windows.sapi.Status.LastHResult = 0, -2147200966
    assert (say(voice, "Unheard"), voice.output) == (Outcome.LOST, None)
    windows.sound_cards, windows.sapi.Status.LastHResult = 1, 0
    wait_for(lambda: voice.output)
    assert say(voice, "Heard") is Outcome.DONE


def test_braille_goes_to_nvda_while_sapi_speaks(windows, start):
    windows.running.add("nvda")
    voice = start(output="sapi5")
    say(voice, "Hello")
    assert (sapi_texts(windows), windows.calls[-1]) == (["Hello"], ("nvda braille", "Hello"))


def test_sapi_talks_over_narrator_only_when_it_is_named(windows, start):
    windows.processes.append("Narrator.exe")
    voice = start()
    assert (voice.output, voice.screen_reader, say(voice, "Hello")) == (None, True, Outcome.LOST)
    configure(voice, output="sapi5")
    assert say(voice, "Named") is Outcome.DONE
    assert sapi_texts(windows) == ["Named"]


def test_a_named_output_is_used_as_soon_as_it_runs_and_another_until_then(windows, start):
    windows.running.add("nvda")
    voice = start(output="jaws")
    assert voice.output == "nvda"
    windows.running.add("jaws")
    wait_for(lambda: voice.output == "jaws")


def test_a_screen_reader_may_start_and_quit_in_mid_game(windows, start):
    seen = []
    voice = start(lambda: seen.append(1))
    seen.clear()
    windows.running.add("nvda")
    wait_for(lambda: voice.output == "nvda" and voice.screen_reader and seen)
    windows.running.clear()
    assert say(voice, "Not lost") is Outcome.DONE
    assert sapi_texts(windows) == ["Not lost"]
    wait_for(lambda: not voice.screen_reader)


def test_off_says_nothing_and_still_notices_a_screen_reader(windows, start):
    voice = start(output="off")
    windows.running.add("nvda")
    wait_for(lambda: voice.screen_reader)
    assert (say(voice, "Hello", interrupt=True), voice.output, voice.has_braille) == (Outcome.LOST, None, False)
    assert windows.calls == []


def test_turning_speech_off_leaves_the_screen_reader_alone(windows, start):
    windows.running.add("nvda")
    voice = start()
    say(voice, "Hello")
    configure(voice, output="off")
    for text in ("One", "Two"):
        say(voice, text, interrupt=True)
    windows.calls.clear()
    assert say(voice, "Three", interrupt=True) is Outcome.LOST
    assert windows.calls == []


def test_a_hung_nvda_holds_one_thread_and_is_used_again_when_it_answers(windows, start, monkeypatch):
    windows.running.add("nvda")
    voice = start()
    give_up_after(monkeypatch, 0.3)
    windows.nvda_answers.clear()
    try:
        wait_for(lambda: voice.output == "sapi5")
        give_up_after(monkeypatch, 20)
        wait_for(lambda: say(voice, "Meanwhile") is Outcome.DONE)
        assert [thread.name for thread in threading.enumerate()].count("speech nvda") == 1
    finally:
        windows.nvda_answers.set()
    wait_for(lambda: voice.output == "nvda")


def test_a_damaged_com_cache_is_done_without(windows, start):
    windows.damaged_cache = True
    assert start().output == "sapi5"


def test_a_broken_pywin32_does_not_cost_nvda(windows, start, monkeypatch):
    monkeypatch.setitem(sys.modules, "pywintypes", None)
    windows.running.add("nvda")
    assert start().output == "nvda"


def test_available_outputs_are_the_installed_ones(windows, start):
    windows.running.add("nvda")
    voice = start()
    wait_for(lambda: voice.available() == ("nvda", "jaws", "sapi5"))


def test_the_checkup_names_each_cause_and_says_nothing(windows):
    windows.running.add("jaws")
    windows.sound_cards = 0
    assert {name: cause for name, cause in causes().items() if cause is not Cause.NOT_INSTALLED} == {
        "nvda": Cause.NOT_RUNNING,
        "jaws": Cause.WORKS,
        "sapi5": Cause.NO_AUDIO,
    }
    assert windows.calls == []


def test_the_speech_option_lists_exactly_the_outputs_of_all_platforms(monkeypatch):
    names = set()
    for system in ("Windows", "Darwin", "Linux"):
        monkeypatch.setattr(platform, "system", lambda system=system: system)
        names |= {output.name for output in platform_outputs()}
    assert names == set(SPEECH_OUTPUTS)


@pytest.mark.parametrize("reader", ["jaws", "system_access", "dolphin", "zdsr"])
def test_a_reader_that_refuses_is_left_until_it_takes_text_again(windows, start, monkeypatch, reader):
    monkeypatch.setattr(platform, "architecture", lambda: ("32bit", ""))
    windows.running.add(reader)
    voice = start()
    assert (voice.output, voice.stops_at_keys) == (reader, True)
    windows.refusing.add(reader)
    assert (say(voice, "Refused"), voice.output, voice.stops_at_keys) == (Outcome.DONE, "sapi5", False)
    assert sapi_texts(windows) == ["Refused"]
    windows.calls.clear()
    windows.refusing.clear()
    wait_for(lambda: voice.output == reader)
    assert windows.calls == []
    assert (say(voice, "Back"), windows.calls[0][1]) == (Outcome.UNTIMED, "Back")


def test_onecore_speaks_the_language_at_the_rate_and_reports_the_end(windows, start):
    windows.install_prism()
    voice = start(output="onecore", language="hi", rate=10)
    utterance = voice.say("नमस्ते", "", interrupt=False)
    voice.say("फिर", "", interrupt=False)  # sent now, it would cut the first
    wait_for(lambda: windows.questions > 2)
    assert (utterance.outcome, voice.voices(), voice.stops_at_keys) == (Outcome.PENDING, ("Kalpana",), False)
    windows.speaking = False
    assert outcome(utterance) is Outcome.DONE
    wait_for(lambda: len(windows.calls) == 2)
    assert windows.calls == [("onecore", "नमस्ते", "Kalpana", 2.65), ("onecore", "फिर", "Kalpana", 2.65)]


def test_onecores_rates_are_the_games_and_it_returns_to_its_own(windows):
    windows.install_prism()
    windows.onecore_speed = 1.5
    onecore = OneCore("onecore")
    onecore.check(thorough=True)
    onecore.speak("नमस्ते", VoiceSettings(language="hi"), False)
    for rate in (*range(1, 11), 0):
        onecore.speak("Hello", VoiceSettings(rate), True)
    spoken = [call[2:] for call in windows.calls if call[0] == "onecore"]
    speeds = [0.59, 0.79, 1, 1.21, 1.41, 1.65, 1.88, 2.12, 2.38, 2.65, 1.5]
    assert spoken == [("Kalpana", 1.5), *(("Mark", speed) for speed in speeds)]


@pytest.mark.parametrize(("speed", "own_rate"), [(0.5, 0.5), (0.7, 1.5), (1, 3), (1.5, 5.5), (6, 10.5)])
def test_onecores_own_rate_is_placed_on_the_games_scale(windows, start, speed, own_rate):
    windows.install_prism()
    windows.onecore_speed = speed
    assert start(output="onecore").own_rate == own_rate


def test_onecore_is_offered_with_prism_and_does_not_talk_over_narrator(windows, start):
    windows.install_prism()
    windows.processes.append("Narrator.exe")
    voice = start()
    wait_for(lambda: "onecore" in voice.available())
    assert voice.output is None
