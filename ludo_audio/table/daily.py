"""The table of a day's game, where each seat has dice of its own and no seat changes hands."""

from ludo_audio.game import daily
from ludo_audio.game.record import Game, replay
from ludo_audio.table.host import StrictHost
from ludo_audio.table.requests import STRICT, TakeBack


class DailyTable(StrictHost):
    def begin(self, game: Game, *, resumed: bool = False) -> None:
        assert game.daily
        self.daily, self.role = game.daily, STRICT if game.daily.first_try else STRICT | {TakeBack}
        super().begin(game, resumed=resumed)

    def _throw(self) -> int:
        seat = self.state.turn
        return daily.die(self.daily, seat, daily.rolls_by_seat(replay(self.game))[seat])
