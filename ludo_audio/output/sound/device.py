"""The audio device: the only user of pygame. Any call here can hang, so only the mixer's thread makes them."""

import atexit
import ctypes
import os
import struct
import sys
import threading
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pygame.mixer import Sound

RATE = 44_100
BUFFER = 1024
CHANNELS = 64
QUIETEST = 1 / 128  # SDL rounds any lower gain down to silence
SIGNED_16_BIT = 0x8010 if sys.byteorder == "little" else 0x9010
_SDL_DEVICE_IDS = range(1, 17)
_PULSE_PLAYBACK, _PULSE_16_BIT, _PULSE_NO_ENTITY = 1, 3, 5

_one_at_a_time = threading.Lock()  # pygame has one mixer for the whole process


@cache
def _quieten_c_libraries() -> None:
    """ALSA, JACK and the decoders complain to C's `stderr` stream, which a screen reader would read out.

    Only that stream is pointed elsewhere. Descriptor 2, which Python writes to, stays as it is.
    """
    if sys.platform == "linux":
        libc = ctypes.CDLL(None)
        if hasattr(libc, "gnu_get_libc_version"):  # other C libraries keep `stderr` read-only
            libc.fopen.restype = ctypes.c_void_p
            if nowhere := libc.fopen(os.devnull.encode(), b"we"):
                ctypes.c_void_p.in_dll(libc, "stderr").value = nowhere


def _sdl_mixer(pygame_mixer: str) -> ctypes.CDLL | None:
    """pygame's own copy of SDL_mixer, or None in an unusual build.

    pygame would hold the interpreter lock while opening the device, so that a hung one froze every key. It would
    also make the audio thread take that lock as each sound ends, which can deadlock with a change of volume.
    """
    try:
        library = ctypes.CDLL("SDL2_mixer.dll" if sys.platform == "win32" else pygame_mixer)
    except OSError:
        return None
    return library if hasattr(library, "Mix_OpenAudioDevice") else None


def _pulse_has_no_device() -> bool:
    """Whether PulseAudio runs with nothing to play on. SDL 2.32 crashes the process if it starts then."""
    if sys.platform != "linux" or "pulse" not in (os.environ.get("SDL_AUDIODRIVER") or "pulse"):
        return False
    try:
        pulse = _pulse()
    except OSError:
        return False
    sample_format, error = struct.pack("iIB3x", _PULSE_16_BIT, RATE, 2), ctypes.c_int()
    name = b"ludo-audio"
    if stream := pulse.pa_simple_new(
        None, name, _PULSE_PLAYBACK, None, name, sample_format, None, None, ctypes.byref(error)
    ):
        pulse.pa_simple_free(ctypes.c_void_p(stream))
    return error.value == _PULSE_NO_ENTITY


@cache
def _pulse() -> ctypes.CDLL:
    library = ctypes.CDLL("libpulse-simple.so.0")
    library.pa_simple_new.restype = ctypes.c_void_p
    return library


class Device:
    """Opens on construction, or raises. Effects and music are known by their path under `sounds/`."""

    def __init__(self) -> None:
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or SDL swallows SIGTERM
        _quieten_c_libraries()
        import pygame

        atexit.unregister(pygame.quit)  # it would wait for a hung device for ever
        self.can_rest = os.environ.get("SDL_AUDIODRIVER") != "disk"  # opening again would wipe the recording
        self._mixer = pygame.mixer
        self._sdl = _sdl_mixer(pygame.mixer.__file__)
        # On Windows a library does not pass on the functions of those that it uses.
        self._sdl_core = ctypes.CDLL("SDL2.dll") if self._sdl and sys.platform == "win32" else self._sdl
        self._effects: dict[str, Sound] = {}
        self._has_music = False
        self._music_gain = 0.0
        _one_at_a_time.acquire()
        try:
            if _pulse_has_no_device():
                raise OSError("PulseAudio has no output device")
            if self._sdl and self._sdl.Mix_OpenAudioDevice(RATE, SIGNED_16_BIT, 2, BUFFER, None, 0) != 0:
                raise OSError(pygame.get_error() or "no audio device could be opened")
            self._mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)  # does nothing if it is open by now
            self._mixer.set_num_channels(CHANNELS)
            self._channels = [self._mixer.Channel(number) for number in range(CHANNELS)]  # least recently used first
        except BaseException:
            _one_at_a_time.release()
            raise

    @property
    def unplugged(self) -> bool:
        """SDL stops a device that has gone, raises no error, and never starts it again."""
        # SDL_mixer does not tell its device's id, but the game opens no other.
        return self._sdl_core is not None and not any(map(self._sdl_core.SDL_GetAudioDeviceStatus, _SDL_DEVICE_IDS))

    def load_effect(self, name: str, file: Path, kind: str) -> None:
        effect = self._mixer.Sound(file)
        if not effect.get_length():
            raise ValueError(f"no sound in this {kind} file")
        self._effects[name] = effect

    def load_music(self, name: str, file: Path, kind: str) -> None:
        """Leaves the music paused at its start. It is read from the file as it plays."""
        music = self._mixer.music
        music.load(file, kind)
        music.set_volume(0)
        music.play(loops=-1)
        if self._sdl:
            self._sdl.Mix_HookMusicFinished(None)  # damaged music can end, though it loops
        music.pause()
        self._has_music, self._music_gain = True, 0.0

    def length(self, name: str) -> float:
        return self._effects[name].get_length()

    def effects_playing(self) -> int:
        return sum(channel.get_busy() for channel in self._channels)

    def play_effect(self, name: str, left: float, right: float) -> None:
        # If every channel is busy, cut off the oldest effect so that the new one is heard.
        channel = next((channel for channel in self._channels if not channel.get_busy()), self._channels[0])
        self._channels.remove(channel)
        self._channels.append(channel)
        channel.stop()
        # Set the volume first, or the first 23 ms, which is most of a click, could play at full volume in both ears.
        channel.set_volume(max(left, QUIETEST), max(right, QUIETEST))
        channel.play(self._effects[name])

    def stop_effects(self) -> None:
        self._mixer.stop()

    def set_music(self, gain: float) -> None:
        """At 0 the music is paused, which spares decoding it."""
        if not self._has_music or gain == self._music_gain:
            return
        if gain:
            self._mixer.music.set_volume(max(gain, QUIETEST))
            self._mixer.music.unpause()
        else:
            self._mixer.music.pause()
        self._music_gain = gain

    def close(self) -> None:
        try:
            self._mixer.stop()
            self._mixer.music.unload()
            self._channels.clear()
            self._effects.clear()
            self._mixer.quit()
        finally:
            _one_at_a_time.release()
