"""Against a real, private Speech Dispatcher."""

import os
import re
import shutil
import subprocess
import sys
import threading

import psutil
import pytest

from ludo_audio.output.speech import Cause, Outcome, Speech, dispatcher, speech
from tests.dispatcher import require, wait_for
from tests.output.speech.helpers import AWKWARD, AWKWARD_SPOKEN, LONG, causes, configure, give_up_after, outcome, say

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Speech Dispatcher is Linux's")


@pytest.fixture(autouse=True)
def slow_to_doubt(monkeypatch):
    monkeypatch.setattr(dispatcher, "_REPORT_TIME", 15)


@pytest.fixture
def no_speechd(monkeypatch):
    monkeypatch.setitem(sys.modules, "speechd", None)
    monkeypatch.setattr(dispatcher, "SYSTEM_PACKAGES", ())


def last_setting(server, name):
    """What the daemon last told its synthesizer."""
    return re.findall(rf"^{name}=(.*)$", server.log(), re.MULTILINE)[-1]


def test_a_fresh_process_speaks_prints_nothing_and_exits(daemon):
    server = daemon()
    program = """
import sys
from ludo_audio.output.speech import Speech
speech = Speech(lambda: None)
speech.configure(output="automatic", rate=0, voice="automatic", language="en")
speech.say("Hello", "Hello", interrupt=True)
speech.close(30)
assert "/usr/lib/python3/dist-packages" not in sys.path or sys.prefix == sys.base_prefix
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr, server.spoken()) == (0, b"", b"", ["Hello"])


def test_texts_are_spoken_in_order_and_stay_text(daemon):
    server = daemon()
    voice = Speech(lambda: None)
    configure(voice)
    try:
        texts = [f"Line {number}" for number in range(10)]
        utterances = [voice.say(text, text, interrupt=False) for text in (*texts, "", ".", AWKWARD)]
        assert {outcome(utterance) for utterance in utterances} == {Outcome.DONE}
        assert server.spoken() == [*texts, ".", AWKWARD_SPOKEN]
        assert "CANCEL self" not in server.log()
    finally:
        voice.close(5)


def test_interrupting_cuts_what_is_spoken_and_drops_what_waits(daemon, start):
    server = daemon("real")
    voice = start(rate=10)
    long, waiting = (voice.say(text, "", interrupt=False) for text in (LONG, "Never"))
    wait_for(server.spoken)
    assert long.outcome is Outcome.PENDING
    assert (say(voice, "Answer", interrupt=True), long.outcome, waiting.outcome) == (
        Outcome.DONE,
        Outcome.DONE,
        Outcome.DONE,
    )
    assert (server.spoken(), server.log().count("|CANCEL self")) == ([LONG.strip(), "Answer"], 1)
    long = voice.say(LONG, "", interrupt=False)
    wait_for(lambda: len(server.spoken()) == 3)
    voice.silence()
    wait_for(lambda: server.log().count("|CANCEL self") == 2)
    voice.say(LONG, "", interrupt=False)
    voice.close(30)
    assert (len(server.spoken()), server.log().count("|CANCEL self")) == (4, 2), "the last words go on"


def test_language_rate_and_voice_reach_the_synthesizer_and_can_be_taken_back(daemon, start):
    server = daemon()
    voice = start(language="pt_BR", rate=10)
    say(voice, "Olá")
    assert (last_setting(server, "language").lower(), last_setting(server, "rate")) == ("pt-br", "100")
    assert wait_for(voice.voices) == ("Portuguese (Brazil)", "Portuguese (Portugal)")
    configure(voice, voice="English (Scotland)")
    say(voice, "Hello")
    assert last_setting(server, "synthesis_voice").lower() == "english (scotland)"
    assert last_setting(server, "rate") == "0"
    configure(voice, voice="English (Scotland)", language="ru")
    say(voice, "Привет")
    assert (last_setting(server, "language"), last_setting(server, "synthesis_voice")) == ("ru", "NULL")


def test_a_lost_report_does_not_cost_the_output(daemon, start, monkeypatch):
    server = daemon()
    report = dispatcher._Connection._report

    def lose_first_end(self, message, client, event):
        if (message, event) != (1, "end"):
            report(self, message, client, event)

    monkeypatch.setattr(dispatcher._Connection, "_report", lose_first_end)
    monkeypatch.setattr(speech, "longest_time", lambda *_: 0.3)
    voice = start()
    assert (say(voice, "One"), say(voice, "Two"), voice.output) == (Outcome.DONE, Outcome.DONE, "speech_dispatcher")
    assert server.spoken() == ["One", "Two"]


def test_a_killed_daemon_is_noticed_and_a_restarted_one_used(daemon, start, capfd):
    server = daemon()
    voice = start()
    say(voice, "Before")
    server.kill()
    assert (say(voice, "Unheard"), voice.output) == (Outcome.LOST, None)
    server.start()
    wait_for(lambda: voice.output == "speech_dispatcher")
    assert say(voice, "After") is Outcome.DONE
    assert server.spoken() == ["Before", "After"]
    assert capfd.readouterr() == ("", "")


def test_espeak_takes_over_from_a_daemon_that_dies_in_mid_sentence(daemon, start):
    server = daemon("real")
    voice = start(rate=10)
    long = voice.say(LONG, "", interrupt=False)
    wait_for(server.spoken)
    say_next = voice.say("Next", "", interrupt=False)
    wait_for(lambda: voice._speaking is long)
    server.kill()
    assert (outcome(long), outcome(say_next), voice.output) == (Outcome.LOST, Outcome.DONE, "espeak_ng")


@pytest.mark.parametrize("cure", ["thaw", "restart"])
def test_a_frozen_daemon_piles_nothing_up_and_is_used_again(daemon, start, monkeypatch, cure):
    server = daemon()
    voice = start()
    say(voice, "Before")
    attempts = []
    connect = dispatcher._Connection.open
    monkeypatch.setattr(dispatcher._Connection, "open", lambda self: (attempts.append(1), connect(self)))
    server.freeze()
    give_up_after(monkeypatch, 0.15)
    assert (say(voice, "Unheard", interrupt=True), voice.output) == (Outcome.LOST, None)
    threads, files = threading.active_count(), psutil.Process().num_fds()
    wait_for(lambda: len(attempts) >= 5)
    wait_for(lambda: threading.active_count() <= threads + 2 and psutil.Process().num_fds() <= files + 2)
    assert voice._finder.candidates["spd_say"].cause is None, "it would hang on the same daemon"
    give_up_after(monkeypatch, 20)
    if cure == "thaw":
        server.thaw()
    else:
        server.kill()
        server.start()
    wait_for(lambda: say(voice, "After") is Outcome.DONE)
    assert server.spoken() == ["Before", "After"]


def test_no_audio_device_is_noticed_and_speech_comes_with_one(daemon, start, monkeypatch):
    server = daemon("none")
    voice = start(rate=10)
    with monkeypatch.context() as hurried:
        hurried.setattr(speech, "longest_time", lambda *_: 0.3)
        hurried.setattr(dispatcher, "_REPORT_TIME", 0.3)
        give_up_after(hurried, 0.5)
        wait_for(lambda: say(voice, "Unheard") is Outcome.LOST and voice.output is None)
        give_up_after(hurried, 2.5)
        server.plug_in()
        wait_for(lambda: voice.output and say(voice, "Heard") is Outcome.DONE)


def test_spd_say_stands_in_for_a_missing_module(daemon, no_speechd, start):
    require("spd-say")
    server = daemon()
    voice = start(language="de", rate=1)
    assert (voice.output, say(voice, AWKWARD)) == ("spd_say", Outcome.DONE)
    assert server.spoken() == [AWKWARD_SPOKEN]
    assert (last_setting(server, "language"), last_setting(server, "rate")) == ("de", "-75")
    assert causes()["speech_dispatcher"] is Cause.NO_MODULE


def test_espeak_speaks_awkward_text_in_any_language(daemon, start):
    server = daemon("real")
    voice = start(output="espeak_ng", rate=10)
    for language, name in [("pt-BR", "automatic"), ("en", "English (America)"), ("xx", "--help")]:
        configure(voice, output="espeak_ng", rate=10, language=language, voice=name)
        assert (say(voice, "--x"), voice.output) == (Outcome.DONE, "espeak_ng")
    assert server.spoken() == []


def test_the_checkup_tells_working_from_frozen_from_stopped(daemon, monkeypatch):
    require("spd-say")
    server = daemon()
    assert causes() == {"speech_dispatcher": Cause.WORKS, "spd_say": Cause.WORKS, "espeak_ng": Cause.NO_AUDIO}
    assert server.spoken() == []
    server.freeze()
    with monkeypatch.context() as hurried:
        give_up_after(hurried, 0.3)
        assert causes()["speech_dispatcher"] is Cause.NO_ANSWER
    server.kill()
    assert list(causes().values())[:2] == [Cause.NOT_RUNNING, Cause.NOT_RUNNING]


def test_the_checkup_finds_no_audio(daemon, monkeypatch):
    daemon("none")
    monkeypatch.setattr(dispatcher, "_REPORT_TIME", 0.3)
    assert causes()["speech_dispatcher"] is Cause.NO_AUDIO


def test_with_nothing_installed_every_utterance_is_lost_in_silence(no_speechd, programs, start, capfd):
    def broken_listener():
        raise RuntimeError

    voice = start(broken_listener)
    assert (say(voice, "Hello"), voice.output, voice.available(), voice.voices()) == (Outcome.LOST, None, (), ())
    assert set(causes().values()) == {Cause.NOT_INSTALLED}
    assert capfd.readouterr() == ("", "")


def test_only_this_desktop_s_orca_counts(start, tmp_path):
    program = tmp_path / f"orca{os.getpid()}"
    program.symlink_to(shutil.which("cat"))
    with subprocess.Popen([program], stdin=subprocess.PIPE, env=os.environ | {"DISPLAY": ":99"}):
        voice = start(output="off")
        assert not voice.screen_reader
        with subprocess.Popen([program], stdin=subprocess.PIPE):
            wait_for(lambda: voice.screen_reader)
        wait_for(lambda: not voice.screen_reader)
