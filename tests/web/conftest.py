import logging

import pytest

from ludo_audio.table.host import Host
from tests.web.hosting import Console
from tests.web.serving import Served, Tab


@pytest.fixture(autouse=True)
def _no_error_on_the_server(caplog):
    yield
    assert [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


@pytest.fixture
def unpaced(monkeypatch):
    """No line and no bot takes any time."""
    monkeypatch.setattr("ludo_audio.output.queue.estimate", lambda *text: 0.0)
    monkeypatch.setattr("ludo_audio.output.queue._SOUNDS_ALONE", 0.0)
    monkeypatch.setattr("ludo_audio.ui.web.thinking._BOTS_PAUSE", 0.0)
    monkeypatch.setattr("ludo_audio.ui.web.limits.MESSAGES", (100_000, 0))


@pytest.fixture
def club(tmp_path, unpaced, fair_die):
    served = Served(tmp_path / "club")
    yield served
    served.stop()


@pytest.fixture
def tabs():
    opened = []

    def open_tab(url, **options):
        opened.append(Tab(url, **options))
        return opened[-1]

    yield open_tab
    for tab in opened:
        tab.cut()


@pytest.fixture
def visit(club, tabs):
    return lambda **options: tabs(club.url, **options)


@pytest.fixture
def dice(monkeypatch):
    """A list of the next throws, at any table."""
    throws, throw = [], Host._throw
    monkeypatch.setattr(Host, "_throw", lambda host: throws.pop(0) if throws else throw(host))
    return throws


@pytest.fixture
def console(launch, unpaced, fair_die, monkeypatch):
    """Ann, in the lobby of Play with a phone, with a voice."""
    monkeypatch.setattr("ludo_audio.ui.friends.phone_door._PORTS", ())  # tests run side by side
    host = Console(launch)
    yield host
    host.leave()
