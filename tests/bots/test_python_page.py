"""The page about the public interface stays true."""

import re
from pathlib import Path

import pytest

from ludo_audio import bots, rules

PAGE = (Path(__file__).parents[2] / "docs" / "developing" / "python.md").read_text(encoding="utf-8")
OWN_BOT, ROLL_BY_ROLL = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def test_the_example_bot_plays_its_match(capsys):
    exec(OWN_BOT, {})
    mine, theirs = map(int, re.findall(r"\d+", capsys.readouterr().out))
    assert mine + theirs == 200
    assert 0 < mine < theirs


def test_the_example_of_the_rules_brings_a_token_out(capsys):
    exec(ROLL_BY_ROLL, {})
    assert capsys.readouterr().out == "token 1 is on square 1\n"


@pytest.mark.parametrize("package", [bots, rules])
def test_the_page_lists_exactly_the_public_names(package):
    section = PAGE.split(f"\n## {package.__name__}\n")[1].split("\n## ")[0]
    assert sorted(re.findall(r"^\| `(\w+)", section, re.MULTILINE)) == sorted(package.__all__)
