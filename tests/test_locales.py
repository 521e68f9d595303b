"""Every language is complete, and every message is used."""

import ast
import itertools
import re
import subprocess
from functools import cache
from pathlib import Path

import pytest

import ludo_audio
from ludo_audio.bots import LEVELS, RIVALS
from ludo_audio.cli import arguments
from ludo_audio.coach import rating
from ludo_audio.game.feats import BADGES
from ludo_audio.game.gathering import READY_PHRASES
from ludo_audio.narration.cues import SIGNALS
from ludo_audio.network.connection import Failure, Reason, worded
from ludo_audio.output.speech import Cause
from ludo_audio.rules.options import COLOURS
from ludo_audio.settings.keys import DEFAULT_KEYS, SPOKEN, KeyMap
from ludo_audio.settings.options import OPTIONS, SPEEDS, TAUGHT
from ludo_audio.table.remote.joined import REFUSALS
from ludo_audio.text.catalogue import Catalogue, read_entries
from ludo_audio.text.catalogue_check import broken_entries, is_part, variables
from ludo_audio.text.languages import find_languages
from ludo_audio.text.messages import Messages
from ludo_audio.text.words import say
from ludo_audio.ui.table.commands import explanation, label
from ludo_audio.ui.web.words import TOUCH
from tests.dispatcher import require

FOLDERS = {code: folders[0] for code, folders in find_languages(None).items()}
TRANSLATIONS = sorted(set(FOLDERS) - {"en"})
COUNTS = (0, 1, 2, 3, 5, 11, 21)
SELECTORS = {
    "who": ("you", "person", *COLOURS["standard"], "hare", "tortoise", "eagle"),
    "place": ("yard", "start", "track", "column", "finished", 2, 3),
    "safe": ("yes", "no"),
    "order": ("first", "second", "third", "last"),
    "effect": ("gain", "loss"),
    "system": ("windows", "macos", "linux"),
    "stacks": ("captured", "protected", "block"),
    "penalty": ("rollback", "forfeit"),
}


@cache
def entries(code):
    return {entry.id: entry for entry in read_entries(FOLDERS[code])}


def messages(code):
    return {name for name in entries(code) if not is_part(name)}


def forms(entry):
    return {attribute.id.name for attribute in entry.parse().attributes}


def source_trees():
    return [ast.parse(file.read_text("utf-8")) for file in Path(ludo_audio.__file__).parent.rglob("*.py")]


def declared():
    """The messages whose names the code makes from its tables."""
    values = {
        value for option in OPTIONS.values() if option.in_menu for value in option.values if isinstance(value, str)
    }
    names = [
        *(f"{prefix}-{colour}" for prefix in ("colour", "letter") for colour in COLOURS["standard"]),
        *(f"bot-{level}" for level in LEVELS),
        *(form.format(r) for r in RIVALS for form in ("rival-{}", "about-{}", "against-{}-1", "against-{}-2")),
        *(f"{prefix}-{badge}" for badge in BADGES for prefix in ("badge", "feat")),
        *(f"level-{level}{end}" for level in (*rating.LEVELS, rating.LOWEST_LEVEL) for end in ("", "-meaning")),
        *(words.id for command in DEFAULT_KEYS for words in (label(command), explanation(command))),
        *(f"key-{name}" for name in SPOKEN.values()),
        *(f"group-{option.group}" for option in OPTIONS.values() if option.group),
        *(f"option-{o.name}{end}" for o in OPTIONS.values() if o.in_menu for end in ("", "-help")),
        *(f"value-{value}" for value in values),
        *(f"about-{name}" for name in (*OPTIONS["preset"].values, *SPEEDS)),
        *(f"speed-{speed}" for speed in (*SPEEDS, "own-mix")),
        *(f"tip-{command}" for command in TAUGHT),
        *(f"sound-{sound.name.lower()}" for sound in SIGNALS),
        *(f"doctor-output-{cause.value}" for cause in Cause if cause is not Cause.WORKS),
        *(worded(cause).id for cause in Failure),
        *(worded(cause).id for cause in Reason if cause.name not in ("CLOSED", "LEFT", "LOST", "REPLACED")),
        *(f"refused-{why}" for why in REFUSALS),
        *(f"phrase-{phrase}" for phrase in READY_PHRASES),
        *(line.id for line in arguments.usage("")),
        *(TOUCH + name for name in messages("en") if TOUCH + name in messages("en")),
    ]
    return {name.replace("_", "-") for name in names}


def test_the_code_and_the_english_have_the_same_messages():
    nodes = [node for tree in source_trees() for node in ast.walk(tree)]
    strings = {node.value for node in nodes if isinstance(node, ast.Constant)}
    calls = [
        node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("say", "Refusal")
    ]
    firsts = [call.args[0] for call in calls]
    firsts += [branch for first in firsts if isinstance(first, ast.IfExp) for branch in (first.body, first.orelse)]
    said = {first.value for first in firsts if isinstance(first, ast.Constant)}
    assert (said | declared()) - messages("en") == set(), "missing"
    assert messages("en") - strings - declared() == set(), "unused"


@pytest.mark.parametrize("code", FOLDERS)
def test_no_entry_is_broken_doubled_missing_or_unused(code):
    assert broken_entries([FOLDERS[code]], FOLDERS["en"]) == ([], [])
    assert len(list(read_entries(FOLDERS[code]))) == len(entries(code))
    text = "\n".join(entry.source for entry in entries(code).values())
    assert [name for name in entries(code) if is_part(name) and not re.search(rf"{{\s*{name}[\s.(}}]", text)] == []


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_variables_and_forms_are_those_of_the_english(code):
    for name in messages("en"):
        ours, theirs = entries("en")[name], entries(code)[name]
        assert variables(theirs, entries(code)) == variables(ours, entries("en")), name
        assert forms(ours) <= forms(theirs) <= {*forms(ours), "spoken"}, name


@pytest.mark.parametrize("code", FOLDERS)
def test_every_message_formats_with_every_count_and_case(code):
    catalogue = Catalogue(code, [FOLDERS[code]])
    for name in messages("en"):
        used = sorted(variables(entries("en")[name], entries("en")))
        selectors = [variable for variable in used if variable in SELECTORS]
        cases = itertools.product(COUNTS, ["", *forms(entries(code)[name])], *(SELECTORS[s] for s in selectors))
        for count, form, *case in cases:
            values = {**dict.fromkeys(used, count), **dict(zip(selectors, case, strict=True)), "who_name": "Ann"}
            text = catalogue.format(name, [form], values)
            assert text, (name, form, values)
            assert not re.search(r"[{}\n]", text), (name, text)


def test_the_english_comments_explain_every_variable():
    comments = {file: re.findall(r"^#.*", file.read_text("utf-8"), re.MULTILINE) for file in FOLDERS["en"].iterdir()}
    for name in messages("en"):
        entry = entries("en")[name]
        explained = set(re.findall(r"\$(\w+)", " ".join(comments[entry.file]))) | set(KeyMap().variables())
        assert variables(entry, entries("en")) <= explained, name


@pytest.mark.parametrize("code", FOLDERS)
def test_words_fit_the_places_that_have_a_limit(code):
    catalogue = Catalogue(code, [FOLDERS[code]])

    def text(name, **values):
        return catalogue.format(name, (), dict.fromkeys(KeyMap().variables(), "R") | values)

    assert max(len(text("keys-in-menu")), len(text("keys-at-table"))) <= 79
    assert max(len(text("save-name", number=1000)), len(text("default-name", number=4))) <= 30
    assert len({text(f"letter-{colour}") for colour in COLOURS["standard"]}) == 4


def whole_game(launch, code, detail):
    player = launch(language=code, detail=detail)
    player.play("Σοφία,bot:simple,bot:random,bot:careful", seed=3)
    while not player.table.over:
        if len(player.table.steps) % 25 == 0:
            player.press(*"vddcpstwl1?", *["down"] * 25, "escape")
        player.press("enter")
    return player.lines


@pytest.mark.parametrize("detail", ["brief", "normal", "full"])
def test_a_whole_game_has_no_english_line_and_no_message_name(launch, detail):
    english, names = whole_game(launch, "en", detail), messages("en")
    for code in TRANSLATIONS:
        translated = whole_game(launch, code, detail)
        assert len(translated) == len(english) > 300, code
        assert [line for line in set(translated) & set(english) if re.search("[A-Za-z]{3}", line)] == [], code
        assert {word for line in translated for word in re.findall(r"\w+(?:-\w+)+", line)} & names == set(), code


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_espeak_reads_a_game_without_falling_back_to_english(launch, code):
    require("espeak-ng")
    player = launch(language=code)
    player.play("Ann,bot:simple,bot:simple,bot:simple", seed=3)
    player.lines.clear()
    while not player.table.over:
        player.press("enter")
    events = {re.sub(r"\d+", "2", line) for line in player.lines[:-1]}
    command = ["espeak-ng", "-q", "-x", "-v", code.lower()]
    phonemes = subprocess.run(
        command, input="\n".join(events), capture_output=True, encoding="utf-8", check=True
    ).stdout
    assert len(phonemes) > 500
    assert "(en)" not in phonemes


@pytest.mark.parametrize("code", FOLDERS)
def test_messages_name_the_keys_in_force(code):
    moved = KeyMap({command: ("ж",) if keys else () for command, keys in DEFAULT_KEYS.items()})
    words = Messages()
    words.use(code)
    words.name_keys(moved.variables())
    names = ("tactics-ask", "lesson-chase", "key-has-no-use", "sound-is-muted", "tutorial-welcome")
    tips = (f"tip-{command.replace('_', '-')}" for command in TAUGHT)
    for name in (*names, *tips, "help-roll", "press-to-roll", "hint-anyway"):
        assert set(re.findall(r"\b[RVDCHGJQMЖ]\b", words.text(say(name)))) == {"Ж"}, name


# A message that sends the player to a row, and that row.
POINTERS = {
    "new-game-question": ("load-game",),
    "finished-game-is-kept": ("load-game", "finished-games"),
    "imported-finished": ("load-game", "finished-games"),
    "no-such-game": ("load-game",),
    "game-skipped": ("continue",),
    "main-menu-is-first": ("quit",),
    "rules-unplayable": ("option-max-sixes", "option-entry"),
    "option-pace-help": ("option-voice-speed",),
    "option-sixes-penalty-help": ("value-rollback", "value-forfeit"),
    "seat-is-taken": ("command-people",),
    "invitation-closed": ("command-people", "new-invitation"),
    "many-knock": ("command-people",),
    "refused-table-full": ("only-watch",),
    "host-gave-up": ("command-take-over", "actions"),
    "help-main-menu": ("new-game",),
    "help-game-over": ("play-again", "review"),
    "help-hosting": ("start",),
    "tutorial-declined": ("how-to-play",),
    "pass-invitation-on": ("play-with-people", "join-a-game"),
    "where-badges-are": ("statistics",),
    "about-family": ("value-classic",),
    "option-bot-turns-help": ("value-news",),
}


DEFAULT_NAMES = {
    "ar": "اللاعب 1",
    "de": "Spieler 1",
    "en": "Player One",
    "es": "Jugador 1",
    "fr": "Joueur 1",
    "hi": "खिलाड़ी 1",
    "pt-BR": "Jogador 1",
    "ru": "Игрок 1",
}


@cache
def wording(code):
    catalogue = Catalogue(code, [FOLDERS[code]])

    def text(name, *form, **values):
        used = variables(entries("en")[name], entries("en"))
        return catalogue.format(name, form, {**dict.fromkeys(used, 2), "who_name": "Ann", **values})

    return text


@pytest.mark.parametrize("code", FOLDERS)
def test_a_row_is_called_what_its_menu_calls_it(code):
    text = wording(code)
    pairs = [(name, row) for name, rows in POINTERS.items() for row in rows]
    assert [(name, row) for name, row in pairs if text(row).lower() not in text(name).lower()] == []


@pytest.mark.parametrize("code", FOLDERS)
def test_the_default_name_never_changes(code):
    """A player who never gave a name has their statistics under it."""
    assert wording(code)("default-name", number=1) == DEFAULT_NAMES[code]


@pytest.mark.parametrize("code", FOLDERS)
def test_the_first_line_of_help_is_short(code):
    text = wording(code)
    for names in (
        ("help-main-menu", "tutorial-offer"),
        ("turn-to-choose", "help-choice"),
        ("turn-to-roll", "help-roll"),
        ("turn-of-bot", "help-waiting"),
        ("turn-game-over", "help-game-over"),
        ("help-hosting",),
    ):
        line = " ".join(text(name) for name in (*names, "help-goes-on"))
        assert len(re.findall(r"\S*\w\S*", line)) <= 50, line


@pytest.mark.parametrize("code", FOLDERS)
def test_a_chance_to_capture_does_not_sound_like_a_capture(code):
    def words(name, **values):
        return set(re.split(r"[\s:.।]+", wording(code)(name, **values).lower()))

    choice = words("choice-gist", effects=wording(code)("choice-captures"))
    assert words("can-capture") - choice - {""}


@pytest.mark.parametrize("code", FOLDERS)
def test_an_escape_has_one_word(code):
    text = wording(code)
    assert text("choice-escapes", "brief") == text("choice-gets-away")


def test_arabic_has_each_shadda_before_its_vowel():
    """Unicode normalisation turns them round, and eSpeak NG then drops the vowel."""
    assert [name for name, entry in entries("ar").items() if re.search("[\u064b-\u0650]\u0651", entry.source)] == []
