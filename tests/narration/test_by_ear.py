"""One sentence has one meaning by ear, in every language and at every level of detail."""

import itertools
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
# Each language's "Which token?" and "or".
ASKING = {
    "ar": ("أَيّ حجر؟", "أَم"),
    "de": ("Welche Figur?", "oder"),
    "en": ("Which token?", "or"),
    "es": ("¿Qué ficha?", "o"),
    "fr": ("Quel pion ?", "ou"),
    "hi": ("कौन सी गोटी?", "या"),
    "pt-BR": ("Qual peão?", "ou"),
    "ru": ("Какая фишка?", "или"),
}
# A roll, the player's tokens and a rival's. In each position, tokens 1 and 2 can move.
CHOICES = {
    "enter, or move on": (6, [-1, 3, -1, -1], [-1] * 4),
    "capture, or reach a star": (3, [1, 5, -1, -1], [on(2, 4), -1, -1, -1]),
    "finish, or reach the column": (3, [53, 49, -1, -1], [-1] * 4),
    "go into danger, or up the column": (3, [1, 51, -1, -1], [on(2, 2), -1, -1, -1]),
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


@pytest.mark.parametrize("detail", DETAILS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_four_tokens_on_one_square_do_not_run_into_its_number(launch, language, detail):
    player = launch(language=language, detail=detail)
    player.play(tokens=[[5] * 4, [on(2, 3), -1, -1, -1]])
    answers = [player.hear(key) for key in "pd1"]
    assert player.messages.text(say("one-through-four")) in answers[0]
    assert runs(language, answers) == []


def phrases(line):
    """What stands between punctuation and numbers."""
    return {phrase.strip() for phrase in re.split(r"[\d,،;؛:.।?؟¿]+", line.lower())} - {""}


@pytest.mark.parametrize("detail", DETAILS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_choice_is_a_question_and_shares_no_phrase_with_its_result(launch, language, detail):
    player = launch(language=language, detail=detail)
    which, either = ("Which?", "or") if (language, detail) == ("en", "brief") else ASKING[language]
    token = phrases(player.messages.text(say("choice", token=1, effects="")))
    for (roll, own, rival), key in itertools.product(CHOICES.values(), "12"):
        player.play("Ann,Bob", dice=[roll], tokens=[own, rival])
        question = player.press("r")[-1]
        assert question.startswith(which), question
        assert re.search(rf"\d.*[;؛] {either} \D*\d[^;؛]*[?؟]$", question), question
        result = player.press(key)[0]
        assert player.table.state.tokens[0] != tuple(own)
        assert phrases(question) & phrases(result) <= token, (question, result)


@pytest.mark.parametrize("detail", DETAILS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_single_choice_is_a_question_too(launch, language, detail):
    player = launch(language=language, detail=detail, automatic_moves="never")
    player.play(dice=[3], tokens=[[1, -1, -1, -1], [-1] * 4])
    question = player.press("r")[-1]
    assert question.startswith(ASKING[language][0])
    assert question.endswith(("?", "؟"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_different_things_do_not_share_their_words(launch, language):
    text = launch(language=language).messages.text
    nothings = ("recap-nothing", "can-capture-none", "danger-none", "summary-nothing")
    assert len({text(say(name)) for name in nothings}) == len(nothings)
    assert text(say("game-speed")) != text(say("option-pace"))
