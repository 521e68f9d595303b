"""A sound file's format and length, from its framing alone.

SDL plays most files that are cut short without complaint, and must decode a whole effect to learn its length.
"""

import re
import struct

# Kilobits a second of MPEG layer 3, by a frame's index.
MPEG_1_BITRATES = (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0)
MPEG_2_BITRATES = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0)
MP3_SYNC = re.compile(rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb]")
MP3_FRAME_COUNT = re.compile(rb"(?:Xing|Info)\0\0\0[\x01\x03\x05\x07\x09\x0b\x0d\x0f](....)", re.DOTALL)
OPEN_ENDED = 0x7FFF0000  # a WAV written to a pipe claims about this size, or more


class CutShort(ValueError):
    """The file ends before its sound does."""


def measure(content: bytes) -> tuple[str, float]:
    """The format, whatever the file is called, and the seconds. Raises `ValueError` for what is not whole sound."""
    try:
        start = _after_tag(content)
        if content.startswith(b"OggS"):
            return _ogg(content)
        if content.startswith(b"RIFF"):
            return "wav", _wav(content)
        if content.startswith(b"fLaC", start):
            return "flac", _flac(content, start)
        return "mp3", _mp3(content, start)
    except (struct.error, IndexError) as error:
        raise CutShort from error
    except ZeroDivisionError as error:
        raise ValueError("a sample rate of zero") from error


def _after_tag(content: bytes) -> int:
    if not content.startswith(b"ID3"):
        return 0
    return 10 + (content[6] << 21 | content[7] << 14 | content[8] << 7 | content[9])


def _ogg(content: bytes) -> tuple[str, float]:
    header = 27 + content[26]
    if content.startswith(b"OpusHead", header):
        kind, rate = "opus", 48_000
    else:
        kind, rate = "ogg", struct.unpack_from("<I", content, header + 12)[0]
    at = samples = flags = 0
    while content.startswith(b"OggS", at):
        flags, position, segments = struct.unpack_from("<5xBq12xB", content, at)
        at += 27 + segments + sum(content[at + 27 : at + 27 + segments])
        if flags & 4:  # the last page of a stream; another stream may follow
            samples += max(position, 0)
    if at > len(content) or not flags & 4:
        raise CutShort
    return kind, samples / rate


def _wav(content: bytes) -> float:
    at, bytes_a_second = 12, 0
    while True:
        name, size = struct.unpack_from("<4sI", content, at)
        at += 8
        if name == b"fmt ":
            bytes_a_second = struct.unpack_from("<I", content, at + 8)[0]
        elif name == b"data":
            present = len(content) - at
            if present < size < OPEN_ENDED:
                raise CutShort
            return float(min(size, present) / bytes_a_second)
        at += size + size % 2


def _flac(content: bytes, start: int) -> float:
    block, packed = struct.unpack_from(">10xH6xQ", content, start)
    rate, samples = packed >> 44, packed & (1 << 36) - 1
    if not samples:
        raise ValueError("a FLAC file that does not give its length")
    # Frames are numbered, in the coding of UTF-8, so the last one can be looked for. Blocks of varying size are not.
    if content.startswith(struct.pack(">H", block), start + 8):
        number = chr((samples - 1) // block).encode(errors="surrogatepass")
        last_frame = re.compile(rb"\xff\xf8.." + re.escape(number), re.DOTALL)
        if not last_frame.search(content, max(start, len(content) - 1_000_000)):
            raise CutShort
    return float(samples / rate)


def _mp3(content: bytes, start: int) -> float:
    if start > len(content):
        raise CutShort
    first = MP3_SYNC.search(content, start, start + 4096)
    if first is None or content[start : first.start()].strip(b"\0"):
        raise ValueError("not a known sound format")
    at, frames, seconds = first.start(), 0, 0.0
    while found := MP3_SYNC.search(content, at):
        if found.start() != at and content.startswith((b"TAG", b"APETAGEX", b"LYRICS", b"ID3"), at):
            break
        at = found.start()
        version, details = content[at + 1] >> 3 & 3, content[at + 2]
        bitrate = (MPEG_1_BITRATES if version == 3 else MPEG_2_BITRATES)[details >> 4]
        rate = (44_100, 48_000, 32_000, 0)[details >> 2 & 3] // (4, 0, 2, 1)[version]
        if not bitrate or not rate:
            at += 1
            continue
        samples = 1152 if version == 3 else 576
        at += samples * 125 * bitrate // rate + (details >> 1 & 1)
        frames += 1
        seconds += samples / rate
    summary = MP3_FRAME_COUNT.search(content, first.start(), first.start() + 64)
    if at > len(content) or (summary and frames < int.from_bytes(summary[1], "big")):
        raise CutShort
    return seconds
