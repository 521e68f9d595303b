"""Worked cases in few words: three colours, or four with teams, and tokens that are not named are in the yard."""

from dataclasses import replace

from ludo_audio import rules
from ludo_audio.rules import PRESETS, YARD

RED, BLUE, GREEN, YELLOW = range(4)


def position(preset="standard", turn=RED, red=(), blue=(), green=(), yellow=(), **changes):
    seated = (red, blue, green, yellow) if changes.get("teams") else (red, blue, green)
    tokens = [[*own, *[YARD] * (4 - len(own))] for own in seated]
    return rules.new_game(replace(PRESETS[preset], **changes), range(len(seated)), tokens=tokens, turn=turn)


def play(state, *dice, token=1):
    for die in dice:
        state, event = rules.roll(state, die)
        if state.moves:
            state, event = rules.move(state, token)
    return state, event
