# What PyInstaller puts into the program's folder. tools/windows/freeze.py runs this in Windows Python.

import os
import pickle
import sys
from fnmatch import fnmatch
from pathlib import Path

from packaging.version import Version
from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules, copy_metadata
from PyInstaller.utils.win32 import versioninfo

from ludo_audio import __version__
from ludo_audio.cli.report import LIBRARIES

UNUSED_MODULES = [
    *("tkinter", "unittest", "pydoc", "doctest", "pdb", "setuptools", "pkg_resources", "_distutils_hack"),
    *("win32ui", "pywin", "pygments", "distutils"),
    *(f"numpy.{name}" for name in ("f2py", "fft", "polynomial", "random", "testing")),
    *(f"pygame.{name}" for name in ("font", "freetype", "_freetype", "imageext", "pypm", "midi")),
]
UNUSED_FILES = [
    # Part of Windows 10.
    *("ucrtbase.dll", "api-ms-win-*"),
    # Only the mixer is used, and only for the formats of a sound pack.
    *("*sdl2_image.dll", "*sdl2_ttf.dll", "*freetype.dll", "*portmidi.dll", "pygame/*.ttf"),
    *(f"*lib{name}*.dll" for name in ("jpeg", "png", "tiff", "webp", "xmp", "wavpack")),
    # With a second copy of SDL, every sound counts as damaged.
    *("pygame/sdl2*.dll", "pygame/libo*.dll"),
    # For 32-bit programs.
    *(f"accessible_output2/lib/{name}.dll" for name in ("*32", "dolapi")),
    # Their makers reserve all rights, and no licence comes with them.
    *("accessible_output2/lib/pctkusr*", "accessible_output2/lib/zdsrapi*"),
]
# Messages have plurals and numbers. The rest of Babel's tables, such as the names of units, would add 10 MB to the zip.
BABEL_TABLES = ("plural_form", "ordinal_form", "number_symbols", "numbering_systems", "decimal_formats")
BABEL_TABLES += ("percent_formats", "currency_formats")


def used(files):
    return [file for file in files if not any(fnmatch(file[0], pattern) for pattern in UNUSED_FILES)]


def empty_other_tables(file):
    tables = pickle.loads(file.read_bytes())
    emptied = {name: {} for name, table in tables.items() if isinstance(table, dict) and name not in BABEL_TABLES}
    file.write_bytes(pickle.dumps(tables | emptied))


def version_info():
    numbers = (*Version(__version__).release, 0, 0, 0)[:4]
    facts = dict.fromkeys(("CompanyName", "ProductName", "FileDescription"), "Ludo Audio")
    facts |= {"FileVersion": __version__, "ProductVersion": __version__, "OriginalFilename": "ludo-audio.exe"}
    table = versioninfo.StringTable("040904B0", [versioninfo.StringStruct(*fact) for fact in facts.items()])
    english = versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [0x409, 1200])])
    return versioninfo.VSVersionInfo(
        versioninfo.FixedFileInfo(numbers, numbers), [versioninfo.StringFileInfo([table]), english]
    )


found = Analysis(
    [os.path.join(SPECPATH, "start.py")],
    binaries=collect_dynamic_libs("accessible_output2") + collect_dynamic_libs("prism"),
    # Ours include the page's static files. `doctor --report` gives the libraries' versions.
    datas=collect_data_files("ludo_audio")
    + [(f"{folder}/METADATA", to) for name in LIBRARIES if name != "appscript" for folder, to in copy_metadata(name)],
    # These are imported by name, or from compiled code. Without the first the game is mute.
    hiddenimports=[*collect_submodules("accessible_output2.outputs"), *collect_submodules("zeroconf"), "_cffi_backend"],
    excludes=UNUSED_MODULES,
)
binaries, datas = used(found.binaries), used(found.datas)
program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="ludo-audio",
    version=version_info(),
    icon="NONE",
    upx=False,
)
folder = COLLECT(program, binaries, datas, name="Ludo Audio", upx=False).name
for file in Path(folder, "_internal/babel/locale-data").glob("*.dat"):
    empty_other_tables(file)

# For tools/windows/licences.py. Namespace packages have no file, and base_library.zip is made here from Python's own.
ours = ("-", os.path.join(SPECPATH, "start.py"), os.path.join(workpath, "base_library.zip"))
sources = [source for _, source, _ in (*found.scripts, *found.pure, *binaries, *datas)]
sources = [source for source in sources if os.path.abspath(source) not in map(os.path.abspath, ours)]
lines = [Path(os.path.relpath(source, Path(sys.prefix).parent)).as_posix() for source in sources]
Path(workpath, "sources.txt").write_text("\n".join(lines), "utf-8")
