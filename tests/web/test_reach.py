"""A browser reaches only what it is given: every row is walked while the server's every access is watched."""

import re
from dataclasses import replace

import pytest

from ludo_audio.files.places import shipped
from ludo_audio.settings.keys import DEFAULT_KEYS, label
from ludo_audio.settings.options import OPTIONS
from ludo_audio.text.catalogue import read_entries
from ludo_audio.text.catalogue_check import variables
from ludo_audio.text.spelling import option_name
from ludo_audio.text.words import Say, say
from ludo_audio.ui.grant import EVERYTHING, Grant
from ludo_audio.ui.menu import Item
from ludo_audio.ui.menus.main import MainMenu
from ludo_audio.ui.table.game_screen import start
from ludo_audio.ui.table.tutorial import LESSONS
from ludo_audio.ui.web import given
from ludo_audio.ui.web.files import STATIC
from ludo_audio.ui.web.words import TOUCH, PageMessages
from tests.web.rows import unlisted
from tests.web.serving import on_server
from tests.web.test_playing import at_choice, stored_game
from tests.web.walking import CONSOLE_KEYS, Walk, watching

# A new row, command or option belongs either here or in ludo_audio/ui/web/given.py.
WITHHELD = {
    *("host-a-game", "join-a-game", "play-with-a-phone", "club-join", "quit", "change-keys"),
    *("command-quit", "command-picture", "command-invitation", "command-admit", "command-take-over"),
    *("option-speech", "option-voice", "option-voice-speed", "option-screen", "option-high-contrast"),
}


def test_every_row_that_a_visitor_can_reach(visit, club, dice, monkeypatch):
    monkeypatch.setattr("pyperclip.copy", (clipboard := []).append)
    monkeypatch.setattr("ludo_audio.ui.web.limits.COACH_SECONDS", 1e9)
    tab = at_choice(visit(), dice)
    choosing = stored_game(club)
    tab.tap("More", "Leave", "Keep")
    tab.shorten_games().tap("Play")
    tab.play_to_the_end()
    won, (folder,), walk = stored_game(club), club.site.visits, Walk(tab, club.visit.app, spared={"club-this-club"})

    def sit_at(game):
        walk.do(lambda: start(walk.app.parts, replace(game, id=f"{len(tab.events):x}")))

    with watching(folder) as reached:
        walk.through(lambda: sit_at(won), lambda: sit_at(choosing), lambda: None)
    assert (reached, clipboard, walk.missed) == ([], [], set())
    assert unlisted(walk.rows) == set(), "list them in rows.py, or keep them from visitors with `grant.rows`"
    expected = {
        "Oak School",
        "House rules",
        "More commands",
        "Explore the board",
        "Step through the game",
        "Statistics",
    }
    assert expected | {"Rivals", "Tutorial", "Practice", "Finished games", "Seats and colours"} <= walk.titles
    texts = walk.texts | set(tab.lines)
    assert [text for text in texts if re.search(CONSOLE_KEYS, text) or str(club.folder) in text] == []


@pytest.mark.parametrize("message", [*(lesson.message for lesson in LESSONS), "unexpected-error"])
def test_what_no_walk_reaches_names_no_key(message):
    (messages := PageMessages("en")).name_keys({})
    assert not re.search(CONSOLE_KEYS, messages.text(say(message)))


def test_the_watch_sees_a_file_that_is_not_the_visitors(club, tmp_path):
    with watching(club.folder) as reached:
        on_server(lambda: (tmp_path / "other").write_text(""))
    assert reached == [f"open {(tmp_path / 'other').resolve()}"]


def test_all_of_the_console_is_either_given_or_withheld_on_purpose(launch):
    player = launch()
    labels = [*map(label, DEFAULT_KEYS), *(option_name(name) for name, option in OPTIONS.items() if option.in_menu)]
    for row in (None, "Options", "How to play", "Play with people"):
        player.do(player.screens.go_home)
        if row:
            player.choose(row)
        labels += [item.label for item in player.screens.top.items()]
    assert {words.id for words in labels if isinstance(words, Say)} - given.VISITOR == WITHHELD


def test_a_new_row_is_out_of_reach_until_it_is_given(visit, monkeypatch):
    read_rows = MainMenu.read_rows

    def with_new_row(menu):
        read_rows(menu)
        menu._items.append(Item(say("manual"), lambda: None))

    monkeypatch.setattr(MainMenu, "read_rows", with_new_row)
    tab = visit()
    assert "Manual" not in tab.labels
    assert tab.key("q")[0].startswith("Nothing starts with")
    tab.tap("Play")
    assert tab.key("b")[0].startswith("Board picture: this table does not have that")


@pytest.mark.parametrize(
    "rows",
    [
        ["Host a game"],
        ["Join a game"],
        ["Play with people", "Play with a phone"],
        ["Load game", "Ann", "Export"],
    ],
)
def test_a_row_that_is_given_by_mistake_still_lacks_the_power(launch, rows):
    player = launch(name="Ann")
    player.play()
    player.press("r")
    player.do(player.screens.go_home)
    player.screens.grant = Grant(labels=EVERYTHING.labels)
    assert [player.choose(row) for row in rows][-1].startswith("A browser cannot do that.")


def test_a_form_for_touch_has_a_message_and_only_its_variables():
    entries = {entry.id: entry for entry in read_entries(shipped("locales") / "en")}
    for name in (name for name in entries if name.startswith(TOUCH)):
        own = {variable for variable in variables(entries[name], entries) if not variable.endswith("_key")}
        assert own <= variables(entries[name.removeprefix(TOUCH)], entries), name


def test_the_script_has_no_sentence_and_never_writes_markup():
    for file in STATIC.glob("*.js"):
        code = re.sub(r"/\*.*?\*/|(?<![:\"])//[^\n]*", "", file.read_text("utf-8"), flags=re.DOTALL)
        texts = [text for _, text in re.findall(r"([\"`])(.*?)\1", code)]
        assert [text for text in texts if re.search(r"\b[A-Z][a-z]+ [a-z]+|[a-z]+ [a-z]+ [a-z]+", text)] == [], file
        assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|eval\(", code), file
