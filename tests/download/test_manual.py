"""The manual as one page, and the row that opens it."""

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
    assert sorted(contents.values()) == sorted(["Ludo Audio", *titles])
    assert [title for name, title in contents.items() if f'<h2 id="{name}">{title}</h2>' not in page] == []
    levels = list(map(int, re.findall(r"<h(\d)", page)))
    assert levels.count(1) == 1
    assert all(level <= levels[at] + 1 for at, level in enumerate(levels[1:]))
    names = re.findall(r' id="(.*?)"', page)
    assert len(names) == len(set(names))
    assert set(re.findall(r' (?:href|src)="(#|https?:|data:image/png|.*?")', page)) == {"#", "https:", "data:image/png"}
    assert len(re.findall(r"<th\b", page)) == page.count('scope="col"') > page.count("<table>") > 0
    assert '<html lang="en">' in page
    assert "python3 -m venv" not in page.partition('<h2 id="playing">')[0]


def test_a_link_to_nowhere_stops_the_build(tmp_path):
    (tmp_path / "README.md").write_text("# Game\n\nSee [this](#gone).\n\n## Pages\n")
    with pytest.raises(SystemExit, match=r"readme\.gone"):
        manual(tmp_path)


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
