"""Values as people type them in flags and files: in any letter case, and with spaces or hyphens for underscores."""

from collections.abc import Mapping, Sequence

from ludo_audio.text.names import without_marks
from ludo_audio.text.words import Refusal, Say, Words, one_of, say

Value = bool | int | str

AUTOMATIC = "automatic"
SWITCH = (True, False)

_TRUTHS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
_LONGEST_TEXT = 200


def read_value(name: str, given: object, values: Sequence[Value]) -> Value:
    """The one of `values` that was meant. The refusal names what is allowed."""
    if (value := _spellings(values).get(fold(_typed(given)).removesuffix(".0"))) is not None:
        return value
    shown = _typed(given)[:40]
    if isinstance(values, range):
        raise Refusal("bad-number", option=name, value=shown, least=values[0], most=values[-1])
    raise Refusal("bad-value", option=name, value=shown, allowed=one_of(map(spell, values)))


def read_text(name: str, given: object) -> str:
    if not isinstance(given, str) or len(given.strip()) > _LONGEST_TEXT:
        raise Refusal("bad-text", option=name, value=_typed(given)[:40])
    return given.strip()


def fold(name: str) -> str:
    """A name or a value as it is compared: "One or six" and "ONE-OR-SIX" are `one_or_six`."""
    name = without_marks(name)
    return "_".join(name.casefold().replace("-", " ").split()) if not name.startswith("-") else name


def spell(value: Value) -> str:
    """A value as it is typed in a flag or a file."""
    return str(value).lower()


def _typed(given: object) -> str:
    return without_marks(str(given)).strip() if isinstance(given, bool | int | float | str) else type(given).__name__


def _spellings(values: Sequence[Value]) -> Mapping[str, Value]:
    if isinstance(values[0], bool):
        return _TRUTHS
    spellings = {str(value): value for value in values}
    # The menu calls these "off", so a person may write that.
    for nothing in ("0", "off"):
        if nothing in spellings:
            spellings |= dict.fromkeys(("off", "false", "no"), spellings[nothing])
    return spellings


def option_name(name: str) -> Say:
    return say(f"option-{name.replace('_', '-')}")


def value_name(value: Value) -> Words:
    if isinstance(value, str):
        return say(f"value-{value.replace('_', '-')}")
    return say("value-on") if value is True else str(value) if value else say("value-off")
