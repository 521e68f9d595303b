"""Which file a sound pack offers for each sound, and what is said about the others."""

import io
import math
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile
from fluent.runtime import FluentBundle, FluentResource

from ludo_audio.files.places import shipped
from ludo_audio.output.sound.formats import measure
from ludo_audio.output.sound.pack import LARGEST_FILE, LONGEST_EFFECT, SoundPack
from ludo_audio.text.messages import Messages
from ludo_audio.text.words import Say, say

ROLL = "game_pig/roll.ogg"
OURS = shipped("sounds") / ROLL
FORMATS = ["ogg", "wav", "mp3", "flac"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs links, named pipes or any bytes in a name")


def encoded(kind: str, seconds: float = 1.0, rate: int = 8000, channels: int = 1) -> bytes:
    file = io.BytesIO()
    noise = np.random.default_rng(0).uniform(-0.3, 0.3, (round(seconds * rate), channels))
    soundfile.write(file, noise, rate, format=kind)
    return file.getvalue()


def put(pack: Path, name: str, content: bytes = b"") -> Path:
    (pack / name).parent.mkdir(parents=True, exist_ok=True)
    (pack / name).write_bytes(content)
    return pack / name


def choose(pack: Path, longest: float = LONGEST_EFFECT) -> tuple[list[Path], list[Say]]:
    """The file chosen for the roll, and the faults, each of which must have its words."""
    files: list[Path] = []
    faults: list[Say] = []
    loaded = SoundPack(pack, faults.append).load(ROLL, lambda name, file, kind: files.append(file), longest)
    assert loaded == bool(files)
    bundle = FluentBundle(["en"])
    bundle.add_resource(FluentResource((shipped("locales") / "en/sound.ftl").read_text(encoding="utf-8")))
    for fault in faults:
        assert bundle.format_pattern(bundle.get_message(fault.id).value, dict(fault.arguments))[1] == []
    return files, faults


def test_no_pack_or_a_partial_one_is_normal(tmp_path: Path) -> None:
    assert choose(tmp_path / "absent") == ([OURS], [])
    for name in ("menu/move.wav", "README", "credits.txt", ".DS_Store", "menu/Thumbs.db"):
        put(tmp_path, name, encoded("wav"))
    assert choose(tmp_path) == ([OURS], [])


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize(("rate", "channels"), [(8000, 1), (22_050, 2), (48_000, 2)])
def test_a_format_is_known_and_measured_by_its_content(kind: str, rate: int, channels: int) -> None:
    assert measure(encoded(kind, 1, rate, channels)) == (kind, pytest.approx(1, abs=0.25))


def test_tags_around_an_mp3_are_passed_over() -> None:
    plain = encoded("mp3")
    tagged = b"ID3\3\0\0\0\0\1\0" + b"\xff\xfb" * 64 + plain + b"TAG" + b"\xff\xfb\x90" * 41
    assert measure(tagged) == measure(plain)


def test_a_whole_file_that_does_not_state_its_length_is_not_cut_short() -> None:
    wav, mp3 = encoded("wav"), encoded("mp3")
    assert measure(wav[:40] + b"\xff\xff\xff\x7f" + wav[44:]) == ("wav", 1)
    assert measure(mp3.replace(b"Xing", bytes(4)))[0] == "mp3"


@pytest.mark.parametrize("kind", FORMATS)
def test_a_file_overrides_ours_in_any_letter_case(tmp_path: Path, kind: str) -> None:
    file = put(tmp_path, f"Game_Pig/Roll.{kind.upper()}", encoded(kind))
    assert choose(tmp_path) == ([file], [])


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("fault", ["pack-empty", "pack-cut-short", "pack-damaged", "pack-too-long"])
def test_a_faulty_file_is_named_and_ours_plays(tmp_path: Path, kind: str, fault: str) -> None:
    whole = encoded(kind, LONGEST_EFFECT + 1)
    content = {"pack-empty": b"", "pack-cut-short": whole[: len(whole) // 2], "pack-damaged": b"<html>" * 99}
    put(tmp_path, f"game_pig/roll.{kind}", content.get(fault, whole))
    files, faults = choose(tmp_path)
    assert files == [OURS]
    assert [(said.id, said.arguments["file"]) for said in faults] == [(fault, f"game_pig/roll.{kind}")]


def test_a_header_with_no_sound_is_empty(tmp_path: Path) -> None:
    put(tmp_path, "game_pig/roll.wav", encoded("wav", 0))
    assert choose(tmp_path) == ([OURS], [say("pack-empty", file="game_pig/roll.wav")])


def test_music_has_a_limit_of_size_but_not_of_length(tmp_path: Path) -> None:
    file = put(tmp_path, "game_pig/roll.wav", encoded("wav", 60))
    assert choose(tmp_path, math.inf) == ([file], [])
    os.truncate(file, LARGEST_FILE * 1_000_000 + 1)
    too_large = say("pack-too-large", file="game_pig/roll.wav", megabytes=LARGEST_FILE)
    assert choose(tmp_path, math.inf) == ([OURS], [too_large])


@posix
def test_what_cannot_be_read_gives_way_to_the_next_format(tmp_path: Path) -> None:
    usable = put(tmp_path, "game_pig/roll.flac", encoded("flac"))
    (tmp_path / "game_pig/roll.ogg").symlink_to("gone")
    (tmp_path / "game_pig/roll.wav").mkdir()
    os.mkfifo(tmp_path / "game_pig/roll.mp3")
    unreadable = [say("pack-unreadable", file=f"game_pig/roll.{kind}") for kind in ("ogg", "wav", "mp3")]
    assert choose(tmp_path) == ([usable], unreadable)


def test_a_pack_that_is_not_a_folder_is_named(tmp_path: Path) -> None:
    assert choose(put(tmp_path, "sounds")) == ([OURS], [say("pack-folder-unreadable", folder="sounds")])


def test_unknown_files_are_named_and_a_great_many_are_counted(tmp_path: Path) -> None:
    names = ["game_pig/rol.ogg", "game_pig/rolls.aiff", "roll.ogg", *(f"z/{number}.wav" for number in range(9))]
    for name in names:
        put(tmp_path, name)
    named = [say("pack-unknown", file=name) for name in names[:5]]
    assert choose(tmp_path) == ([OURS], [*named, say("pack-more-unknown", count=7)])


@posix
def test_a_name_is_made_safe_to_speak_and_a_loop_of_links_ends(tmp_path: Path) -> None:
    put(tmp_path, "a\x1bb.ogg")
    (tmp_path / "loop").symlink_to(".")
    files, faults = choose(tmp_path)
    assert files == [OURS]
    assert faults[0] == say("pack-unknown", file="a\ufffdb.ogg")


def test_a_fault_in_our_own_file_is_named(tmp_path: Path) -> None:
    def refuse(name: str, file: Path, kind: str) -> None:
        raise ValueError("no sound in this file")

    faults: list[Say] = []
    assert not SoundPack(tmp_path, faults.append).load(ROLL, refuse, LONGEST_EFFECT)
    assert faults == [say("sound-missing", file=ROLL)]


def test_without_a_pack_soundfile_is_not_loaded(tmp_path: Path) -> None:
    script = f"""
import pathlib, sys
from ludo_audio.output.sound.pack import SoundPack
print(SoundPack(pathlib.Path("none"), print).load({ROLL!r}, lambda *_: None, 10), "soundfile" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True) == "True False\n"


def test_a_format_that_does_not_play_is_told_those_that_do(tmp_path: Path) -> None:
    put(tmp_path, "game_pig/roll.opus")
    faults: list[Say] = []
    SoundPack(tmp_path, faults.append)
    assert [Messages().text(fault).partition(". ")[2] for fault in faults] == ["Save it as ogg, wav, mp3 or flac."]
