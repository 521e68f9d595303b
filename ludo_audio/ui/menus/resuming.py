"""Going on with a stored game, at home or with friends."""

from ludo_audio.table.store import GameStore
from ludo_audio.table.way_back import way_back_from
from ludo_audio.text.words import Refusal
from ludo_audio.ui.daily.table import sit_down
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.game_screen import start


def resume(parts: Parts, slot: int) -> None:
    slot, game, heard = parts.games.resume(slot)
    if game.daily:
        sit_down(parts, game, (slot, game, heard))
    elif (way_back := parts.games.way_back(slot)) is None:
        start(parts, game, GameStore(parts.games, (slot, game, heard)), resumed=True)
    else:
        from ludo_audio.ui.friends.shared_screen import reopen  # only players who use it wait for its import

        reopen(parts, game, way_back_from(way_back))


def resume_latest(parts: Parts) -> None:
    if (slot := parts.games.latest()) is None:
        raise Refusal("nothing-to-resume")
    resume(parts, slot)
