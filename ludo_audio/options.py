"""Every option as one row. The rows drive the Options menu, `--set` and the settings file."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from ludo_audio.rules import PRESETS, Rules
from ludo_audio.rules.options import RULE_VALUES
from ludo_audio.words import Refusal, one_of

Value = bool | int | str

AUTOMATIC = "automatic"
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
    "sapi4",
    "spd_say",
    "espeak_ng",
    "say",
)

_SWITCH = (True, False)
_TRUTHS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
_LONGEST_TEXT = 200


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    default: Value
    values: tuple[Value, ...] | range  # empty: any text, because the choices depend on the machine
    step: int = 1  # how far Left and Right go in a range
    in_menu: bool = True

    @property
    def is_rule(self) -> bool:
        return self.name in RULE_VALUES

    def read(self, given: object) -> Value:
        """The value that a person meant, from a flag or a file, in any letter case. Refuses anything else."""
        text = str(given).strip() if isinstance(given, bool | int | float | str) else None
        if text is not None and len(text) <= _LONGEST_TEXT:
            if not self.values:
                if isinstance(given, str):
                    return text if fold(text) not in ("", AUTOMATIC) else AUTOMATIC
            elif (value := self._spellings().get(fold(text).removesuffix(".0"))) is not None:
                return value
        shown = (text if text is not None else type(given).__name__)[:40]
        if isinstance(self.values, range):
            raise Refusal("bad-number", option=self.name, value=shown, least=self.values[0], most=self.values[-1])
        if not self.values:
            raise Refusal("bad-text", option=self.name, value=shown)
        raise Refusal("bad-value", option=self.name, value=shown, allowed=one_of(map(spell, self.values)))

    def _spellings(self) -> Mapping[str, Value]:
        if isinstance(self.default, bool):
            return _TRUTHS
        spellings = {str(value): value for value in self.values}
        # The menu calls these "off", so a person may write that.
        for nothing in ("0", "off"):
            if nothing in spellings:
                spellings |= dict.fromkeys(("off", "false", "no"), spellings[nothing])
        return spellings


def fold(name: str) -> str:
    """A name or a value as it is compared: "One or six" and "ONE-OR-SIX" are `one_or_six`."""
    return "_".join(name.casefold().replace("-", " ").split()) if not name.startswith("-") else name


def spell(value: Value) -> str:
    """A value as it is typed in a flag or a file."""
    return str(value).lower()


def _rule(name: str) -> Option:
    return Option(name, getattr(Rules(), name), RULE_VALUES[name])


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
        Option("warnings", False, _SWITCH),
        Option("detail", "normal", ("brief", "normal", "full")),
        Option("pace", 5, range(1, 11)),
        Option("speech", AUTOMATIC, (AUTOMATIC, *SPEECH_OUTPUTS, "off")),
        Option("rate", 0, range(11)),  # 0 leaves the output at its own rate
        Option("voice", AUTOMATIC, ()),
        Option("music_volume", 40, range(101), step=10),
        Option("effects_volume", 80, range(101), step=10),
        Option("stereo", True, _SWITCH),
        Option("screen", AUTOMATIC, (AUTOMATIC, "full", "quiet")),
        Option("high_contrast", False, _SWITCH),
        Option("language", AUTOMATIC, ()),
        Option("muted", False, _SWITCH, in_menu=False),
        Option("picture", True, _SWITCH, in_menu=False),
        Option("tutorial_offered", False, _SWITCH, in_menu=False),
    )
}


def rules_from(preset: str, values: Mapping[str, Value]) -> Rules:
    """The preset's rules, changed by those of `values` that are rules."""
    changes: dict[str, Any] = {name: value for name, value in values.items() if name in RULE_VALUES}
    return replace(PRESETS[preset], **changes)
