from datetime import date

import pytest

from ludo_audio.game import daily


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    """Sets the day of December 2026, which begins as the 2nd."""

    def turn_to(day):
        class Calendar(date):
            @classmethod
            def today(cls):
                return date(2026, 12, day)

        monkeypatch.setattr(daily, "date", Calendar)

    turn_to(2)
    return turn_to
