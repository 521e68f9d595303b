"""The last resorts: programs that speak one text and exit."""

import os
import re
import shutil
import subprocess
import threading
from collections.abc import Sequence
from contextlib import suppress

from ludo_audio.output.speech.base import (
    SLOWEST,
    Cause,
    Output,
    Unavailable,
    Voice,
    VoiceSettings,
    chosen_voice,
    same_language,
    voices_for,
)
from ludo_audio.output.speech.dispatcher import RATES

_PATIENCE = 2.5  # seconds for a run that says nothing


class Program(Output):
    has_rate = True
    reports_end = True
    program = ""
    failure = Cause.NO_AUDIO

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._children: set[subprocess.Popen[bytes]] = set()
        self._speaking: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._proven = False

    def installed(self) -> bool:
        return shutil.which(self.program) is not None

    def check(self, thorough: bool) -> None:
        if thorough or not self._proven:
            self._prove(thorough)
            self._proven = True

    def speak(self, text: str, voice_settings: VoiceSettings, interrupt: bool) -> None:
        self._stop()
        self.words_a_minute = voice_settings.words_a_minute or SLOWEST
        self._speaking = self._start(*self._command(text, voice_settings))

    def silence(self) -> None:
        self._stop()

    def finished(self) -> bool:
        child = self._speaking
        if child and child.poll() is None:
            return False
        if child:
            self._speaking = None
            self._collect(child)
        return True

    def overdue(self) -> None:
        self._stop()
        self._prove(thorough=True)

    def drop(self) -> None:
        self._proven = False
        with self._lock:
            children = list(self._children)
        for child in children:
            child.kill()
            with suppress(subprocess.TimeoutExpired):
                child.wait(0.05)

    def _command(self, text: str, voice_settings: VoiceSettings) -> tuple[list[str], str]:
        """The arguments and the standard input that speak a text."""
        raise NotImplementedError

    def _prove(self, thorough: bool) -> None:
        self._collect(self._start(*self._command(" ", VoiceSettings())))

    def _complains(self, errors: str) -> bool:
        return False

    def _start(self, arguments: Sequence[str], text: str = "") -> subprocess.Popen[bytes]:
        path = shutil.which(self.program)
        if path is None:
            raise Unavailable(Cause.NOT_INSTALLED)
        pipe = subprocess.PIPE
        child = subprocess.Popen([path, *arguments], stdin=pipe, stdout=pipe, stderr=pipe)
        with self._lock:
            self._children.add(child)
        assert child.stdin
        with suppress(OSError), child.stdin:  # if it has exited already, its status says why
            child.stdin.write(text.encode())
        child.stdin = None
        return child

    def _collect(self, child: subprocess.Popen[bytes]) -> str:
        """Wait for a child, and return what it printed."""
        try:
            printed, errors = child.communicate(timeout=_PATIENCE)
        except subprocess.TimeoutExpired:
            raise Unavailable(Cause.NO_ANSWER) from None
        finally:
            self._end(child)
        if child.returncode or self._complains(errors.decode(errors="replace")):
            raise Unavailable(self.failure)
        return printed.decode(errors="replace")

    def _stop(self) -> None:
        child, self._speaking = self._speaking, None
        if child:
            self._end(child)

    def _end(self, child: subprocess.Popen[bytes]) -> None:
        with child:  # closes its pipes and reaps it
            child.kill()
        with self._lock:
            self._children.discard(child)


class SpdSay(Program):
    """Its messages have the priority "text", so each replaces the last. Its --cancel would silence Orca too."""

    program = "spd-say"
    failure = Cause.NOT_RUNNING

    def _command(self, text: str, voice_settings: VoiceSettings) -> tuple[list[str], str]:
        rate = [f"--rate={RATES[voice_settings.rate - 1]}"] if voice_settings.rate else []
        return [
            "--wait",
            "--application-name=ludo-audio",
            f"--language={voice_settings.language}",
            *rate,
            "--",
            text,
        ], ""

    def _prove(self, thorough: bool) -> None:
        self._collect(self._start(["--list-output-modules"]))
        if thorough:
            super()._prove(thorough)

    def silence(self) -> None:
        if self._speaking:
            self.speak(" ", VoiceSettings(), interrupt=True)


class Espeak(Program):
    program = "espeak-ng"

    def _prove(self, thorough: bool) -> None:
        self._collect(self._start(["--stdin", "-z"], " "))
        if self.voices is None:
            rows = (line.split() for line in self._collect(self._start(["--voices"])).splitlines()[1:])
            self.voices = [Voice(row[3].replace("_", " "), row[1], row[4]) for row in rows if len(row) > 4]

    def _command(self, text: str, voice_settings: VoiceSettings) -> tuple[list[str], str]:
        arguments = ["--stdin", "-b", "1", "-z"]  # UTF-8, and no pause at the end
        voices = self.voices or ()
        # It refuses a language that it does not know, so name only one that it has listed.
        if voice := chosen_voice(voice_settings, voices):
            arguments += ["-v", voice.key]
        elif fitting := voices_for(voice_settings.language, voices):
            exact = fitting[0].language == voice_settings.language.lower()
            arguments += ["-v", fitting[0].key if exact else fitting[0].language.split("-")[0]]
        if voice_settings.words_a_minute:
            arguments += ["-s", str(voice_settings.words_a_minute)]
        return arguments, text

    def _complains(self, errors: str) -> bool:
        return re.search("^error:", errors, re.MULTILINE) is not None  # with no audio device its status is still 0


class MacSay(Program):
    program = "say"

    def _prove(self, thorough: bool) -> None:
        if self.voices is None:
            listed = self._collect(self._start(["-v", "?"]))
            rows = re.findall(r"^(\S.*?)\s+([a-z]{2,3}[_-]\w+)\s+#", listed, re.MULTILINE)
            self.voices = [Voice(name, language) for name, language in rows]
        if thorough:
            super()._prove(thorough)

    def _command(self, text: str, voice_settings: VoiceSettings) -> tuple[list[str], str]:
        arguments = ["-f", "-"]
        voice = chosen_voice(voice_settings, self.voices or ())
        # The system's voice cannot be asked for its language, which is most likely the system's.
        if voice is None and not same_language(os.environ.get("LANG", "en"), voice_settings.language):
            fitting = voices_for(voice_settings.language, self.voices or ())
            # The list is by alphabet, and opens with novelties: "Bad News", "Eddy (French (France))".
            voice = min(fitting, key=lambda voice: (voice.name != "Samantha", "(" in voice.name), default=None)
        if voice:
            arguments += ["-v", voice.name]
        if voice_settings.words_a_minute:
            arguments += ["-r", str(voice_settings.words_a_minute)]
        return arguments, text
