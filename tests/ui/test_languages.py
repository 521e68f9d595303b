import pytest

from ludo_audio.text import languages
from ludo_audio.text.words import say
from tests.harness import Voice

KNOWN = ["ar", "de", "en", "es", "fr", "hi", "pt-BR", "ru"]


@pytest.mark.parametrize(
    ("variables", "found"),
    [
        ({"LANG": "pt_PT.UTF-8"}, "pt-BR"),
        ({"LANG": "de_AT@euro"}, "de"),
        ({"LANG": "fr_FR", "LC_ALL": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "en_US", "LANGUAGE": "ca:es"}, "es"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, variables, found):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert languages.system_language(KNOWN) == found


def test_the_language_changes_at_once_is_listed_by_its_own_name_and_reaches_the_voice(launch):
    player = launch(voice=Voice())
    player.choose("Options")
    player.choose("Language")
    assert player.hear("р").startswith("Русский")
    assert "Русский" in player.hear("enter")
    assert not player.hear("home").startswith("Max")
    assert player.voice.settings["language"] == "ru"


@pytest.mark.parametrize("code", KNOWN)
def test_a_letter_jumps_in_each_script_and_a_saved_game_opens_in_any_language(launch, code):
    launch().play(dice=[6])
    player = launch(language=code)
    last = player.hear("end")
    player.press("home")
    assert last in [player.hear(last[0].lower()) for _ in range(9)]
    player.press("home", "enter", "r")
    assert player.table.state.tokens[0][0] == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_players_own_language_falls_back_to_english_message_by_message(launch, tmp_path, encoding):
    folder = tmp_path / "home" / "locales" / "NL"
    folder.mkdir(parents=True)
    lines = [
        "main-menu = Hoofdmenu",
        "new-game = { Nieuw",
        "load-game = { $nothing }",
        "options = Opties",
        "quit = { quit }",
    ]
    (folder / "Menu.FTL").write_bytes("\r\n".join(lines).encode(encoding))
    player = launch(language="nl")
    assert player.opening == ["Hoofdmenu. New game, 1 of 11"]
    assert [player.hear(key) for key in ("down", "down", "end")] == [
        "Load game, 2 of 11",
        "Opties, 3 of 11",
        "Quit, 11 of 11",
    ]


def test_a_correction_replaces_one_message_of_a_shipped_language(launch, tmp_path):
    before = launch(language="es").opening[0]
    folder = tmp_path / "home" / "locales" / "es"
    folder.mkdir(parents=True)
    (folder / "mine.ftl").write_text("main-menu = Inicio\nnew-game = {\n")
    assert launch(language="es").opening[0] == "Inicio." + before.partition(".")[2]


def test_only_the_language_in_use_is_loaded(launch):
    player = launch(language="de")
    player.play(seed=1)
    player.press("r", "v")
    assert [folders[0].name for folders in player.messages._catalogues] == ["de"]


def test_an_unknown_language_in_the_settings_is_told_with_the_known_ones(launch):
    assert launch(language="xx").opening[1].startswith('There is no language "xx": the known ones are ar, de, en,')


@pytest.mark.parametrize("code", KNOWN)
def test_thousands_are_one_number_to_the_voice(launch, code):
    assert "3500" in launch(language=code).messages.text(say("too-many-dice", limit=3500))
