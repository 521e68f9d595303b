"""The keyboard and the screen, without a process."""

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Point
from prompt_toolkit.input import DummyInput
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from prompt_toolkit.output import DummyOutput
from prompt_toolkit.utils import get_cwidth

from ludo_audio.settings.keys import KeyMap
from ludo_audio.text.languages import find_languages
from ludo_audio.ui.keys import UNKNOWN, Pasted, by_position
from ludo_audio.ui.terminal import keyboard, quiet
from ludo_audio.ui.terminal.display import Display
from ludo_audio.ui.terminal.transcript import Transcript
from tests.harness import Voice
from tests.strategies import on


def parse(sent):
    presses = []
    Vt100Parser(presses.append).feed_and_flush(sent)
    return presses


def read(sent):
    return keyboard.read(parse(sent))


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        ("\r\r", ["enter", "enter"]),
        ("\x1b[Z\x1b[5~\x1bOP\x7f\x13", ["shift-tab", "pageup", "f1", "backspace", "ctrl-s"]),
        ("\x01\x1bOQ\x03", ["ctrl-a", "f2", "ctrl-c"]),
        ("\x1b", ["escape"]),
        ("\x1bn", [UNKNOWN]),
        ("\x1b[99~", [UNKNOWN]),
        ("لا", ["b"]),
        ("٣", ["3"]),
    ],
)
def test_what_a_terminal_sends_becomes_the_key_that_was_meant(sent, keys):
    assert list(map(by_position, read(sent))) == keys


@pytest.mark.parametrize("sent", ["\x1b[200~r\x1b[201~", "quite a lot\r"])
def test_pasted_text_is_no_keys(sent):
    assert list(map(type, read(sent))) == [Pasted]


def test_a_held_key_acts_once_but_a_held_arrow_goes_on():
    held = keyboard.HeldKey()
    assert [held.repeats("enter", tick / 30, talking=tick < 3, keys=KeyMap()) for tick in range(6)] == [False] + [
        True
    ] * 5
    assert not held.repeats("enter", 1.0, talking=True, keys=KeyMap())
    assert not any(held.repeats("down", 2 + tick / 30, talking=True, keys=KeyMap()) for tick in range(6))


@pytest.mark.parametrize(("sent", "held"), [("r", False), ("rrrr", True), ("r" * 9, True), ("rrr1", False)])
def test_a_key_is_still_held_after_the_game_was_busy(sent, held):
    key = keyboard.HeldKey()
    assert not key.goes_on(parse("r"), 1.0, talking=False, keys=KeyMap())
    assert key.goes_on(parse(sent), 1.3, talking=True, keys=KeyMap()) is held


def test_enter_enter_typed_ahead_is_two_keys():
    assert not keyboard.HeldKey().goes_on(parse("\r\r"), 1.0, talking=True, keys=KeyMap())


def screen(player, columns=79, rows=24):
    transcript = Transcript(lambda: 0)
    for line in player.lines:
        transcript.show(line, None)
    return ["".join(fragment[1] for fragment in line) for line in Display(player.parts, transcript).full(columns, rows)]


def cell(lines, row, column):
    return lines[row][3 * column : 3 * column + 3]


def test_letters_and_shapes_carry_the_whole_picture(launch):
    player = launch()
    player.play("Ann,Bob", dice=[1, 3], tokens=[[1, 53, 56, -1], [on(2, 52), on(2, 29), on(2, 29), -1]])
    player.press("r", "1", "r")
    lines = screen(player)
    assert [cell(lines, 6, column) for column in range(4)] == ["G1 ", " ► ", " ○ ", "R1!"]
    assert [cell(lines, 7, 3), cell(lines, 7, 6), cell(lines, 3, 3), cell(lines, 2, 6)] == ["R2 ", "R=1", "R4 ", " * "]
    assert [cell(lines, 8, 11), cell(lines, 9, 8)] == ["G23", "[2]"]
    player.press("1")
    assert cell(screen(player), 6, 3) == "G1<"
    player.press("b")
    assert "►" not in "".join(screen(player))


@pytest.mark.parametrize("code", find_languages(None))
@pytest.mark.parametrize(("columns", "rows"), [(79, 24), (39, 10), (10, 4)])
def test_every_script_keeps_the_screen_whole(launch, code, columns, rows):
    player = launch(language=code)
    player.play("李小龍李小龍李小龍李小龍李小龍李小龍李小龍李小龍李小龍,مريم,प्रिया,Zoe\u0308", dice=[6, 6])
    for key in ("r", "r", "v", "escape", "escape", "end"):
        player.press(key)
        lines = screen(player, columns, rows)
        assert max(map(get_cwidth, lines)) <= columns
        assert any("> " in line for line in lines[:rows])
        assert columns < 79 or all(get_cwidth(line[:45]) == 45 and line[45:47] == "  " for line in lines[:15])


@pytest.mark.parametrize(("keys", "said"), [(["v"], "You roll 6."), (["ctrl-s"], "Close this menu first")])
def test_a_click_on_the_die_closes_a_list_but_not_a_name_that_is_being_typed(launch, keys, said):
    player = launch()
    player.play(dice=[6])
    player.press(*keys)
    display = Display(player.parts, Transcript(lambda: 0))
    display.on_click = player.app.act
    (die,) = (fragment for line in display.full(79, 24) for fragment in line if fragment[0] == "reverse bold")
    click = MouseEvent(Point(0, 0), MouseEventType.MOUSE_DOWN, MouseButton.LEFT, frozenset())
    assert player.do(lambda: die[2](click))[0].startswith(said)


def test_where_there_is_no_card_only_an_arrow_redraws_the_quiet_screen_and_it_only_moves_the_caret(launch, monkeypatch):
    monkeypatch.setattr(quiet, "HAS_CARD", False)
    player = launch(voice=Voice(), screen="quiet")
    display, drawn = Display(player.parts, Transcript(lambda: 0)), []
    for key in ("", "enter", "enter", "r", "down", "d", "up"):
        display.note_key(key)
        player.press(key)
        if display.needs_drawing():
            with create_app_session(DummyInput(), DummyOutput()):
                fragments = display._fragments()
            text = ["^" if fragment == quiet.CURSOR else fragment[1] for fragment in fragments]
            drawn.append((key, "".join(text)))
    assert drawn == [("", "Ludo Audio\n\n^  "), ("down", "Ludo Audio\n\n ^ "), ("up", "Ludo Audio\n\n^  ")]
