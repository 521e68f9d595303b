import psutil
import pytest

from ludo_audio.output.speech import Cause, Outcome
from tests.dispatcher import wait_for
from tests.output.speech.helpers import AWKWARD, AWKWARD_SPOKEN, causes, say, script

VOICES = """Bad News            en_US    # Hello
Eddy (French (France)) fr_FR    # Bonjour
Samantha            en_US    # Hello
Thomas              fr_FR    # Bonjour"""


@pytest.fixture
def said(programs, monkeypatch):
    """Installs a `say` that notes its arguments and its input, and never finishes the text "Endless"."""
    monkeypatch.setenv("LANG", "en_GB.UTF-8")
    notes = programs / "notes"
    notes.touch()
    script(
        programs / "say",
        f"""[ "$2" = "?" ] && echo "{VOICES}" && exit
text=$(cat)
printf '%s|%s\\n' "$*" "$text" >> '{notes}'
[ "$text" != Endless ] || exec sleep 600""",
    )
    return lambda: notes.read_text(encoding="utf-8").splitlines()


def endless():
    return [child for child in psutil.Process().children() if child.name() == "sleep"]


def test_voiceover_is_preferred_and_interrupted_by_a_blank(mac, said, start):
    mac.running.add("voiceover")
    voice = start()
    assert (say(voice, "One"), say(voice, AWKWARD, interrupt=True)) == (Outcome.UNTIMED, Outcome.UNTIMED)
    assert mac.calls == [("voiceover", "One"), ("voiceover", ""), ("voiceover", AWKWARD_SPOKEN)]
    assert voice.screen_reader


def test_say_takes_over_while_voiceover_refuses_control(mac, said, start):
    mac.running.add("voiceover")
    mac.allowed = False
    voice = start()
    assert (say(voice, "One"), say(voice, "Two")) == (Outcome.DONE, Outcome.DONE)
    assert said() == ["-f -|One", "-f -|Two"]
    assert causes()["voiceover"] is Cause.NOT_ALLOWED
    mac.allowed = True
    wait_for(lambda: voice.output == "voiceover")


def test_say_gets_the_text_as_input_with_a_voice_of_the_language(mac, said, start):
    voice = start(language="fr", rate=3)
    assert say(voice, AWKWARD) is Outcome.DONE
    assert said() == [f"-f - -v Thomas -r 170|{AWKWARD_SPOKEN}"]
    assert voice.voices() == ("Eddy (French (France))", "Thomas")


def test_interrupting_and_closing_leave_no_child(mac, said, start):
    voice = start()
    first = voice.say("Endless", "", interrupt=False)
    wait_for(endless)
    assert (say(voice, "Next", interrupt=True), first.outcome, endless()) == (Outcome.DONE, Outcome.DONE, [])
    last = voice.say("Endless", "", interrupt=False)
    wait_for(endless)
    voice.close(0.3)
    wait_for(lambda: not endless())
    assert last.outcome is Outcome.DONE
    assert say(voice, "Too late") is Outcome.LOST


def test_closing_waits_for_the_last_words(mac, said, start):
    voice = start()
    voice.say("Goodbye", "", interrupt=True)
    voice.close(30)
    assert said() == ["-f -|Goodbye"]


def test_the_raw_event_takes_over_when_the_library_s_way_fails(mac, said, start):
    mac.running.add("voiceover")
    mac.has_terms = False
    voice = start()
    assert (say(voice, "One"), say(voice, AWKWARD, interrupt=True)) == (Outcome.UNTIMED, Outcome.UNTIMED)
    assert mac.calls == [(b"VOASoutp", "One"), (b"VOASoutp", ""), (b"VOASoutp", AWKWARD_SPOKEN)]
    assert voice.stops_at_keys


def test_a_restarted_voiceover_is_taken_up_without_cutting_its_speech(mac, said, start):
    mac.running.add("voiceover")
    mac.has_terms = False
    voice = start()
    mac.running.clear()
    assert (say(voice, "Meanwhile", interrupt=True), said()) == (Outcome.DONE, ["-f -|Meanwhile"])
    mac.running.add("voiceover")
    wait_for(lambda: voice.output == "voiceover")
    assert mac.calls == []
