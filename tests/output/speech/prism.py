"""Prism's two backends, as the source of its releases 0.17.1 and 0.18.3 has them behave."""

import ctypes
from types import SimpleNamespace as Stub

import numpy as np

# OneCore's speed at the ends and the middle of Prism's scale. Between them, its logarithm is a straight line.
_RATES, _LOG_SPEEDS = (0, 0.5, 1), np.log([0.5, 1, 6])


class PrismError(Exception):
    pass


def _expect(success):
    if not success:
        raise PrismError


def _expect_text(text):
    _expect(text and "\0" not in text)


class PrismNvda:
    """A connection to one run of NVDA. Every status but success becomes the same error."""

    def __init__(self, windows):
        self._windows, self._run = windows, windows.nvda_run
        _expect(self._connected())

    @property
    def features(self):
        """These come over a connection of their own, so they do not show that this one is dead."""
        runs = "nvda" in self._windows.running
        return Stub(supports_is_speaking=runs and self._windows.nvda_reports, is_supported_at_runtime=runs)

    @property
    def speaking(self):
        self._windows.prism_answers.wait()
        _expect(self._connected() and self._windows.nvda_reports and not self._windows.prism_broken)
        self._windows.questions += 1
        return self._windows.speaking

    def speak(self, text, interrupt=False):
        _expect_text(text)
        if interrupt:
            self.stop()
        self._call("prism nvda", text)

    def stop(self):
        self._call("prism cancel")

    def braille(self, text):
        _expect_text(text)
        self._call("prism braille", text)

    def _call(self, name, *arguments):
        _expect(self._connected() and not self._windows.nvda_call(name)(*arguments))

    def _connected(self):
        return "nvda" in self._windows.running and self._run == self._windows.nvda_run


class PrismOneCore:
    """Records each text with its voice and its speed, which is a multiple of the normal one."""

    def __init__(self, windows):
        self._windows, self._speed, self.voice, self.voices_count = windows, windows.onecore_speed, 0, 2
        self.get_voice_name, self.get_voice_language = ["Mark", "Kalpana"].__getitem__, ["en-US", "hi-IN"].__getitem__
        self.stop = windows._record("onecore stop")

    @property
    def rate(self):
        return ctypes.c_float(np.interp(np.log(self._speed), _LOG_SPEEDS, _RATES)).value

    @rate.setter
    def rate(self, rate):
        _expect(0 <= rate <= 1)
        self._speed = float(np.exp(np.interp(rate, _RATES, _LOG_SPEEDS)))

    @property
    def speaking(self):
        self._windows.questions += 1
        return self._windows.speaking

    def speak(self, text, interrupt=False):
        _expect_text(text)
        if self._windows.speaking:  # there is no queue: a text takes the place of the last, whatever `interrupt` says
            self.stop()
        self._windows.calls.append(("onecore", text, self.get_voice_name(self.voice), round(self._speed, 2)))
        self._windows.speaking = True
