import os
import random
import sys

import pytest
from hypothesis import HealthCheck, settings

from tests import local
from tests.harness import Player

local.guard()

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_a_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_a_skip_in_ci((yield))


def _fail_a_skip_in_ci(report):
    """Only on Linux, since no other system can have all that the tests need."""
    if report.skipped and os.environ.get("CI") == "true" and sys.platform == "linux":
        report.outcome, report.longrepr = "failed", f"CI may not skip: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def _own_data_folder_and_language(tmp_path, monkeypatch):
    """No test may touch the data, or depend on the language, of whoever runs it."""
    monkeypatch.setenv("LUDO_AUDIO_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture(autouse=True)
def _stay_on_this_machine():
    yield
    refused, local.refused[:] = list(local.refused), []
    if refused:
        pytest.fail(f"reached beyond this machine: {', '.join(refused)}")


@pytest.fixture
def notices():
    return []


@pytest.fixture
def fair_die(monkeypatch):
    """A game with set dice counts nowhere, so the fair die itself is seeded."""
    die = random.Random(1)
    monkeypatch.setattr("random.SystemRandom", lambda: die)


@pytest.fixture
def launch(tmp_path):
    """Starts the application; every call opens the same data folder."""
    players = []

    def launch(**options):
        players.append(Player(tmp_path / "home", **options))
        return players[-1]

    yield launch
    for player in players:
        player.close()
