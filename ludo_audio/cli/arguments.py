"""The commands and their flags. `getopt` splits them, because `argparse` cannot word its errors from `locales/`."""

import getopt
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ludo_audio.bots import LEVELS
from ludo_audio.bots.levels import BOTS
from ludo_audio.game.record import Seat
from ludo_audio.game.seating import check_names
from ludo_audio.rules import PRESETS
from ludo_audio.rules.state import USUAL_CORNERS
from ludo_audio.settings.options import OPTIONS, Option
from ludo_audio.text.names import clean_name
from ludo_audio.text.spelling import Value, fold
from ludo_audio.text.words import Refusal, Words, all_of, one_of, say

MOST_DICE = 10_000
LARGEST_SEED = 2**63 - 1

_EVERYWHERE = ("plain", "language", "help", "version")
_SWITCHES = ("plain", "json", "report", "relays", "watch", "now", "help", "version")
_MENU = ""
COMMANDS = {
    _MENU: (),
    "play": ("players", "rules", "set", "seed", "dice"),
    "resume": (),
    "daily": ("date",),
    "host": ("players", "rules", "set", "seed", "dice", "port"),
    "join": ("name", "watch", "address", "set", "club", "now"),
    "simulate": ("players", "rules", "set", "seed", "games", "jobs", "json", "record"),
    "export": ("game",),
    "import": (),
    "doctor": ("report", "relays", "find"),
    "club": ("port", "listen", "url", "name"),
}
# These were short for a flag before others began so.
_ONCE_ENOUGH = {"--re": "--record", "--d": "--dice", "--l": "--language", "--n": "--name"}
_TAKE_A_FILE = ("export", "import")
_FLAGS = tuple(dict.fromkeys([*(flag for flags in COMMANDS.values() for flag in flags), *_EVERYWHERE]))


@dataclass(frozen=True)
class Arguments:
    command: str
    operand: str  # a file, or an invitation
    given: Sequence[tuple[str, str]]
    operands: Sequence[str] = ()  # all of them, for the tools of a club

    def __contains__(self, flag: str) -> bool:
        return self.text(flag) is not None

    def text(self, flag: str) -> str | None:
        return dict(self.given).get(flag)

    def number(self, flag: str, least: int, most: int) -> int | None:
        if (text := self.text(flag)) is None:
            return None
        try:
            if least <= (number := int(text)) <= most:
                return number
        except ValueError:
            pass
        raise Refusal("bad-number", option=f"--{flag}", value=text[:40], least=str(least), most=str(most))

    def seed(self) -> int | None:
        return self.number("seed", -LARGEST_SEED, LARGEST_SEED)

    def dice(self) -> list[int]:
        rolls = [] if (text := self.text("dice")) is None else [roll.strip() for roll in text.split(",")]
        if len(rolls) > MOST_DICE:
            raise Refusal("too-many-dice", limit=MOST_DICE)
        for roll in rolls:
            if roll not in tuple("123456"):
                raise Refusal("bad-dice", value=roll[:40])
        return list(map(int, rolls))

    def options(self, *, rules_only: bool = False) -> dict[str, Value]:
        """What `--rules` and `--set` ask for."""
        known = {name: option for name, option in OPTIONS.items() if option.is_rule or not rules_only}
        values: dict[str, Value] = {}
        if (preset := self.text("rules")) is not None:
            values["preset"] = Option("--rules", "standard", tuple(PRESETS)).read(preset)
        for setting in (text for flag, text in self.given if flag == "set"):
            name, equals, value = setting.partition("=")
            if fold(name) not in known:
                raise Refusal("unknown-option", option=name[:40], allowed=one_of(known))
            if not equals:
                raise Refusal("set-needs-value", option=name)
            values[fold(name)] = known[fold(name)].read(value)
        return values

    def seats(self, *, bots_only: bool = False) -> tuple[Seat, ...] | None:
        if (text := self.text("players")) is None:
            return None
        players = [player.strip() for player in text.split(",")] if text.strip() else []
        if len(players) not in USUAL_CORNERS:
            raise Refusal("bad-number-of-players", count=len(players))
        seats = tuple(map(partial(_bot, known=BOTS) if bots_only else _seat, USUAL_CORNERS[len(players)], players))
        if self.command == "host":
            seats = tuple(Seat(s.corner, remote=True) if s.name.lower() == "guest" else s for s in seats)
        if not bots_only:  # in a simulation a rival may play itself
            check_names(seats)
        return seats


def parse(words: Sequence[str]) -> Arguments:
    longs = [flag if flag in _SWITCHES else f"{flag}=" for flag in _FLAGS]
    try:
        pairs, rest = getopt.gnu_getopt(list(map(_spelled_out, words)), "h", longs)
    except getopt.GetoptError as error:
        if error.opt in _FLAGS:
            raise Refusal(
                "flag-takes-no-value" if error.opt in _SWITCHES else "flag-needs-value", flag=f"--{error.opt}"
            ) from None
        command = next((word for word in words if word in COMMANDS), _MENU)
        raise _unknown_flag(command, f"-{error.opt}" if len(error.opt) == 1 else f"--{error.opt}") from None
    given = [("help" if flag == "-h" else flag.removeprefix("--"), value) for flag, value in pairs]
    command, *files = rest or [_MENU]
    if command == "join":
        files = [" ".join(files)]  # its groups of digits may have come as several words
    if command not in COMMANDS:
        raise Refusal("unknown-command", command=command[:40], allowed=one_of(filter(None, COMMANDS)))
    arguments = Arguments(command, files[0] if files else "", given, files)
    for flag, _ in given:
        if flag not in (*COMMANDS[command], *_EVERYWHERE):
            raise _unknown_flag(command, f"--{flag}")
    if command != "club" and (extra := files[1 if command in (*_TAKE_A_FILE, "join") else 0 :]):
        raise Refusal("extra-argument", value=extra[0][:40], allowed=all_of(_flags_of(command)))
    if command in _TAKE_A_FILE and not arguments.operand and "help" not in arguments:
        raise Refusal("file-needed", command=command)
    return arguments


def usage(command: str) -> list[Words]:
    """The help for one command, or for all."""
    commands = [command] if command else list(COMMANDS)
    flags = [*COMMANDS[command], *_EVERYWHERE] if command else _FLAGS
    facts = {"levels": one_of(LEVELS), "presets": one_of(PRESETS)}
    return [
        say("usage-title"),
        *(say(f"usage-{name or 'menu'}") for name in commands),
        *(say(f"flag-{flag}", **facts) for flag in flags),
    ]


def _spelled_out(word: str) -> str:
    flag, equals, value = word.partition("=")
    return _ONCE_ENOUGH.get(flag, flag) + equals + value


def _flags_of(command: str) -> list[str]:
    return [f"--{flag}" for flag in (*COMMANDS[command], *_EVERYWHERE)]


def _unknown_flag(command: str, flag: str) -> Refusal:
    return Refusal("unknown-flag", flag=flag[:40], allowed=one_of(_flags_of(command)))


def _seat(corner: int, player: str) -> Seat:
    return _bot(corner, player, BOTS) if player.lower().startswith("bot:") else Seat(corner, clean_name(player))


def _bot(corner: int, player: str, known: Sequence[str] = LEVELS) -> Seat:
    level = player.lower().removeprefix("bot:").strip()
    if level not in known:
        raise Refusal("unknown-bot", level=level[:40], allowed=one_of(known))
    return Seat(corner, bot=level)
