"""Every option as one row. The rows drive the Options menu, `--set` and the settings file."""

from dataclasses import dataclass

from ludo_audio.rules import PRESETS, Rules
from ludo_audio.rules.options import RULE_VALUES
from ludo_audio.text.spelling import AUTOMATIC, SWITCH, Value, fold, read_text, read_value

SPEECH_OUTPUTS = (
    "nvda",
    "jaws",
    "system_access",
    "dolphin",
    "pc_talker",
    "zdsr",
    "window_eyes",
    "voiceover",
    "speech_dispatcher",
    "sapi5",
    "onecore",
    "sapi4",
    "spd_say",
    "espeak_ng",
    "say",
)
FIRST_CHOICES = 3  # of a new player, which say how to answer
TAUGHT = ("danger", "captures", "hint", "auto_roll", "bot_turns")  # the commands that have a tip
# The row Game speed sets these options together.
SPEEDS = {
    "slow": {"detail": "full", "auto_roll": "off", "bot_turns": "all"},
    "normal": {"detail": "normal", "auto_roll": "off", "bot_turns": "all"},
    "fast": {"detail": "normal", "auto_roll": "in_yard", "bot_turns": "news"},
    "fastest": {"detail": "brief", "auto_roll": "always", "bot_turns": "news"},
}


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    default: Value
    values: tuple[Value, ...] | range  # empty: any text, because the choices depend on the machine
    step: int = 1  # how far Left and Right go in a range
    in_menu: bool = True
    group: str = ""  # the row of Options that it is under; its message is `group-NAME`
    added: bool = False  # its row comes after Change keys, the last that old scripts know

    @property
    def is_rule(self) -> bool:
        return self.name in RULE_VALUES

    def read(self, given: object) -> Value:
        """The value that a person meant, from a flag or a file, in any letter case. Refuses anything else."""
        if self.values:
            return read_value(self.name, given, self.values)
        text = read_text(self.name, given)
        return AUTOMATIC if fold(text) in ("", AUTOMATIC) else text


def _rule(name: str, group: str = "") -> Option:
    return Option(name, getattr(Rules(), name), RULE_VALUES[name], group=group)


OPTIONS = {
    option.name: option
    for option in (
        _rule("max_sixes"),
        _rule("safe_starts"),
        Option("preset", "standard", tuple(PRESETS)),
        _rule("sixes_penalty"),
        _rule("capture_bonus"),
        _rule("home_bonus"),
        _rule("idle_six_bonus"),
        _rule("stacks"),
        _rule("entry"),
        Option("automatic_moves", "no_choice", ("no_choice", "single", "never")),
        Option("warnings", False, SWITCH),
        Option("detail", "normal", ("brief", "normal", "full")),
        Option("pace", 5, range(1, 11)),
        Option("speech", AUTOMATIC, (AUTOMATIC, *SPEECH_OUTPUTS, "off")),
        Option("rate", 0, range(11)),  # 0 leaves the output at its own rate
        Option("voice", AUTOMATIC, ()),
        Option("music_volume", 40, range(101), step=10),
        Option("effects_volume", 80, range(101), step=10),
        Option("stereo", True, SWITCH),
        Option("screen", AUTOMATIC, (AUTOMATIC, "full", "quiet")),
        Option("high_contrast", False, SWITCH),
        Option("language", AUTOMATIC, ()),
        # New rows go from here on, because scripts count their way down to those above.
        Option("voice_speed", 175, range(100, 701), step=25),  # words a minute
        Option("alerts", True, SWITCH, group="turns"),
        Option("auto_roll", "off", ("off", "in_yard", "always"), group="turns"),
        Option("bot_turns", "all", ("all", "news"), group="turns"),
        Option("commentary", True, SWITCH, group="turns"),
        Option("menus", "short", ("short", "whole"), added=True),
        _rule("safe_stars", "house-rules"),
        _rule("tokens_to_win", "house-rules"),
        _rule("head_start", "house-rules"),
        _rule("three_tries", "house-rules"),
        _rule("must_capture", "house-rules"),
        _rule("teams", "house-rules"),
        Option("muted", False, SWITCH, in_menu=False),
        Option("picture", True, SWITCH, in_menu=False),
        Option("tutorial_offered", False, SWITCH, in_menu=False),
        Option("fitting_offered", False, SWITCH, in_menu=False),
        Option("repeats_explained", False, SWITCH, in_menu=False),
        Option("choices_made", 0, range(FIRST_CHOICES + 1), in_menu=False),
        *(Option(f"knows_{command}", False, SWITCH, in_menu=False) for command in TAUGHT),
        Option("name", AUTOMATIC, (), in_menu=False),
        Option("relays", AUTOMATIC, (), in_menu=False),
        Option("public_relay", "ask", ("ask", "on", "off"), in_menu=False),
        Option("nearby", False, SWITCH, in_menu=False),
    )
}
