"""A browser reaches only what it is given: every row is walked while the server's every access is watched."""

import re
import sys
import threading
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

import ludo_audio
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
from ludo_audio.ui.web import given
from ludo_audio.ui.web.files import STATIC
from ludo_audio.ui.web.words import TOUCH
from tests.web.serving import on_server
from tests.web.test_playing import at_choice, stored_game

# A new row, command or option belongs either here or in ludo_audio/ui/web/given.py.
WITHHELD = {
    *("host-a-game", "join-a-game", "play-with-a-phone", "club-join", "quit", "change-keys"),
    *("command-quit", "command-picture", "command-invitation", "command-admit", "command-take-over"),
    *("option-speech", "option-voice", "option-voice-speed", "option-screen", "option-high-contrast"),
}
CONSOLE_KEYS = r"\b(Enter|Escape|Backspace|[Aa]rrows?|Down|Control [A-Z]|keyboard)\b|[Pp]ress [A-Z]\b"
HOSTILE = "../<b>x</b>"
_OUTWARD = ("socket.connect", "socket.bind", "socket.getaddrinfo", "subprocess.", "os.system", "os.posix_spawn")
_BY_PATH = ("open", "os.mkdir", "os.remove", "os.rename", "os.listdir", "os.scandir", "sqlite3.connect")
_watchers = []


def _audit(event, arguments):
    if _watchers and threading.current_thread() is not threading.main_thread():
        _watchers[0](event, arguments)


sys.addaudithook(_audit)


@contextmanager
def watching(*allowed):
    """Collects what the server's threads reach beyond these folders and the program's own files."""
    program = (sys.prefix, sys.base_prefix, Path(ludo_audio.__file__).parent, shipped("locales"))
    roots, reached = [Path(root).resolve() for root in (*allowed, *program)], []

    def watch(event, arguments):
        if event.startswith(_OUTWARD):
            reached.append(event)
        elif event in _BY_PATH and not isinstance(arguments[0], int):
            path = Path(re.sub(r"^file:(///(?=\w:)|//)?|\?.*", "", str(arguments[0]))).resolve()
            if not any(path.is_relative_to(root) for root in roots):
                reached.append(f"{event} {path}")

    _watchers.append(watch)
    try:
        yield reached
    finally:
        _watchers.clear()


class Walk:
    """Presses every button of every screen that can be reached, each from a fresh start."""

    def __init__(self, tab, app):
        self.tab, self.app, self.titles, self.texts, self._screens = tab, app, set(), set(), set()
        self._settings = dict(app.parts.settings._values)

    def through(self, arrive):
        paths = [[]]
        while paths:
            path = paths.pop(0)
            self._do(self._reset)
            arrive()
            if all(self._press(name) for name in path) and self._is_new():
                paths += [[*path, name] for name in self._buttons()]

    def _do(self, action):
        on_server(lambda: self.app.parts.inbox.call(lambda: self.app.act(action)))
        self.tab.settle()

    def sit_at(self, game):
        self._do(lambda: start(self.app.parts, game))

    def _reset(self):
        self.app.parts.settings._values = dict(self._settings)
        self.app.screens.go_home()

    def _buttons(self):
        return {button.get("id") or re.sub(r"\d+", "0", button["label"]): button for button in self.tab.buttons}

    def _press(self, name):
        if button := self._buttons().get(name):
            self.tab.press(button["press"], HOSTILE)
            self.tab.until(lambda: not (self.app.parts.worker._jobs or self.app.screens.top.unseen))
            self.tab.settle()
        return button

    def _is_new(self):
        frame = self.tab.frame
        if frame["language"] != "en":
            return False
        self.titles.add(title := frame["subtitle"] or frame["title"])
        self.texts |= {title, *(row.get(part) or "" for row in frame["rows"] for part in ("label", "value", "about"))}
        screen = (
            re.sub(r"\d+", "0", title),
            type(self.app.screens.top),
            tuple(self._buttons())[:2],
            len(frame["rows"]),
        )
        is_new = screen not in self._screens
        self._screens.add(screen)
        return is_new


def test_every_row_that_a_visitor_can_reach(visit, club, dice, monkeypatch):
    monkeypatch.setattr("pyperclip.copy", (clipboard := []).append)
    monkeypatch.setattr("ludo_audio.ui.web.limits.COACH_SECONDS", 1e9)
    tab = at_choice(visit(), dice)
    choosing = stored_game(club)
    tab.tap("More", "Leave", "Keep")
    tab.shorten_games().tap("Play")
    tab.play_to_the_end()
    won, (folder,), walk = stored_game(club), club.site.visits, Walk(tab, club.visit.app)
    with watching(folder) as reached:
        walk.through(lambda: walk.sit_at(won) or tab.until(lambda: tab.over))
        walk.through(lambda: walk.sit_at(replace(choosing, id=f"{len(tab.events):x}")))
        walk.through(lambda: None)
    assert (reached, clipboard) == ([], [])
    expected = {"Oak School", "House rules", "More commands", "Explore the board", "Step through", "Statistics"}
    assert expected | {"Tutorial", "Practice", "Finished games", "Seats and colours", "Play with people"} <= walk.titles
    texts = walk.texts | set(tab.lines)
    assert [text for text in texts if re.search(CONSOLE_KEYS, text) or str(club.folder) in text] == []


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
