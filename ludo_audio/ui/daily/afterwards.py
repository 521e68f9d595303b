"""What a day's game offers once it is over: the winning line, and the result to pass on."""

from collections.abc import Iterator
from functools import partial

from ludo_audio.game import daily
from ludo_audio.game.codec import position
from ludo_audio.game.daily import ME
from ludo_audio.game.record import Game
from ludo_audio.narration.daily import for_friends, parting
from ludo_audio.storage.days import streak
from ludo_audio.table.listener import Listener
from ludo_audio.text.words import say
from ludo_audio.ui.clipboard import copy
from ludo_audio.ui.menu import Item
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.review import StepThrough


def rows_after(parts: Parts, game: Game) -> Iterator[Item]:
    assert game.daily
    if position(game).winner != ME:
        yield Item(say("daily-line"), partial(_replay_line, parts, game), explanation=say("daily-line-help"))
    if game.daily.first_try:
        yield Item(say("daily-copy"), partial(_copy_result, parts, game), explanation=say("daily-copy-help"))


def _replay_line(parts: Parts, game: Game) -> None:
    line = daily.winning_line(game)
    screen = StepThrough(parts, Listener(parts.screens.queue).look_at(line.game, line.shared), ME)
    screen.title = say("daily-line")
    parts.screens.open(screen, parting(line))


def _copy_result(parts: Parts, game: Game) -> None:
    assert game.daily
    line = for_friends(game, streak(parts.games.days.of(game.seats[ME].name), game.daily.day))
    parts.screens.say(line)
    copy(parts, parts.screens.queue.messages.text(line), say("daily-copied"), say("daily-no-clipboard"))
