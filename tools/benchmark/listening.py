"""Words and seconds of speech for each roll, over whole games of one person against three bots."""

import functools
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ludo_audio.bots import make_bot
from ludo_audio.narration import choices, surroundings
from ludo_audio.text.messages import Messages
from tests.harness import Player

_WAV_HEADER, _BYTES_A_SECOND = 44, 2 * 22050


@dataclass
class Heard:
    rolls: int
    lines: list[str]
    dangers: list[str]  # what D would say at each of the person's turns
    choices: list[str]  # each sentence that offered the choices


def play(games: int, detail: str, language: str = "en", *, browse: bool = False, bot_turns: str = "all") -> Heard:
    """The person hears every choice, and picks by digit as the simple bot would. `browse` adds each one's detail."""
    heard, person = Heard(0, [], [], []), make_bot("simple")
    with tempfile.TemporaryDirectory() as name:
        player = Player(Path(name), detail=detail, language=language, bot_turns=bot_turns)
        player.lines.clear()
        heard.lines, text = player.lines, player.messages.text
        for seed in range(games):
            player.play("Ann,bot:simple,bot:simple,bot:simple", seed=seed)
            while not (table := player.table).over:
                state, keys = table.state, ["r"]
                if state.moves:
                    options = choices.choices(state)
                    heard.choices.append(text(choices.question(table.view)))
                    keys = ["down"] * (len(options) if browse else 0) + [str(person(state).token)]
                else:
                    heard.dangers.append(text(surroundings.danger(table.view)))
                player.press(*keys)
            heard.rolls += len(table.game.plays)
        player.close()
    return heard


def words(lines: list[str]) -> int:
    return sum(len(line.split()) for line in lines)


@functools.cache
def seconds(line: str) -> float:
    sound = subprocess.run(["espeak-ng", "-s", "350", "--stdout", line], capture_output=True, check=True).stdout
    return (len(sound) - _WAV_HEADER) / _BYTES_A_SECOND


def report(games: int = 20) -> Iterator[str]:
    for detail, bot_turns in (("brief", "all"), ("normal", "all"), ("normal", "news"), ("full", "all")):
        heard = play(games, detail, bot_turns=bot_turns)
        yield (
            f"{detail}, bot_turns {bot_turns}: {words(heard.lines) / heard.rolls:.2f} words and "
            f"{sum(map(seconds, heard.lines)) / heard.rolls:.3f} s a roll, over {heard.rolls} rolls"
        )
    heard = play(games, "normal", browse=True)
    yield f"normal, with each choice's detail: {words(heard.lines) / heard.rolls:.2f} words a roll"
    for name, lines in (("D", heard.dangers), ("the choices", heard.choices)):
        within = sum(len(line.split()) <= 12 for line in lines) / len(lines)
        yield f"{name}: {words(lines) / len(lines):.1f} words on average; {within:.1%} of {len(lines)} have 12 or fewer"
    for language in Messages().folders:
        heard = play(games, "normal", language)
        yield f"{language}, normal: {words(heard.lines) / heard.rolls:.2f} words a roll"
