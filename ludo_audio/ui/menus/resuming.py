"""Going on with a stored game, at home or with friends."""

from ludo_audio.game.match import match_before
from ludo_audio.table.store import GameStore
from ludo_audio.table.way_back import AsMember, way_back_from
from ludo_audio.text.words import Refusal
from ludo_audio.ui.daily.table import sit_down
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.game_screen import start
from ludo_audio.ui.table.match_screen import play_match, resume_match_game


def resume(parts: Parts, slot: int) -> None:
    slot, game, heard = parts.games.resume(slot)
    if game.daily:
        sit_down(parts, game, (slot, game, heard))
    elif match_before(game):
        resume_match_game(parts, (slot, game, heard))
    elif (way_back := parts.games.way_back(slot)) is None:
        start(parts, game, GameStore(parts.games, (slot, game, heard)), resumed=True)
    elif isinstance(way := way_back_from(way_back), AsMember):
        from ludo_audio.ui.club import entering

        entering.reopen(parts, game, way)
    else:
        from ludo_audio.ui.friends.shared_screen import reopen  # only players who use it wait for its import

        reopen(parts, game, way)


def resume_latest(parts: Parts) -> None:
    if parts.games.storing and (match := parts.games.ladder.between_games()):
        play_match(parts, match)
    elif (slot := parts.games.latest()) is None:
        parts.games.check_readable()
        raise Refusal("nothing-to-resume")
    else:
        resume(parts, slot)
