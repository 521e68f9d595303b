"""Speech and braille that never block the game. This layer has no words of its own: it returns data."""

from ludo_audio.output.speech.base import Cause
from ludo_audio.output.speech.checkup import Checked, check_outputs
from ludo_audio.output.speech.speech import Speech
from ludo_audio.output.speech.utterance import Outcome, Utterance

__all__ = ["Cause", "Checked", "Outcome", "Speech", "Utterance", "check_outputs"]
