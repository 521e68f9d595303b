"""A sound file's format and length, from libsndfile.

SDL plays most files that are cut short without complaint, and must decode a whole effect to learn its length.
"""

import io
import re
from contextlib import suppress

# libsndfile opens a WAV or an Ogg that is cut short, and only notes it in its log. A WAV that was written to a pipe
# is whole, though it claims a size of ten digits.
_NOTED_AS_CUT = re.compile(r"^data : \d{1,9} \(should be|lacks an end-of-stream bit", re.MULTILINE)
_MP3_STATES_LENGTH = re.compile(rb"(Xing|Info)\0\0\0")  # otherwise its length is an estimate
RATES = range(4000, 384_001)  # hertz
_SDL_NAMES = {"OGG": "ogg", "WAV": "wav", "WAVEX": "wav", "MP3": "mp3", "FLAC": "flac"}


class CutShort(ValueError):
    """The file ends before its sound does."""


class OddRate(ValueError):
    """A few kilobytes at one sample a second would fill the memory once they were converted."""


def measure(content: bytes) -> tuple[str, float]:
    """The format, whatever the file is called, and the seconds. Raises for what is not whole sound."""
    import soundfile  # only a sound pack needs it

    with soundfile.SoundFile(io.BytesIO(content)) as sound:
        kind = "opus" if sound.subtype == "OPUS" else _SDL_NAMES[sound.format]
        if sound.samplerate not in RATES:
            raise OddRate
        has_end = not _NOTED_AS_CUT.search(sound.extra_info)
        if sound.frames and (kind == "flac" or (kind == "mp3" and _MP3_STATES_LENGTH.search(content))):
            has_end = False
            with suppress(soundfile.LibsndfileError):
                sound.seek(sound.frames - 1)
                has_end = len(sound.read(1)) == 1
        if not has_end:
            raise CutShort
        return kind, sound.frames / sound.samplerate
