"""Check the bounds on our libraries' versions: python -m tools.check.versions wheels | lowest [PYTEST'S ARGUMENTS]

wheels: on each system and Python, the versions that an installer would choose all have wheels, so that no player needs
a compiler. Nothing is installed.

lowest: installs the lowest version that pyproject.toml allows of each library, and runs the tests with those. Run it
with the oldest Python that the game allows.

Both need uv on PATH, and use whatever index it is set up for.
"""

import argparse
import itertools
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
SYSTEMS = {
    "Windows": "x86_64-pc-windows-msvc",
    "32-bit Windows": "i686-pc-windows-msvc",
    "Windows on ARM": "aarch64-pc-windows-msvc",
    "macOS": "aarch64-apple-darwin",
    "macOS on Intel": "x86_64-apple-darwin",
    "Linux": "x86_64-manylinux_2_28",
    "Linux on ARM": "aarch64-manylinux_2_28",
}
# No release of zeroconf has a wheel for this. Without a compiler, its source installs as plain Python.
FROM_SOURCE = {("macOS on Intel", "3.15"): "zeroconf"}


class Unresolved(Exception):
    """uv found no versions that fit, and says why."""


def resolve(*flags: str) -> dict[str, Version]:
    command = ["uv", "pip", "compile", "--quiet", "--no-header", "--no-annotate", "--python", sys.executable]
    done = subprocess.run([*command, *flags, "pyproject.toml"], cwd=ROOT, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise Unresolved(done.stderr)
    return {name: Version(version) for name, version in (line.split("==") for line in done.stdout.split())}


def without_wheels(newest: Mapping[str, Version], with_wheels: Mapping[str, Version]) -> list[str]:
    """An installer takes the newest version, even if it must compile that and an older one has a wheel."""
    return [
        f"{name} {newest[name]} has no wheel, and {version} has"
        for name, version in with_wheels.items()
        if newest.get(name, version) > version
    ]


def check_wheels() -> int:
    status = 0
    for (system, platform), python in itertools.product(SYSTEMS.items(), PYTHONS):
        target = ("--python-platform", platform, "--python-version", python)
        source = FROM_SOURCE.get((system, python))
        wheels_alone = ("--only-binary", ":all:", *(("--no-binary", source) if source else ()))
        try:
            faults = without_wheels(resolve(*target), resolve(*target, *wheels_alone))
        except Unresolved as error:
            faults = [str(error)]
        passed = f"ok, with {source} from source" if source else "ok"
        print(f"{system}, Python {python}: {'; '.join(faults) or passed}", flush=True)
        status |= bool(faults)
    return status


def floor(requirement: Requirement) -> Version | None:
    return max(
        (Version(bound.version) for bound in requirement.specifier if bound.operator in (">=", "==")), default=None
    )


def untried_floors(requirements: Iterable[str], lowest: Mapping[str, Version]) -> list[str]:
    """A floor that cannot be installed is one that the tests say nothing about."""
    here = [needed for needed in map(Requirement, requirements) if not needed.marker or needed.marker.evaluate()]
    return [
        f"{needed}: the lowest that can be installed is {version}"
        for needed in here
        if floor(needed) not in (None, version := lowest[canonicalize_name(needed.name)])
    ]


def check_lowest(for_pytest: Sequence[str]) -> int:
    lowest = resolve("--extra", "test", "--resolution", "lowest-direct", "--only-binary", ":all:")
    if faults := untried_floors([*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["test"]], lowest):
        print(*faults, sep="\n")
        return 1
    with tempfile.TemporaryDirectory() as folder:
        python = Path(folder, "Scripts" if sys.platform == "win32" else "bin", "python")
        pinned = [f"{name}=={version}" for name, version in lowest.items()]
        subprocess.run(["uv", "venv", "--quiet", "--seed", "--python", sys.executable, folder], check=True)
        subprocess.run(["uv", "pip", "install", "--quiet", "--python", folder, "-e", ROOT, *pinned], check=True)
        return subprocess.run([python, "-m", "pytest", "-q", *for_pytest], cwd=ROOT).returncode


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("check", choices=("wheels", "lowest"))
    parser.add_argument("for_pytest", nargs=argparse.REMAINDER, metavar="PYTEST'S ARGUMENTS")
    arguments = parser.parse_args()
    if not shutil.which("uv"):
        parser.error("not on PATH: uv")
    try:
        return check_wheels() if arguments.check == "wheels" else check_lowest(arguments.for_pytest)
    except Unresolved as error:
        sys.exit(str(error))


if __name__ == "__main__":
    sys.exit(main())
