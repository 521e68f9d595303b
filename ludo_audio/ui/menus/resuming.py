"""Going on with a stored game, at home or with friends."""

from ludo_audio.text.words import Refusal
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.home_sitting import HomeSitting
from ludo_audio.ui.table.slot import Slot
from ludo_audio.ui.table.table_screen import sit_down


def resume(parts: Parts, slot: int) -> None:
    slot, game, heard = parts.games.resume(slot)
    if game.network is None:
        sitting = HomeSitting(parts, Slot(parts, slot, game, heard))
        sit_down(parts, sitting, sitting.resumed())
    else:
        from ludo_audio.ui.friends.sitting import reopen  # only players who use it wait for its import

        reopen(parts, game)


def resume_latest(parts: Parts) -> None:
    if (slot := parts.games.latest()) is None:
        raise Refusal("nothing-to-resume")
    resume(parts, slot)
