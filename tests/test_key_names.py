"""Each language tells its voice the letters of the keys. The screen and braille show the letters themselves."""

import re
import subprocess
from string import ascii_lowercase, ascii_uppercase

import pytest

from ludo_audio.settings.keys import key_name
from ludo_audio.text.languages import find_languages
from ludo_audio.text.messages import Messages
from ludo_audio.text.words import say
from tests.dispatcher import require
from tests.harness import Voice

CODES = sorted(find_languages(None))


def messages_in(code):
    messages = Messages()
    messages.use(code)
    return messages


def phonemes(code, lines):
    require("espeak-ng")
    command, text = ["espeak-ng", "-q", "-x", "-v", code.lower()], "\n\n".join(lines)
    told = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True).stdout
    return [line.strip() for line in told.splitlines() if line.strip()]


@pytest.mark.parametrize("code", CODES)
def test_the_screen_shows_the_letter(code):
    text = messages_in(code).text
    assert [text(key_name(key)) for key in (*ascii_lowercase, "f1")] == [*ascii_uppercase, "F1"]


@pytest.mark.parametrize("code", CODES)
def test_in_a_sentence_each_key_has_a_sound_of_its_own_in_the_languages_own_voice(code):
    messages, lines = messages_in(code), []
    for key in (*ascii_lowercase, "f1", "ctrl-s"):
        messages.name_keys({"roll_key": key_name(key)})
        lines.append(messages.text(say("press-to-roll"), spoken=True).replace(",", ""))  # so that it is one line
    told = [re.sub("[',;_!|]", "", line) for line in phonemes(code, lines)]
    assert len(set(told)) == len(lines)
    assert [line for line in told if "(" in line] == []


@pytest.mark.parametrize(("code", "key", "sound"), [("en", "a", "'eI"), ("pt-BR", "c", "s'e"), ("pt-BR", "d", "d'e")])
def test_a_letter_is_no_article_and_no_roman_number(code, key, sound):
    name = messages_in(code).text(key_name(key), spoken=True)
    assert sound in phonemes(code, [f"Ludo {name} Ludo, {name}."])[0].split()


@pytest.mark.parametrize("code", ["ar", "hi", "ru"])
def test_the_help_names_no_key_in_latin_letters_to_a_voice_of_another_script(code):
    messages = messages_in(code)
    names = ("help-menu", "help-explorer", "help-step-through", "press-to-correct", "manual-opening")
    told = " ".join(messages.text(say(name, key=key_name("s")), spoken=True) for name in names)
    assert re.findall("[A-Za-z]+", told) == []


def test_a_chosen_key_is_spoken_by_its_name_and_brailled_as_its_letter(launch):
    player = launch(voice=Voice(), language="es")
    player.settings.set_key("roll", "y")
    player.do(lambda: None)
    player.do(lambda: player.screens.say(say("press-to-roll")))
    utterance = player.voice.speaking
    assert utterance.text == "Pulsa i griega para tirar."
    assert player.lines[-1] == "Pulsa Y para tirar."
    assert utterance.braille.endswith("Pulsa Y para tirar.")
