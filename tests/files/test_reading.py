import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludo_audio.files.places import shipped
from ludo_audio.files.reading import decode
from ludo_audio.settings.file import NEW_FILE
from ludo_audio.settings.options import OPTIONS
from ludo_audio.text.catalogue import ftl_files, read_entries
from ludo_audio.text.languages import find_languages

NAMES = ["Ñ", "ÉÈ", "Zoë", "Ёж", "دورك", "بقاء", "व्यक्ति", "李", "さくら", "🎲"]
PLACES = [
    "voice=%s",
    "# %s\npace = 3\n",
    "# encoding: cp1252\nvoice = %s\n",
    'corner_0_person = "%s"\ncorner_2_bot = "simple"\n',
    "# encoding: cp1252\nversion = 1\npace = 3\nvoice = %s\n",
    '{"seats":[{"name":"%s"}]}',
]
GAME_FILE = '{\n  "format": "ludo-audio game",\n  "version": 1,\n  "id": "sample",\n'


def misread(texts):
    return [text for text in texts if decode(text.encode()) != text]


@pytest.mark.parametrize("code", find_languages(None))
def test_our_translations_read_whole_and_message_by_message(code):
    folder = shipped("locales") / code
    assert misread(file.read_text("utf-8") for file in ftl_files(folder)) == []
    assert misread(entry.source for entry in read_entries(folder)) == []


@pytest.mark.parametrize("page", ["cp1252", "cp1251", "cp1256", "cp932"])
def test_a_short_file_with_a_name_is_not_taken_for_ansi(monkeypatch, page):
    monkeypatch.setattr("ludo_audio.files.reading._ANSI", page)
    assert misread(place % name for place in PLACES for name in NAMES) == []


@pytest.mark.parametrize("start", ["", NEW_FILE.decode(), GAME_FILE])
@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(rest=st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_any_utf_8_is_read_as_utf_8(start, rest):
    assert misread([start + rest]) == []


@pytest.mark.parametrize("padding", ["", " "])  # an even number of bytes could be UTF-16
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_settings_are_read_as_an_editor_saves_them_whatever_comes_first(encoding, padding):
    starts = [NEW_FILE.decode(), *(f"{name} = {option.default}\n" for name, option in OPTIONS.items())]
    texts = [f"{start}corner_0_person = “Zoë”{padding}\n" for start in starts]
    assert [text for text in texts if decode(text.encode(encoding)) != text] == []
