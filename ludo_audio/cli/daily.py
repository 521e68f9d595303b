"""`daily`: straight to the table of a day's game."""

from collections.abc import Callable
from datetime import date

from ludo_audio.cli.arguments import Arguments
from ludo_audio.game import daily
from ludo_audio.text.words import Refusal
from ludo_audio.ui.daily.table import play_day, usual_player
from ludo_audio.ui.parts import Parts


def arrival_at_day(arguments: Arguments) -> Callable[[Parts], None]:
    day = daily.today()
    if (given := arguments.text("date")) is not None:
        try:
            day = date.fromisoformat(given.strip())
        except ValueError:
            raise Refusal("daily-bad-date", value=given[:40], example=day.isoformat()) from None
    return lambda parts: play_day(parts, usual_player(parts), day, daily.seed_of(day))
