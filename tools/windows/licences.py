"""Traces every bundled file to its package, and gathers the licence texts. A file without one stops the build."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path

OURS = "ludo-audio"
_LICENCE = re.compile(r"licen[cs]e|copying|notice|gpl|cyclonedx", re.IGNORECASE)
_CODE = (".py", ".pyc", ".pyi", ".rtf", ".docx")

# A wheel's own licence does not cover other people's libraries inside it. For each of those: which files hold it, and
# each text that it needs, as a package and the end of the text's path there.
LIBRARIES = {
    "SDL": ("sdl2.dll", [("pygame-ce", "LICENSE.sdl2.txt")]),
    "SDL_mixer": ("sdl2_mixer.dll", [("pygame-ce", "LICENSE.sdl2_mixer.txt")]),
    "libogg": ("libogg-0.dll", [("pygame-ce", "LICENSE.ogg-vorbis.txt")]),
    "Opus": ("libopus-0.dll", [("pygame-ce", "LICENSE.opus.txt")]),
    "opusfile": ("libopusfile-0.dll", [("pygame-ce", "LICENSE.opusfile.txt")]),
    "libsndfile, with FLAC, Ogg, Vorbis, Opus, LAME and mpg123": (
        "libsndfile*.dll",
        [
            ("soundfile", "_soundfile_data/COPYING"),
            ("soundfile", "license_notes.md"),
            *(("pygame-ce", f"LICENSE.{name}.txt") for name in ("FLAC", "ogg-vorbis", "opus", "mpg123")),
        ],
    ),
    "OpenBLAS, with LAPACK and the GCC runtime": ("libscipy_openblas*.dll", [("numpy", "licenses/LICENSE.txt")]),
    "Microsoft's C++ runtime": ("msvcp140*.dll", [("vc14_runtime", "LICENSE.TXT")]),
    "NVDA's controller client": ("nvdacontrollerclient64.dll", [("prismatoid", "nvdaController/lgpl-2.1.txt")]),
    "Prism": ("prism.dll", [("prismatoid", "licenses/LICENSE"), ("prismatoid", "NOTICE")]),
    "pywin32's libraries": ("py*3??.dll", [("pywin32", "win32/License.txt"), ("pywin32", "com/License.txt")]),
    "OpenSSL, inside cryptography": ("_rust.pyd", [("openssl", "LICENSE.txt")]),
    "libffi, inside cffi": ("_cffi_backend*.pyd", [("libffi", "LICENSE")]),
}
# The LGPL and the MPL ask that whoever gets the program is told where the source is. By package, or by library above.
_ASKS_FOR_SOURCE = re.compile(r"LGPL|Lesser General|\bMPL|Mozilla Public")
SOURCES = {
    "prismatoid": ["https://github.com/ethindp/prism"],
    "pygame-ce": ["https://github.com/pygame-community/pygame-ce"],
    "zeroconf": ["https://github.com/python-zeroconf/python-zeroconf"],
    "NVDA's controller client": ["https://github.com/nvaccess/nvda"],
    "OpenBLAS, with LAPACK and the GCC runtime": ["https://gcc.gnu.org/git/?p=gcc.git"],
    "libsndfile, with FLAC, Ogg, Vorbis, Opus, LAME and mpg123": [
        "https://github.com/libsndfile/libsndfile",
        "https://sourceforge.net/p/lame/svn/HEAD/tree/",
        "https://www.mpg123.de/trunk/",
        "https://github.com/bastibe/libsndfile-binaries",  # how they were built
    ],
}


@dataclass(eq=False)
class Package:
    name: str
    version: str
    files: list[Path]
    texts: dict[str, bytes] = field(default_factory=dict)  # by their paths in the package
    is_wheel: bool = True
    licence: str = ""  # as the package itself names it


def wheels(site_packages: Path) -> Iterator[Package]:
    for found in metadata.distributions(path=[str(site_packages)]):
        files = {file.as_posix(): Path(str(file.locate())) for file in found.files or ()}
        texts = {
            name: file.read_bytes()
            for name, file in files.items()
            if _LICENCE.search(name) and file.suffix.lower() not in _CODE
        }
        named = (
            line for key in ("License-Expression", "License", "Classifier") for line in found.metadata.get_all(key, ())
        )
        name = re.sub(r"[_.]", "-", found.name.lower())
        yield Package(name, found.version, list(files.values()), texts, licence="\n".join(named))


def conda_packages(python: Path) -> Iterator[Package]:
    for file in python.glob("conda-meta/*.json"):
        record = json.loads(file.read_text("utf-8"))
        texts = texts_in(Path(record["extracted_package_dir"], "info/licenses"))
        if record["name"] == "libsqlite":  # public domain, as the opening comment of its header says
            texts["blessing.txt"] = (python / "Library/include/sqlite3.h").read_bytes().partition(b"*****")[0]
        files = [python / name for name in record["files"]]
        yield Package(record["name"], record["version"], files, texts, False, record.get("license", ""))


def texts_in(folder: Path) -> dict[str, bytes]:
    files = (file for file in folder.rglob("*") if file.is_file() and file.suffix.lower() not in _CODE)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def gather(bundled: Iterable[Path], packages: Iterable[Package], always: Iterable[Package] = ()) -> str:
    """All the texts as one. `always` are bundled without being files of the program, as the installer's own code is."""
    packages = list(packages)
    owners = {_key(file): package for package in packages for file in package.files}
    texts = {package.name: package.texts for package in packages if package.texts}
    used, parts, faults = set(always), {}, []
    for file in bundled:
        if not (owner := owners.get(_key(file))):
            faults.append(f"{file} belongs to no package")
            continue
        used.add(owner)
        inside = [name for name, (pattern, _) in LIBRARIES.items() if fnmatch(file.name.lower(), pattern)]
        if owner.is_wheel and inside:
            parts |= {name: dict(_texts_for(name, texts)) for name in inside}
        elif owner.is_wheel and file.suffix.lower() == ".dll":
            faults.append(f"{file.name} of {owner.name} is not among the LIBRARIES of tools/windows/licences.py")
    sources = {name: SOURCES[name] for name in parts if name in SOURCES}
    for package in (package for package in used if package.name != OURS):
        title = f"{package.name} {package.version}"
        parts[title] = package.texts
        if package.name in SOURCES:
            sources[title] = SOURCES[package.name]
        elif _ASKS_FOR_SOURCE.search(package.licence):
            faults.append(f"{title} is LGPL or MPL, and not among the SOURCES of tools/windows/licences.py")
    if faults := faults + [f"{name} has no licence text" for name, found in parts.items() if not found]:
        raise SystemExit("\n".join(["The licences are not complete:", *sorted(faults)]))
    return _written(dict(sorted(parts.items(), key=lambda part: part[0].lower())), sources)


def _key(file: Path) -> str:
    return os.path.normpath(file).lower()


def _texts_for(library: str, texts: Mapping[str, Mapping[str, bytes]]) -> Iterator[tuple[str, bytes]]:
    for package, ending in LIBRARIES[library][1]:
        if not (names := [name for name in texts.get(package, ()) if name.endswith(ending)]):
            raise SystemExit(f"{library} needs the text {ending}, which {package} no longer has")
        yield ending, texts[package][names[0]]


def _written(parts: Mapping[str, Mapping[str, bytes]], sources: Mapping[str, list[str]]) -> str:
    lines = ["Ludo Audio carries these works of others. Their licences follow, in this order.", "", *parts]
    lines += ["", "These have parts under the LGPL, GPL or MPL. We changed none of their code. Their source is at:"]
    for name, addresses in sorted(sources.items()):
        lines += ["", name, *addresses]
    for name, texts in parts.items():
        for path, text in texts.items():
            lines += ["", "", f"Licence of {name}, from {path}", "", *_decoded(text).splitlines()]
    return "\n".join(lines) + "\n"


def _decoded(text: bytes) -> str:
    try:
        return text.decode("utf-8-sig")
    except UnicodeDecodeError:
        return text.decode("cp1252")
