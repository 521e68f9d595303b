"""The versions that we ask for. Trying them needs an index, and is the work of tools/check/versions.py."""

import re

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from tools.check.versions import PROJECT, PYTHONS, ROOT, floor, untried_floors, without_wheels


def allows(name, version, system="linux", machine="x86_64"):
    place = {"sys_platform": system, "platform_machine": machine}
    named = [needed for needed in map(Requirement, PROJECT["dependencies"]) if needed.name == name]
    return all(version in needed.specifier for needed in named if not needed.marker or needed.marker.evaluate(place))


@pytest.mark.parametrize(
    ("name", "too_old", "enough"),
    [
        ("soundfile", "0.12.1", "0.13.0"),
        ("pygame-ce", "2.5.5", "2.5.6"),
        ("charset-normalizer", "3.4.9", "3.5.0"),
        ("prompt_toolkit", "3.0.52", "3.0.53"),
    ],
)
def test_a_version_that_is_known_to_fail_is_not_allowed(name, too_old, enough):
    assert (allows(name, too_old), allows(name, enough)) == (False, True)


@pytest.mark.parametrize("machine", ["x86", "AMD64"])  # a 32-bit Python gives the machine of its Windows
@pytest.mark.parametrize(("name", "last", "too_new"), [("psutil", "7.1.1", "7.1.2"), ("numpy", "2.5.5", "2.6.0")])
def test_32_bit_windows_gets_a_version_with_a_wheel(machine, name, last, too_new):
    assert (allows(name, last, "win32", machine), allows(name, too_new, "win32", machine)) == (True, False)


def test_every_library_has_a_floor_and_the_oldest_python_is_checked():
    libraries = list(map(Requirement, [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["test"]]))
    assert {needed.name for needed in libraries} == {needed.name for needed in libraries if floor(needed)}
    assert PROJECT["requires-python"] == f">={PYTHONS[0]}"


def test_a_newest_version_without_a_wheel_is_a_fault():
    newest = {"psutil": Version("7.2.2"), "numpy": Version("2.4")}
    assert without_wheels(newest, newest | {"psutil": Version("7.1.1")}) == ["psutil 7.2.2 has no wheel, and 7.1.1 has"]


def test_a_floor_that_cannot_be_installed_is_a_fault():
    needed = ["psutil>=5.9", "fluent.runtime>=0.4,<0.5", "psutil<=7.1.1", "elsewhere>=1; sys_platform == 'none'"]
    lowest = {"psutil": Version("5.9.4"), "fluent-runtime": Version("0.4.0")}
    assert untried_floors(needed, lowest) == ["psutil>=5.9: the lowest that can be installed is 5.9.4"]


def test_no_action_of_the_workflow_runs_on_node_20():
    first_on_node_24 = {"checkout": 5, "setup-python": 6, "upload-artifact": 6, "setup-micromamba": 3}
    used = re.findall(r"uses: [\w-]+/([\w-]+)@v(\d+)", (ROOT / ".github/workflows/checks.yml").read_text("utf-8"))
    assert used
    assert [name for name, version in used if int(version) < first_on_node_24[name]] == []
