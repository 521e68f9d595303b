"""The rules in force, in plain words."""

from ludo_audio.narration.view import any_roll
from ludo_audio.rules import Rules
from ludo_audio.rules.options import ENTRY_ROLLS
from ludo_audio.text.words import Words, say


def rulebook(rules: Rules) -> list[Words]:
    bonuses = (
        (rules.capture_bonus, "rules-capture-bonus"),
        (rules.home_bonus, "rules-home-bonus"),
    )
    limit = [say("rules-sixes-limit", count=rules.max_sixes, penalty=rules.sixes_penalty)] if rules.max_sixes else []
    return [
        say("rules-goal"),
        say("rules-route"),
        say("rules-entry", rolls=any_roll(ENTRY_ROLLS[rules.entry])),
        say("rules-capture"),
        say("rules-safe-stars-and-starts" if rules.safe_starts else "rules-safe-stars"),
        say("rules-stacks", stacks=rules.stacks),
        say("rules-six-always" if rules.idle_six_bonus else "rules-six-if-moved"),
        *(say(message) for applies, message in bonuses if applies),
        *limit,
        say("rules-finish"),
    ]
