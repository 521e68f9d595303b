"""One sentence has one meaning by ear, in every language and at every level of detail."""

import re

import pytest

from ludo_audio.text.languages import find_languages
from ludo_audio.text.words import Who, say
from tests.strategies import on

LANGUAGES = sorted(find_languages(None))
DETAILS = ("brief", "normal", "full")
# Each language's "to" and "of": too slight to keep two numbers apart.
LINKS = {
    "ar": "إلى|من",
    "de": "auf|von|bis|zu",
    "en": "to|of",
    "es": "al|a|del|de",
    "fr": "à|de|sur",
    "hi": "से|में से|पर|तक",
    "pt-BR": "para|de|a|na",
    "ru": "на|из|с|до",
}


def runs(language, lines):
    gap = rf"[\s,،;؛:.।]+(?:(?:{LINKS[language]})[\s,،]+)?"
    return [line for line in lines if re.search(rf"\d+{gap}\d+{gap}\d+", line)]


def test_a_run_of_numbers_is_recognised():
    bad = ["Token 1, 22 to 25, 1 of 2", "Token 2 to 21, 36 to go.", "1; 2; 3", "Tokens 1, 2, 3 and 4"]
    assert runs("en", [*bad, "Token 4 to 7.", "Tokens 1, 2 and 4"]) == bad


@pytest.mark.parametrize("detail", DETAILS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_whole_game_never_has_three_numbers_in_a_row(launch, language, detail):
    player = launch(language=language, detail=detail, stacks="block", entry="any", safe_starts=False)
    player.play("Ann,bot:simple", seed=DETAILS.index(detail))
    player.press("p", "escape", *["down"] * 5, "escape")
    while not player.table.over:
        questions = "ddcpslt1fd" if len(player.table.steps) % 20 == 0 else ""
        player.press(*(["down", "d", "up"] if player.table.choosing else questions), "enter")
    player.press("q", "o", "enter", *["down"] * 25)
    assert len(player.lines) > 300
    assert runs(language, player.lines) == []


@pytest.mark.parametrize("detail", DETAILS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_pair_of_numbers_has_a_form_of_its_own(launch, language, detail):
    """4 and 7 as the squares of a choice, as a token and its square, and as a roll and a square."""

    def link(lines):
        found = [match[1] for line in lines if (match := re.search(r"(?:4|vier)(\D+)7(?!\d)", line))]
        return re.sub(r"[\s,،:.।]+", " ", found[0]).strip() if found else None

    player = launch(language=language, detail=detail)
    player.play(dice=[3, 1], tokens=[[20, -1, -1, 3], [-1] * 4])
    squares = link(player.press("r", "down"))
    token = link([player.messages.text(say("summary-move", who=Who("you", ""), token=4, place="track", number=7))])
    player.play(dice=[1, 4], tokens=[[-1] * 4, [on(2, 3), -1, -1, -1]])
    roll = link(player.press("r")[1:])
    forms = [squares, token] if detail == "full" else [squares, token, roll]  # full always names the token
    assert None not in forms
    assert len(set(forms)) == len(forms)


@pytest.mark.parametrize("language", LANGUAGES)
def test_different_things_do_not_share_their_words(launch, language):
    text = launch(language=language).messages.text
    nothings = ("recap-nothing", "can-capture-none", "danger-none", "summary-nothing")
    assert len({text(say(name)) for name in nothings}) == len(nothings)
