"""What is promised for good, and what the docs say of the code."""

import dataclasses
import inspect
import re
from pathlib import Path

import pytest

from ludo_audio import bots, rules
from ludo_audio.cli.arguments import COMMANDS
from ludo_audio.settings.keys import DEFAULT_KEYS, KeyMap
from ludo_audio.text.messages import Messages
from ludo_audio.ui.table.commands import key_list

ROOT = Path(__file__).parent.parent
README = ROOT / "README.md"
MANUAL = sorted(ROOT.glob("docs/*.md"))
DEVELOPING = sorted(ROOT.glob("docs/developing/*.md"))
PAGES = [README, *MANUAL, *DEVELOPING]


def path_of(page):
    return page.relative_to(ROOT).as_posix()


def shape(thing):
    if dataclasses.is_dataclass(thing) or inspect.isfunction(thing) or hasattr(thing, "_fields"):
        return " ".join(inspect.signature(thing).parameters)
    return None


def test_the_public_interface():
    assert {name: shape(getattr(rules, name)) for name in rules.__all__} == {
        **dict.fromkeys(["FINISHED", "PRESETS", "YARD", "Event", "IllegalMove"]),
        "Rules": "max_sixes sixes_penalty safe_starts capture_bonus home_bonus idle_six_bonus stacks entry "
        "safe_stars tokens_to_win head_start three_tries must_capture teams",
        "State": "rules corners tokens turn sixes turn_start roll moves winner",
        "Move": "token origin target captures",
        "Capture": "seat token progress",
        "Threat": "seat token roll victim victim_token",
        "Rolled": "seat roll",
        "NoMove": "seat roll again",
        "Penalty": "seat sixes restored",
        "Moved": "seat roll move again won",
        "new_game": "rules corners tokens turn",
        "roll": "state die",
        "move": "state token",
        "square": "corner progress",
        "threats": "state seat",
    }
    assert {name: shape(getattr(bots, name)) for name in bots.__all__} == {
        "LEVELS": None,
        "RIVALS": None,
        "Bot": None,
        "make_bot": "level seed",
        "play_match": "players games rules seed",
    }


def test_a_state_and_a_move_are_built_from_their_fields_and_compare_by_them():
    state, _ = rules.roll(rules.new_game(), 6)
    for value, count in ((state, 9), (state.moves[0], 4)):
        fields = tuple(value)
        assert (len(fields), value, hash(value)) == (count, fields, hash(fields))
        assert type(value)(*fields) == value


def test_the_keys_page_is_the_command_table():
    lines = [f"- {Messages().text(line)}" for line in key_list(KeyMap(), DEFAULT_KEYS)]
    assert "\n".join(lines) in (ROOT / "docs" / "keys.md").read_text("utf-8")


def test_the_commands_page_has_every_command_and_flag():
    page = (ROOT / "docs" / "developing" / "commands.md").read_text("utf-8")
    named = [
        *(f"ludo-audio {name}".strip() for name in COMMANDS),
        *(f"--{f}" for flags in COMMANDS.values() for f in flags),
    ]
    assert [name for name in named if f"`{name}" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=path_of)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readmes_table_lists_the_manual_and_the_index_lists_the_rest():
    listed = re.findall(r"^\| \[.+?\]\((.+?)\)", README.read_text("utf-8"), re.M)
    assert sorted(listed) == sorted([*map(path_of, MANUAL), "docs/developing/README.md"])
    index = (ROOT / "docs/developing/README.md").read_text("utf-8")
    assert [page.name for page in DEVELOPING if f"]({page.name})" not in index] == ["README.md"]


def test_the_manual_is_short():
    assert 0 < sum(len(page.read_text("utf-8").split()) for page in MANUAL) <= 9000


def test_pages_that_the_code_names_exist():
    sources = [file for folder in ("ludo_audio", "tests", "tools") for file in (ROOT / folder).rglob("*.py")]
    # The manual's own tests make pages up.
    texts = [file.read_text("utf-8") for file in sources if file.name != "test_manual.py"]
    named = {page for text in texts for page in re.findall(r"\bdocs/[\w/-]+\.md", text)}
    assert named
    assert named - set(map(path_of, PAGES)) == set()


def test_files_and_names_on_the_architecture_page_are_in_the_code():
    page, package = (ROOT / "docs/developing/architecture.md").read_text("utf-8"), ROOT / "ludo_audio"
    files = re.findall(r"`([\w/]+\.py)`", page)
    assert [file for file in files if not (package / file).exists() and not (ROOT / file).exists()] == []
    sources = [*package.rglob("*.py"), ROOT / "tests/ui/test_guidance.py"]
    known = {word for file in sources for word in re.findall(r"\w+", file.read_text("utf-8"))}
    names = [name for name in re.findall(r"`([\w.]+)`", page) if not name.endswith((".py", ".toml"))]
    assert files
    assert [name for name in names if not set(name.split(".")) <= known] == []


def test_the_first_game_goes_as_the_manual_says(launch):
    player = launch(first_launch=True)
    assert player.hear("enter").startswith("New game. Start")
    assert "Your turn." in player.press("enter")
    assert [seat.bot for seat in player.table.game.seats] == [None, "simple"]
    assert player.hear("r").startswith("You roll")


@pytest.mark.parametrize("page", PAGES, ids=path_of)
def test_links_to_a_heading_find_it(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text("utf-8")):
        headings = re.findall(r"^#+ (.+)", (page.parent / (file or page.name)).read_text("utf-8"), re.M)
        assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_readmes_sample_is_from_a_real_game(launch):
    player = launch()
    player.play("Ann,bot:simple,bot:simple,bot:simple", seed=4)
    heard = player.press(*["enter"] * 38)[-3:]
    for key in "DR3":
        heard += [f"[{key}]", *player.press(key)]
    assert re.search(r"```text\n(.*?)```", README.read_text("utf-8"), re.DOTALL)[1] in "\n".join(heard)


def test_the_first_release_s_rows_of_options_keep_their_places(launch):
    player = launch()
    player.choose("Options")
    rows = {number: player.hear("down").split(",")[0] for number in range(2, 23)}
    assert (rows[13], rows[14], rows[22]) == ("Pace", "Speech", "Language")
