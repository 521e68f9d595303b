"""Windows and macOS as accessible-output2 meets them. Its classes run unchanged; only the last call is ours."""

import ctypes
import importlib.machinery
import platform
import sys
import threading
from pathlib import Path
from types import SimpleNamespace as Stub

import accessible_output2
import libloader

from ludo_audio.output.speech import processes
from tests.output.speech.prism import PrismError, PrismNvda, PrismOneCore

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
        self._patch.setitem(
            sys.modules, name, Stub(__name__=name, __spec__=importlib.machinery.ModuleSpec(name, None), **members)
        )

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
        self.refusing = set()  # the screen readers that are asleep
        self.arm64 = self.nvda_reports = self.speaking = self.prism_broken = False
        self.nvda_run = self.questions = 0
        self.onecore_speed = 1.0  # what a new synthesizer starts with, as a multiple of the normal speed
        self.prism_answers = threading.Event()
        self.prism_answers.set()
        monkeypatch.setitem(sys.modules, "prism", None)
        self.sapi = SpVoice(self)
        jaws = Stub(SayString=self._say_string, RunFunction=self._record("jaws script"))
        self.objects = {"SAPI.SPVoice": self.sapi, "FreedomSci.JawsApi": jaws}
        gencache = Stub(is_readonly=False, EnsureDispatch=self._ensure_dispatch)
        self._module("pythoncom", com_error=ComError, CoInitialize=lambda: self.com_threads.add(threading.get_ident()))
        self._module("pywintypes", com_error=ComError)
        self._module("win32com")
        self._module("win32com.client", gencache=gencache, dynamic=Stub(Dispatch=self._dispatch))
        self._module("win32gui", FindWindow=lambda kind, _: kind == "JFWUI2" and "jaws" in self.running)
        for loader in ("windll", "cdll"):
            monkeypatch.setattr(ctypes, loader, self, raising=False)

    def install_prism(self):
        def create(backend):
            return backend(self)

        def context():
            self.calls_before_prism = list(self.calls)
            return Stub(create=create)

        backends = {"NVDA": PrismNvda, "ONE_CORE": PrismOneCore}
        self._module("prism", Context=context, BackendId=backends, PrismError=PrismError)

    def nvda_call(self, name):
        def call(*arguments):
            status = self._test_nvda() or (-1 if "nvda" in self.refusing else 0)
            if not status:
                self.calls.append((name, *arguments))
            return status

        return call

    def _unless_refusing(self, reader, name, taken, refused):
        def call(text, *_):
            if reader in self.refusing:
                return refused
            if text:
                self.calls.append((name, text))
            return taken

        return call

    def __getitem__(self, path):
        """Load a DLL."""
        if Path(path).name == "nvdaControllerClient64.dll" and not self.arm64:
            return Stub(
                nvdaController_testIfRunning=self._test_nvda,
                nvdaController_speakText=self.nvda_call("nvda"),
                nvdaController_cancelSpeech=self.nvda_call("nvda cancel"),
                nvdaController_brailleMessage=self.nvda_call("nvda braille"),
            )
        if Path(path).name == "saapi32.dll":
            return Stub(
                SA_IsRunning=lambda: "system_access" in self.running,
                SA_SayW=self._unless_refusing("system_access", "system access", 1, 0),
                SA_BrlShowTextW=self._record("system access braille"),
            )
        if Path(path).name == "dolapi.dll" and "dolphin" in self.running:
            return Stub(
                DolAccess_GetSystem=lambda: 4, DolAccess_Command=self._unless_refusing("dolphin", "dolphin", 0, 1)
            )
        if Path(path).name == "ZDSRAPI.dll" and "zdsr" in self.running:
            speak = self._unless_refusing("zdsr", "zdsr", 0, 2)
            return Stub(InitTTS=lambda *_: 0, GetSpeakState=lambda: 4, Speak=speak)
        raise OSError(path)

    def _test_nvda(self):
        self.nvda_answers.wait()
        return 0 if "nvda" in self.running else 1722

    def _say_string(self, text, flush):
        if "jaws" in self.refusing:
            return False
        if text.strip() or flush:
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
        self.has_terms = True  # whether appscript can read VoiceOver's dictionary
        voiceover = Stub(output=self._output, isrunning=lambda: "voiceover" in self.running)
        self._module("appscript", app={"voiceover": voiceover}.get)

        def application(path):
            assert "voiceover" in self.running, "this would start VoiceOver"
            return Stub(event=lambda code, given: Stub(send=lambda: self._receive(code, given[b"----"])))

        application.processexistsforpath = lambda path: "voiceover" in self.running
        self._module("aem", Application=application, findapp=Stub(byid={"com.apple.VoiceOver": "/VoiceOver.app"}.get))

    def _output(self, text):
        if not self.has_terms:
            raise AttributeError("Unknown property, element or command: 'output'")
        self._receive("voiceover", text)

    def _receive(self, way, text):
        if not self.allowed:
            raise RuntimeError("errAEEventNotHandled")
        self.calls.append((way, text))
