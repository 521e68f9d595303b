"""No file goes into the download without its licence."""

import json

import pytest

from tools.windows.licences import LIBRARIES, SOURCES, conda_packages, gather, wheels


@pytest.fixture
def wheel(tmp_path):
    def wheel(name, files, licence=""):
        info = f"{name}-1.0.dist-info"
        files = {f"{info}/METADATA": f"Name: {name}\nVersion: 1.0\n{licence}", **files}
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


def test_the_source_of_each_lgpl_and_mpl_part_is_named_before_the_texts(wheel, tmp_path):
    prism = {"prism.dll": "", "licenses/LICENSE": "Terms", "NOTICE": "Notice", "nvdaController/lgpl-2.1.txt": "Terms"}
    wheel("prismatoid", prism, "License-Expression: MPL-2.0")
    wheel("accessible_output2", {"nvdaControllerClient64.dll": "", "LICENSE": "Terms"}, "License: MIT")
    wheel("zeroconf", {"zeroconf.py": "", "COPYING": "Terms"}, "License-Expression: LGPL-2.1-or-later")
    text = gather([tmp_path / "prism.dll", tmp_path / "nvdaControllerClient64.dll"], wheels(tmp_path))
    assert text.partition("Their source is at:")[2].partition("Licence of")[0].strip().split("\n\n") == [
        "NVDA's controller client\nhttps://github.com/nvaccess/nvda",
        "prismatoid 1.0\nhttps://github.com/ethindp/prism",
    ]


def test_no_source_is_lost_by_renaming_a_library():
    assert set(SOURCES) - set(LIBRARIES) == {"prismatoid", "pygame-ce", "zeroconf"}


@pytest.mark.parametrize(
    "licence",
    [
        "License-Expression: MIT AND MPL-2.0",
        "License: LGPL v2.1",
        "Classifier: License :: OSI Approved :: Mozilla Public License 2.0",
    ],
)
def test_an_lgpl_or_mpl_package_with_no_known_source_stops_the_build(wheel, tmp_path, licence):
    wheel("new", {"new.py": "", "LICENSE": "Terms"}, licence)
    with pytest.raises(SystemExit, match=r"new 1\.0 is LGPL or MPL, and not among the SOURCES"):
        gather([tmp_path / "new.py"], wheels(tmp_path))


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
