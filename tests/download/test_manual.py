"""The manual as one page, and the row that opens it."""

import html
import re
import sys
import webbrowser
from pathlib import Path

import pytest

from tools.windows.manual import manual

ROOT = Path(__file__).parents[2]


def test_the_manual_has_every_page_under_real_headings():
    page = manual(ROOT)
    titles = [file.read_text("utf-8").splitlines()[0].removeprefix("# ") for file in ROOT.glob("docs/*.md")]
    contents = dict(re.findall(r'<li><a href="#(.+?)">(.+?)</a>', page.partition("</nav>")[0]))
    assert sorted(map(html.unescape, contents.values())) == sorted(titles)
    assert re.search(r"<main>\s*<h2.*?>Playing</h2>\s*<h3.*?>Your first game</h3>", page)
    assert [
        title
        for name, title in contents.items()
        if html.unescape(f'<h2 id="{name}">{title}</h2>') not in html.unescape(page)
    ] == []
    levels = list(map(int, re.findall(r"<h(\d)", page)))
    assert levels.count(1) == 1
    assert all(level <= levels[at] + 1 for at, level in enumerate(levels[1:]))
    names = re.findall(r' id="(.*?)"', page)
    assert len(names) == len(set(names))
    assert set(re.findall(r' (?:href|src)="(?!https:)(#|data:image/png|.*?")', page)) == {"#", "data:image/png"}
    assert '<html lang="en">' in page


def manual_of(root, text):
    (root / "docs" / "developing").mkdir(parents=True)
    (root / "README.md").write_text("| [Game](docs/game.md) |\n| [Code](docs/developing/game.md) |\n")
    (root / "docs" / "game.md").write_text(f"# Game\n\n{text}\n")
    (root / "docs" / "developing" / "game.md").write_text("# Code\n")
    return manual(root)


def test_a_developers_page_is_left_out_and_a_link_to_it_names_its_path(tmp_path):
    page = manual_of(tmp_path, "See [this](developing/game.md#part), or [that](game.md).")
    assert """See this (docs/developing/game.md in the project's source), or <a href="#game">that</a>.""" in page
    assert "Code" not in page


def test_a_tables_headings_are_marked_for_a_screen_reader(tmp_path):
    assert '<th scope="col">Who</th>' in manual_of(tmp_path, "| Who |\n| --- |\n| Ann |")


@pytest.mark.parametrize("link", ["#gone", "gone.md", "developing/gone.md"])
def test_a_link_to_nowhere_stops_the_build(tmp_path, link):
    with pytest.raises(SystemExit, match="gone"):
        manual_of(tmp_path, f"See [this]({link}).")


def test_without_a_built_manual_there_is_no_row(launch):
    player = launch()
    player.choose("How to play")
    assert player.hear("end").startswith("Practice")


def test_the_last_row_opens_the_manual_or_says_why_not(launch, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "ludo-audio.exe"))
    player, file, opened = launch(), tmp_path / "manual.html", []
    player.choose("How to play")
    assert player.hear("end") == "Manual, 7 of 7"
    assert player.hear("enter").endswith(f"There is no such file or folder. Its path is {file}")
    file.touch()
    monkeypatch.setattr(webbrowser, "open", lambda path: False)
    assert player.hear("enter").endswith(f"No program is set to open web pages. Its path is {file}")
    monkeypatch.setattr(webbrowser, "open", lambda path: opened.append(path) or True)
    assert player.press("enter") == ["Opening the manual in your browser. Alt+Tab comes back to the game."]
    assert opened == [str(file)]
