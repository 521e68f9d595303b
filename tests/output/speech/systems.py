"""Windows and macOS as accessible-output2 meets them. Its classes run unchanged; only the last call is ours."""

import ctypes
import platform
import sys
import threading
from pathlib import Path
from types import SimpleNamespace as Stub

import accessible_output2
import libloader

from ludo_audio.output.speech import processes

_PLATFORM_MODULES = ("accessible_output2.outputs", "libloader.com")


class System:
    name = ""

    def __init__(self, monkeypatch):
        self.calls = []
        self.running = set()
        self.processes = []
        self._patch = monkeypatch
        monkeypatch.setattr(platform, "system", lambda: self.name)
        monkeypatch.setattr(platform, "architecture", lambda: ("64bit", ""))
        monkeypatch.setattr(processes, "_pids", lambda: list(range(len(self.processes))))
        monkeypatch.setattr(processes, "_name", lambda pid: self.processes[pid])
        monkeypatch.setattr(processes, "_is_ours", lambda pid: True)

    def __enter__(self):
        self.__exit__()
        return self

    def __exit__(self, *_):
        """The library looks at the platform when it is imported, so it must be imported afresh."""
        for name in [name for name in sys.modules if name.startswith(_PLATFORM_MODULES)]:
            del sys.modules[name]
        vars(accessible_output2).pop("outputs", None)
        vars(libloader).pop("com", None)

    def _module(self, name, **members):
        self._patch.setitem(sys.modules, name, Stub(__name__=name, **members))

    def _record(self, name):
        return lambda *arguments: self.calls.append((name, *arguments))


class ComError(Exception):
    pass


class Token:
    def __init__(self, name, language):
        self.GetDescription = lambda: name
        self.GetAttribute = {"Language": language}.get


class SpVoice:
    def __init__(self, windows):
        self._windows = windows
        self._voices = [Token("David", "409;9"), Token("Zira", "409"), Token("Helia", "816"), Token("Maria", "416")]
        self.Voice, self.Rate, self.AudioOutput = self._voices[0], 1, None
        self.Status = Stub(LastHResult=0)
        self.done = True

    def GetVoices(self):
        return self._voices

    def GetAudioOutputs(self):
        return Stub(Count=self._windows.sound_cards)

    def Speak(self, text, flags):
        assert threading.get_ident() in self._windows.com_threads
        self._windows.calls.append(("sapi", text, flags))

    def WaitUntilDone(self, milliseconds):
        return self.done


class Windows(System):
    name = "Windows"

    def __init__(self, monkeypatch):
        super().__init__(monkeypatch)
        self.com_threads = set()
        self.sound_cards = 1
        self.damaged_cache = False
        self.nvda_answers = threading.Event()
        self.nvda_answers.set()
        self.sapi = SpVoice(self)
        jaws = Stub(SayString=self._say_string, RunFunction=self._record("jaws script"))
        self.objects = {"SAPI.SPVoice": self.sapi, "FreedomSci.JawsApi": jaws}
        gencache = Stub(is_readonly=False, EnsureDispatch=self._ensure_dispatch)
        self._module("pythoncom", com_error=ComError, CoInitialize=lambda: self.com_threads.add(threading.get_ident()))
        self._module("pywintypes", com_error=ComError)
        self._module("win32com")
        self._module("win32com.client", gencache=gencache, dynamic=Stub(Dispatch=self._dispatch))
        self._module("win32gui", FindWindow=lambda *_: 0)
        for loader in ("windll", "cdll"):
            monkeypatch.setattr(ctypes, loader, self, raising=False)

    def __getitem__(self, path):
        """Load a DLL."""
        if Path(path).name == "nvdaControllerClient64.dll":
            return Stub(
                nvdaController_testIfRunning=self._test_nvda,
                nvdaController_speakText=self._record("nvda"),
                nvdaController_cancelSpeech=self._record("nvda cancel"),
                nvdaController_brailleMessage=self._record("nvda braille"),
            )
        if Path(path).name == "saapi32.dll":
            return Stub(
                SA_IsRunning=lambda: "system_access" in self.running,
                SA_SayW=self._record("system access"),
                SA_BrlShowTextW=self._record("system access braille"),
            )
        raise OSError(path)

    def _test_nvda(self):
        self.nvda_answers.wait()
        return 0 if "nvda" in self.running else 1722

    def _say_string(self, text, flush):
        if text:
            self.calls.append(("jaws", text.strip(), flush))
        return "jaws" in self.running

    def _dispatch(self, name):
        if name not in self.objects or threading.get_ident() not in self.com_threads:
            raise ComError(name)
        return self.objects[name]

    def _ensure_dispatch(self, name):
        if self.damaged_cache:
            raise SyntaxError("gen_py")
        return self._dispatch(name)


class Mac(System):
    name = "Darwin"

    def __init__(self, monkeypatch):
        super().__init__(monkeypatch)
        self.allowed = True
        voiceover = Stub(output=self._output, isrunning=lambda: "voiceover" in self.running)
        self._module("appscript", app={"voiceover": voiceover}.get)

    def _output(self, text):
        if not self.allowed:
            raise RuntimeError("errAEEventNotHandled")
        self.calls.append(("voiceover", text))
