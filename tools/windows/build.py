"""Build the Windows installer and the portable zip into dist/: python -m tools.windows.build

It runs on 64-bit Windows, and on x86-64 Linux through Wine. It needs this project's `test` extra, and names any program
that it lacks. It fetches Windows Python from conda-forge, and PyInstaller and the game's libraries through pip. They
stay in --folder for the next build: delete that to get their latest releases.
"""

import argparse
import shutil
import sys
from pathlib import Path

import platformdirs

from ludo_audio import __version__
from ludo_audio.files.places import MANUAL
from tools.nvda.stand_in import COMPILER
from tools.windows import licences
from tools.windows.freeze import NATIVE, freeze
from tools.windows.installer import make_installer, nsis_licence
from tools.windows.manual import manual
from tools.windows.sources import texts_from_source
from tools.wine.driver import BASE_PYTHON, ROOT, SITE_PACKAGES, Windows, stop

INSTALLER = ROOT / "dist" / f"ludo-audio-{__version__}-windows-setup.exe"
ZIP = ROOT / "dist" / f"ludo-audio-{__version__}-windows.zip"
LARGEST = {INSTALLER: 30_000_000, ZIP: 40_000_000}  # bytes
LICENCES = "licences.txt"
PROGRAMS = {"micromamba": "from conda-forge", "makensis": "of NSIS 3; Debian's nsis"}
if not NATIVE:
    PROGRAMS |= {"wine": "Debian's wine and wine64", COMPILER: "Debian's gcc-mingw-w64-x86-64-win32"}


def licence_texts(windows: Windows, bundled: list[Path]) -> str:
    wheels = {package.name: package for package in licences.wheels(windows.local(SITE_PACKAGES))}
    wheels["pygame-ce"].texts |= texts_from_source(wheels["pygame-ce"], "docs/licenses")
    # Fluent's wheels name the Apache License 2.0, and leave its text out.
    (apache,) = (text for name, text in wheels["cryptography"].texts.items() if name.endswith("LICENSE.APACHE"))
    for name in ("fluent-runtime", "fluent-syntax"):
        wheels[name].texts["the Apache Software Foundation"] = apache
    packages = [*licences.conda_packages(windows.local(BASE_PYTHON)), *wheels.values()]
    nsis = licences.Package("NSIS", "3", [], nsis_licence())
    return licences.gather(bundled, packages, always=(wheels["pyinstaller"], nsis))


def build(windows: Windows) -> None:
    page = manual(ROOT)
    print("Fetching the libraries, and freezing the game.", flush=True)
    try:
        program, bundled = freeze(windows)
    finally:
        if not NATIVE:
            stop(windows)
    (program / MANUAL).write_text(page, "utf-8")
    (program / LICENCES).write_text(licence_texts(windows, bundled), "utf-8-sig", newline="\r\n")
    print("Packing.", flush=True)
    ZIP.parent.mkdir(exist_ok=True)
    shutil.make_archive(str(ZIP.with_suffix("")), "zip", program.parent, program.name)
    make_installer(program, INSTALLER)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--folder", type=Path, default=platformdirs.user_cache_path("ludo-audio-build", False))
    folder = parser.parse_args().folder.resolve()
    if missing := [f"{program} ({source})" for program, source in PROGRAMS.items() if not shutil.which(program)]:
        parser.error(f"not on PATH: {', '.join(missing)}")
    folder.mkdir(parents=True, exist_ok=True)
    for old in LARGEST:
        old.unlink(missing_ok=True)
    build(Windows(folder))
    for file, largest in LARGEST.items():
        print(f"{file.relative_to(ROOT)}: {file.stat().st_size / 1e6:.1f} MB, of {largest / 1e6:.0f} allowed")
    return int(any(file.stat().st_size > largest for file, largest in LARGEST.items()))


if __name__ == "__main__":
    sys.exit(main())
