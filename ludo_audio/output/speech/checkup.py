"""For the doctor: what each output does when it is tried on its own."""

from typing import NamedTuple

from ludo_audio.output.speech.base import Cause
from ludo_audio.output.speech.finder import Candidate
from ludo_audio.output.speech.platforms import platform_outputs


class Checked(NamedTuple):
    cause: Cause
    has_braille: bool
    failed_ways: dict[str, str]


def check_outputs() -> dict[str, Checked]:
    """Every output of this platform, in the order of choice. Says nothing aloud; blocks, but never without end."""
    checked: dict[str, Checked] = {}
    for output in platform_outputs():
        daemon = checked.get("speech_dispatcher")
        if output.name == "spd_say" and daemon and daemon.cause in (Cause.NO_ANSWER, Cause.NO_AUDIO):
            cause: Cause = daemon.cause if output.installed() else Cause.NOT_INSTALLED  # the same daemon
        else:
            candidate = Candidate(output)
            candidate.works(thorough=True)
            candidate.close()
            cause = candidate.cause or Cause.BROKEN
        checked[output.name] = Checked(cause, output.has_braille, dict(output.failed_ways))
    return checked
