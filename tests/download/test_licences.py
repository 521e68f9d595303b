"""No file goes into the download without its licence."""

import json

import pytest

from tools.windows.licences import conda_packages, gather, wheels


@pytest.fixture
def wheel(tmp_path):
    def wheel(name, files):
        info = f"{name}-1.0.dist-info"
        files = {f"{info}/METADATA": f"Name: {name}\nVersion: 1.0\n", **files}
        for path, text in {**files, f"{info}/RECORD": "".join(f"{path},,\n" for path in files)}.items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_text(text)

    return wheel


def test_the_texts_are_those_of_what_is_bundled(wheel, tmp_path):
    wheel("pygame_ce", {"pygame/SDL2.dll": "", "pygame/LGPL.txt": "Pygame's terms", "LICENSE.sdl2.txt": "SDL's terms"})
    wheel("unused", {"unused.py": "", "unused/LICENSE": "Unused terms"})
    wheel("ludo_audio", {"ludo_audio/cli.py": ""})
    (tmp_path / "conda-meta").mkdir()
    (tmp_path / "info/licenses").mkdir(parents=True)
    (tmp_path / "info/licenses/LICENSE").write_bytes("© Python's terms".encode("cp1252"))
    record = {"name": "python", "version": "3", "files": ["python3.dll"], "extracted_package_dir": str(tmp_path)}
    (tmp_path / "conda-meta/python.json").write_text(json.dumps(record))
    bundled = [tmp_path / name for name in ("pygame/SDL2.dll", "ludo_audio/cli.py", "Python3.dll")]
    text = gather(bundled, [*wheels(tmp_path), *conda_packages(tmp_path)])
    assert text.splitlines()[2:6] == ["pygame-ce 1.0", "python 3", "SDL", ""]
    assert [part for part in ("Pygame's terms", "SDL's terms", "© Python's terms") if part not in text] == []
    assert "Unused" not in text


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("bare.py", "bare 1.0 has no licence text"),
        ("stray.py", "stray.py belongs to no package"),
        ("sound/codec.dll", "codec.dll of sound is not among the LIBRARIES"),
        ("sound/SDL2.dll", "SDL needs the text LICENSE.sdl2.txt"),
    ],
)
def test_a_file_without_a_licence_stops_the_build(wheel, tmp_path, file, fault):
    wheel("bare", {"bare.py": "", "bare/license.py": "code, not terms"})
    wheel("sound", {"sound/codec.dll": "", "sound/SDL2.dll": "", "sound/LICENSE": "Terms"})
    with pytest.raises(SystemExit, match=fault):
        gather([tmp_path / file], wheels(tmp_path))
