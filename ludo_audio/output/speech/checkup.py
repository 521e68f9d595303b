"""For the doctor: what each output does when it is tried on its own."""

from ludo_audio.output.speech.base import Cause
from ludo_audio.output.speech.finder import Candidate
from ludo_audio.output.speech.platforms import platform_outputs


def check_outputs() -> dict[str, Cause]:
    """Every output of this platform, in the order of choice. Says nothing aloud; blocks, but never without end."""
    causes: dict[str, Cause] = {}
    for output in platform_outputs():
        daemon = causes.get("speech_dispatcher")
        if output.name == "spd_say" and daemon in (Cause.NO_ANSWER, Cause.NO_AUDIO):
            causes[output.name] = daemon if output.installed() else Cause.NOT_INSTALLED  # the same daemon
            continue
        candidate = Candidate(output)
        candidate.works(thorough=True)
        candidate.close()
        causes[output.name] = candidate.cause or Cause.BROKEN
    return causes
