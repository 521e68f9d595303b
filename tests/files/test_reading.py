import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludo_audio.files.places import shipped
from ludo_audio.files.reading import decode
from ludo_audio.text.catalogue import ftl_files, read_entries
from ludo_audio.text.languages import find_languages

NAMES = ["Ñ", "ÉÈ", "Zoë", "Ёж", "دورك", "بقاء", "व्यक्ति", "李", "さくら", "🎲"]
PLACES = ["voice=%s", "# %s\npace = 3\n", "# encoding: cp1252\nvoice = %s\n", '{"seats":[{"name":"%s"}]}']


def misread(texts):
    return [text for text in texts if decode(text.encode()) != (text, "utf_8")]


@pytest.mark.parametrize("code", find_languages(None))
def test_our_translations_read_whole_and_message_by_message(code):
    folder = shipped("locales") / code
    assert misread(file.read_text("utf-8") for file in ftl_files(folder)) == []
    assert misread(entry.source for entry in read_entries(folder)) == []


@pytest.mark.parametrize("page", ["cp1252", "cp1251", "cp1256", "cp932"])
def test_a_short_file_with_a_name_is_not_taken_for_ansi(monkeypatch, page):
    monkeypatch.setattr("ludo_audio.files.reading._ANSI", page)
    assert misread(place % name for place in PLACES for name in NAMES) == []


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_any_utf_8_is_read_as_utf_8(text):
    assert misread([text]) == []
