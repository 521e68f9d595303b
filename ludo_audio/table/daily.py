"""The table of a day's game, where each seat has dice of its own and no seat changes hands."""

from ludo_audio.game import daily
from ludo_audio.game.record import Game, replay
from ludo_audio.table.host import Host
from ludo_audio.table.requests import Choose, GiveUp, Role, Roll, TakeBack, TakeHelp

FIRST_TRY: Role = frozenset({Roll, Choose, TakeHelp, GiveUp})
PRACTICE: Role = FIRST_TRY | {TakeBack}


class DailyTable(Host):
    def begin(self, game: Game, *, resumed: bool = False) -> None:
        assert game.daily
        self.daily, self.role = game.daily, FIRST_TRY if game.daily.first_try else PRACTICE
        super().begin(game, resumed=resumed)

    def _throw(self) -> int:
        seat = self.state.turn
        return daily.die(self.daily, seat, daily.rolls_by_seat(replay(self.game))[seat])
