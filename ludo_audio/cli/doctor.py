"""`doctor`: tries each thing that the game needs, and says and prints the cure for each fault."""

import itertools
import shutil
import sys
import threading
import time
from collections.abc import Iterator
from typing import NamedTuple

from ludo_audio.cli.arguments import Arguments
from ludo_audio.cli.launch import has_terminal, is_plain
from ludo_audio.cli.log import start_log
from ludo_audio.files.places import data_folder
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.output.queue import Queue
from ludo_audio.output.sound.mixer import Mixer
from ludo_audio.output.speech import Cause, Checked, Speech, check_outputs
from ludo_audio.settings.settings import Settings
from ludo_audio.storage import checkup
from ludo_audio.text.catalogue_check import broken_entries
from ludo_audio.text.messages import Messages
from ludo_audio.text.words import Say, Words, say, sentences
from ludo_audio.ui.devices import Devices
from ludo_audio.ui.inbox import Inbox

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
_PATIENCE = 5.0
_MOST_NAMED = 20


class Finding(NamedTuple):
    words: Words
    fault: bool = False


def doctor(arguments: Arguments, messages: Messages, settings: Settings, inbox: Inbox) -> int:
    """The status is 1 if something needs mending."""
    folder, woken = data_folder(), threading.Event()
    start_log(folder)
    speech = None if is_plain(arguments) else Speech(woken.set)
    mixer = Mixer(folder / "sounds", lambda fault: None)
    queue = Queue(messages, speech, mixer, waits=False)
    outputs = check_outputs()
    Devices(settings, queue, speech, mixer, inbox.report).follow()
    findings = [
        *_speech(outputs, settings),
        *_sound(mixer, settings),
        _terminal(),
        *_data(list(inbox.notices), messages),
    ]
    faults = sum(finding.fault for finding in findings)
    lines = [*(finding.words for finding in findings), say("doctor-summary", count=faults)]
    print(*map(messages.text, lines), sep="\n", flush=True)
    try:
        if speech:
            _read_aloud(lines, queue, speech, woken)
    finally:
        mixer.close()
        if speech:
            speech.close(1.0)
    return 1 if faults else 0


def _read_aloud(lines: list[Words], queue: Queue, speech: Speech, woken: threading.Event) -> None:
    deadline = time.monotonic() + _PATIENCE
    while speech.searching and time.monotonic() < deadline:
        woken.wait(0.05)
        woken.clear()
    # A screen reader is already reading what was printed.
    if speech.output and not speech.screen_reader:
        queue.answer(Cue(lines[0], (Sound.ROLL,)), *map(Cue, lines[1:]))
        while queue.tick() or not queue.idle:
            woken.wait(0.05)
            woken.clear()


def _speech(outputs: dict[str, Checked], settings: Settings) -> Iterator[Finding]:
    working = [name for name, checked in outputs.items() if checked.cause is Cause.WORKS]
    chosen = settings.text("speech")
    if working:
        yield Finding(say("doctor-speech", output=_output(chosen if chosen in working else working[0])))
    else:
        yield Finding(sentences(say("doctor-no-speech"), say("cure-speech", system=_SYSTEM)), fault=True)
    preferred = list(itertools.takewhile(lambda name: name not in working, outputs))
    for name, (cause, _) in outputs.items():
        if name not in preferred and name != chosen:
            continue  # a last resort that is not needed
        # A screen reader that this player does not use is no fault.
        absent = cause in (Cause.NOT_INSTALLED, Cause.NOT_RUNNING)
        if cause is not Cause.WORKS and (not absent or name in (chosen, "speech_dispatcher")):
            yield Finding(
                say(f"doctor-output-{cause.value}", output=_output(name)), fault=not working or name == chosen
            )
    if chosen == "off":
        yield Finding(say("doctor-speech-off"))
    if display := next((name for name in working if outputs[name].has_braille), None):
        yield Finding(say("doctor-braille", output=_output(display)))
    else:
        yield Finding(say("doctor-no-braille", system=_SYSTEM))


def _output(name: str) -> Say:
    return say(f"value-{name.replace('_', '-')}")


def _sound(mixer: Mixer, settings: Settings) -> Iterator[Finding]:
    if mixer.check(_PATIENCE):
        yield Finding(sentences(say("doctor-sound"), say("sound-is-muted") if settings.flag("muted") else None))
    else:
        yield Finding(sentences(say("doctor-no-sound"), say("cure-sound", system=_SYSTEM)), fault=True)
    yield from (Finding(fault, fault=True) for fault in mixer.faults)


def _terminal() -> Finding:
    if not has_terminal():
        return Finding(say("doctor-no-terminal"))
    if not sys.stdout.encoding.lower().startswith("utf"):
        return Finding(say("doctor-no-unicode", encoding=sys.stdout.encoding), fault=True)
    columns, rows = shutil.get_terminal_size()
    return Finding(say("doctor-terminal", columns=columns, rows=rows))


def _data(notices: list[Say], messages: Messages) -> Iterator[Finding]:
    folder = data_folder()
    yield Finding(say("doctor-folder", folder=str(folder)))
    if faults := checkup.check(folder):
        yield Finding(sentences(*faults, say("cure-folder")), fault=True)
    else:
        yield Finding(say("doctor-games"))
    yield from (Finding(notice, fault=True) for notice in notices)
    for code, folders in messages.folders.items():
        if not folders[-1].is_relative_to(folder / "locales"):
            continue
        broken, missing = broken_entries(folders, messages.folders["en"][0])
        for entry in broken[:_MOST_NAMED]:
            yield Finding(say("doctor-broken-message", file=str(entry.file), line=str(entry.line)), fault=True)
        for entry in missing[:3]:
            place = {"file": entry.file.name, "line": str(entry.line)}
            yield Finding(say("doctor-missing-message", language=code, message=entry.id, **place))
        if len(missing) > 3:
            yield Finding(say("doctor-more-missing", language=code, count=len(missing) - 3))
