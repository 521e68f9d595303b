"""`doctor`: tries each thing that the game needs, and says and prints the cure for each fault."""

import itertools
import os
import platform
import shutil
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ludo_audio.cli.arguments import Arguments
from ludo_audio.cli.last_words import hold_open
from ludo_audio.cli.launch import has_terminal, is_plain
from ludo_audio.cli.log import start_log
from ludo_audio.cli.own_window import has_own_window
from ludo_audio.cli.report import FILE as REPORT_FILE
from ludo_audio.cli.report import report, write_report
from ludo_audio.files.places import data_folder, is_download
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.network.connection import Failure, worded
from ludo_audio.network.routes import chosen_relays, relays_in_use
from ludo_audio.output.queue import Queue
from ludo_audio.output.sound.mixer import Mixer
from ludo_audio.output.speech import Cause, Checked, Speech, check_outputs
from ludo_audio.output.speech.utterance import one_line
from ludo_audio.settings.settings import Settings
from ludo_audio.storage import checkup
from ludo_audio.text.catalogue_check import broken_entries
from ludo_audio.text.file_faults import file_cause
from ludo_audio.text.messages import Messages
from ludo_audio.text.words import Refusal, Say, Words, all_of, say, sentences
from ludo_audio.ui.devices import Devices
from ludo_audio.ui.inbox import Inbox

_WAYS = {"library": "doctor-voiceover-library", "event": "doctor-voiceover-event"}
_PATIENCE = 5.0
_MOST_NAMED = 20


class Finding(NamedTuple):
    words: Words
    fault: bool = False
    cure: Say | None = None


def doctor(arguments: Arguments, messages: Messages, settings: Settings, inbox: Inbox) -> int:
    """The status is 1 if something needs mending."""
    folder, woken = data_folder(), threading.Event()
    start_log(folder)
    speech = None if is_plain(arguments) else Speech(woken.set)
    mixer = Mixer(folder / "sounds", lambda fault: None)
    queue = Queue(messages, speech, mixer, waits=False)
    outputs = check_outputs()
    Devices(settings, queue, inbox.report).follow()
    findings = [
        *_speech(outputs, settings.text("speech")),
        *_sound(mixer, settings),
        _terminal(),
        *_relays(settings, tries="relays" in arguments),
        *_data(list(inbox.notices), messages),
    ]
    if "report" in arguments:
        text = report(folder, settings, outputs, mixer.failure, [finding.words for finding in findings])
        findings.append(_write_report(text, folder))
    faults = sum(finding.fault for finding in findings)
    lines = [*_lines(findings), say("doctor-summary", count=faults)]
    print(*map(messages.text, lines), sep="\n", flush=True)
    try:
        if has_own_window():
            mixer.play((Sound.ROLL,))
            hold_open(messages, lines, plain=not speech)
        elif speech:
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


def _write_report(text: str, folder: Path) -> Finding:
    try:
        try:
            path = write_report(text, folder)
        except OSError:  # the data folder may be the very fault to be reported
            path = write_report(text, Path())
    except OSError as error:
        return Finding(say("export-failed", file=REPORT_FILE, cause=file_cause(error)), fault=True)
    return Finding(say("doctor-report", file=str(path)))


def _lines(findings: Sequence[Finding]) -> list[Words]:
    """Each finding with its cure, unless an earlier one had the same cure."""
    cures = [finding.cure for finding in findings]
    return [sentences(words, None if cure in cures[:at] else cure) for at, (words, _, cure) in enumerate(findings)]


def _system() -> str:
    return {"Windows": "windows", "Darwin": "macos"}.get(platform.system(), "linux")


def _speech(outputs: dict[str, Checked], chosen: str) -> Iterator[Finding]:
    working = [name for name, checked in outputs.items() if checked.cause is Cause.WORKS]
    failing = _failing(outputs, working, chosen)
    if working:
        yield Finding(say("doctor-speech", output=_output(chosen if chosen in working else working[0])))
    else:
        has_own_cure = failing.keys() & {Cause.NO_MODULE, Cause.NO_AUDIO, Cause.NOT_ALLOWED}
        if _system() == "linux":  # where the cure is to install what is there already
            has_own_cure |= failing.keys() & {Cause.NO_ANSWER, Cause.BROKEN}
        yield Finding(say("doctor-no-speech"), True, None if has_own_cure else say("cure-speech", system=_system()))
    for cause, (first, *others) in failing.items():
        # A player who has the download has never met Python.
        part_missing = cause is Cause.NO_MODULE and is_download()
        words = sentences(
            say("doctor-part-missing" if part_missing else f"doctor-output-{cause.value}", output=_output(first)),
            say("doctor-same-fault", outputs=all_of(map(_output, others))) if others else None,
        )
        yield Finding(words, not working or chosen in (first, *others), _cure(cause))
    for checked in outputs.values():
        for way, error in checked.failed_ways.items():
            yield Finding(say(_WAYS[way], error=one_line(error)))
    if chosen == "off":
        yield Finding(say("doctor-speech-off"))
    if display := next((name for name in working if outputs[name].has_braille), None):
        # NVDA answers "done" even when its settings make it drop the message, so this cannot be tried.
        setting = say("doctor-nvda-live-regions") if display == "nvda" else None
        yield Finding(sentences(say("doctor-braille", output=_output(display)), setting))
    else:
        yield Finding(say("doctor-no-braille", system=_system()))


def _failing(outputs: dict[str, Checked], working: list[str], chosen: str) -> dict[Cause, list[str]]:
    """The outputs whose failure matters to this player, by cause."""
    preferred = list(itertools.takewhile(lambda name: name not in working, outputs))
    failing: dict[Cause, list[str]] = {}
    for name, checked in outputs.items():
        if name in working or (name not in preferred and name != chosen):
            continue
        # A screen reader that this player does not use is no fault.
        absent = checked.cause in (Cause.NOT_INSTALLED, Cause.NOT_RUNNING)
        if not absent or name in (chosen, "speech_dispatcher"):
            failing.setdefault(checked.cause, []).append(name)
    return failing


def _cure(cause: Cause) -> Say | None:
    """The cures that depend on the system. The others are part of their cause's message."""
    if cause is Cause.NO_MODULE:
        return say("cure-speech", system="linux") if _system() == "linux" else say("cure-install")
    return say("cure-sound", system=_system()) if cause is Cause.NO_AUDIO else None


def _output(name: str) -> Say:
    return say(f"value-{name.replace('_', '-')}")


def _sound(mixer: Mixer, settings: Settings) -> Iterator[Finding]:
    if mixer.check(_PATIENCE):
        yield Finding(sentences(say("doctor-sound"), say("sound-is-muted") if settings.flag("muted") else None))
    else:
        yield Finding(say("doctor-no-sound"), True, say("cure-sound", system=_system()))
    yield from (Finding(fault, fault=True) for fault in mixer.faults)


def _terminal() -> Finding:
    if not has_terminal():
        return Finding(say("doctor-no-terminal"))
    if not sys.stdout.encoding.lower().startswith("utf"):
        return Finding(
            say("doctor-no-unicode", encoding=sys.stdout.encoding), True, say("cure-unicode", system=_system())
        )
    columns, rows = shutil.get_terminal_size()
    return Finding(say("doctor-terminal", columns=columns, rows=rows))


def _relays(settings: Settings, *, tries: bool) -> Iterator[Finding]:
    try:
        relays, unasked = relays_in_use(settings), chosen_relays(settings) is None and settings["public_relay"] == "ask"
    except Refusal as refusal:
        yield Finding(refusal.reason, fault=True)
        return
    if not relays:
        yield Finding(say("doctor-relay-unasked" if unasked else "no-relay-in-use"))
    elif not tries:
        yield Finding(say("doctor-relays", relays=all_of(map(str, relays))))
    else:
        from ludo_audio.network.relay import try_relay

        for relay in relays:
            if failure := try_relay(relay):
                cure = worded(failure) if failure is Failure.NO_NETWORK else say("cure-relay")
                yield Finding(say("doctor-relay-fails", relay=str(relay)), True, cure)
            else:
                yield Finding(say("doctor-relay-works", relay=str(relay)))


def _is_of_the_folder(fault: Say) -> bool:
    """Space and permission do nothing for a file that is newer, busy or damaged."""
    cause = fault.arguments.get("cause")
    return isinstance(cause, Say) and cause.id not in ("cause-newer", "cause-busy", "cause-damaged")


def _data(notices: list[Say], messages: Messages) -> Iterator[Finding]:
    folder = data_folder()
    # Resolved, because Python from the Microsoft Store redirects the folder to one of its own.
    yield Finding(say("doctor-folder", folder=os.path.realpath(folder)))
    if faults := checkup.check(folder):
        in_the_folder = any(_is_of_the_folder(fault) for fault in faults)
        yield Finding(sentences(*faults), True, say("cure-folder") if in_the_folder else None)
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
