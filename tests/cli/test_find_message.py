"""A translator finds a message from the words that they heard."""

import pytest

from ludo_audio.cli.run import run
from ludo_audio.text.languages import find_languages
from ludo_audio.text.messages import Messages
from ludo_audio.text.words import say


@pytest.fixture
def find(capsys):
    def find(words, language="en"):
        assert run(["doctor", "--language", language, "--find", words]) == 0
        return capsys.readouterr().out.splitlines()

    return find


@pytest.mark.parametrize("code", find_languages(None))
def test_a_sentence_with_a_name_in_it_is_found_first(find, code):
    messages = Messages()
    messages.use(code)
    for message in ("seat-is-taken", "host-gave-up", "table-waits-for"):
        assert find(messages.text(say(message, name="Xq")), code)[0].startswith(message)


def test_an_announcement_of_several_messages_lists_its_parts(find):
    found = {line.partition(",")[0] for line in find("Token 2 to home column 3. Roll again, but a six loses the turn.")}
    assert {"roll-again-last-six", "part-landing"} <= found


def test_accents_and_a_slip_do_not_matter(find):
    assert find("la tabel est complete. Demende une autre place", "fr")[0].startswith("refused-table-full, ")


def test_a_correction_is_found_in_its_own_file(find, tmp_path):
    (folder := tmp_path / "home" / "locales" / "de").mkdir(parents=True)
    (folder / "mine.ftl").write_text("\ngoodbye = Servus!\n")
    assert find("servus", "de") == [f"goodbye, in {folder / 'mine.ftl'}, Zeile 2: Servus!"]


@pytest.mark.parametrize("words", ["", "12 34", "zzzzqqq"])
def test_words_that_no_message_has_are_refused(capsys, words):
    assert run(["doctor", "--find", words]) == 2
    assert capsys.readouterr().err.startswith("No message of the language en")
