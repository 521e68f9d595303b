"""The list of tools, and the commands and paths by which others name them."""

import re
import subprocess
import sys

from tools.__main__ import ROOT, find_tools

TEXTS = [
    ROOT / "README.md",
    *ROOT.glob("docs/**/*.md"),
    *ROOT.glob(".github/workflows/*.yml"),
    *(file for folder in ("tools", "ludo_audio") for file in (ROOT / folder).rglob("*.py")),
]


def named(pattern):
    return {name for file in TEXTS for name in re.findall(pattern, file.read_text("utf-8"))}


def test_one_command_lists_every_tool_with_what_it_does():
    listed = subprocess.run([sys.executable, "-m", "tools"], cwd=ROOT, capture_output=True, text=True, check=True)
    jobs = dict(line.split(": ", 1) for line in listed.stdout.splitlines())
    assert {"python -m tools.benchmark", "python -m tools.check.kills", "python -m tools.windows.build"} <= set(jobs)
    assert [tool for tool, job in jobs.items() if job == "."] == [], "a tool needs a docstring"


def test_a_new_tool_appears_without_being_imported_and_a_helper_does_not(tmp_path):
    folder = tmp_path / "tools" / "count"
    folder.mkdir(parents=True)
    (folder / "helper.py").write_text('"""Helps."""\n')
    (folder / "sheep.py").write_text('"""Count sheep.\n\nSlowly."""\nimport absent\nif __name__ == "__main__": ...\n')
    assert find_tools(tmp_path) == {"tools.count.sheep": "Count sheep"}


def test_every_tool_is_in_the_folder_of_its_job():
    assert sorted(file.name for file in ROOT.glob("tools/*.py")) == ["__init__.py", "__main__.py"]


def test_every_command_that_is_given_names_a_tool():
    commands = named(r"python3? -m (tools(?:\.\w+)+)")
    assert commands
    assert commands - set(find_tools()) == set()


def test_every_path_that_is_given_exists():
    paths = named(r"\btools(?:/[\w-]+)+(?:\.\w+)?")
    assert paths
    assert {path for path in paths if not (ROOT / path).exists()} == set()
