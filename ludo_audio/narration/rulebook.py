"""The rules in force, in plain words."""

from ludo_audio.narration.view import any_of
from ludo_audio.rules import Rules
from ludo_audio.rules.board import TOKENS
from ludo_audio.rules.options import ENTRY_ROLLS
from ludo_audio.rules.sides import goal
from ludo_audio.text.words import Words, say


def rulebook(rules: Rules) -> list[Words]:
    def when(applies: bool, message: str) -> list[Words]:
        return [say(message)] if applies else []

    if rules.teams:
        goal_line = say("rules-team-goal", count=goal(rules))
    else:
        goal_line = say("rules-goal") if goal(rules) == len(TOKENS) else say("rules-short-goal", count=goal(rules))
    if rules.safe_stars:
        safety = say("rules-safe-stars-and-starts" if rules.safe_starts else "rules-safe-stars")
    else:
        safety = say("rules-safe-starts-only" if rules.safe_starts else "rules-nothing-safe")
    limit = [say("rules-sixes-limit", count=rules.max_sixes, penalty=rules.sixes_penalty)] if rules.max_sixes else []
    return [
        goal_line,
        *when(rules.teams, "option-teams-help"),
        say("rules-route"),
        *first_rules(rules),
        *when(rules.three_tries, "option-three-tries-help"),
        say("rules-capture"),
        *when(rules.must_capture, "option-must-capture-help"),
        safety,
        say("rules-stacks", stacks=rules.stacks),
        say("rules-six-always" if rules.idle_six_bonus else "rules-six-if-moved"),
        *when(rules.capture_bonus, "rules-capture-bonus"),
        *when(rules.home_bonus, "rules-home-bonus"),
        *limit,
        say("rules-finish"),
    ]


def first_rules(rules: Rules) -> list[Words]:
    """How tokens get onto the track."""
    rolls = ENTRY_ROLLS[rules.entry]
    entry = say("rules-entry-any") if rules.entry == "any" else say("rules-entry", rolls=any_of(rolls))
    return [say("option-head-start-help"), entry] if rules.head_start else [entry]
