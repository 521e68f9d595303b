"""A game of a match on the ladder, and the way from it to the next."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ludo_audio.game.match import Match, match_after, match_before, rival_above
from ludo_audio.game.record import Game
from ludo_audio.narration import ladder
from ludo_audio.narration.cues import Cue
from ludo_audio.narration.view import bot_level
from ludo_audio.table.listener import Listener
from ludo_audio.table.match_host import MatchHost
from ludo_audio.table.store import GameStore
from ludo_audio.text.words import Refusal, Words, say, sentences
from ludo_audio.ui.keys import by_position
from ludo_audio.ui.menu import Item
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.game_screen import GameScreen


def play_match(parts: Parts, match: Match) -> None:
    """Go on with this person's match against this rival as it is stored, or begin it."""
    games = parts.games
    rung = next((rung for rung in games.ladder.rungs(match.name) if rung.match.rival == match.rival), None)
    if rung and games.storing:  # otherwise the disk is behind
        match = rung.match
        if rung.slot is not None:
            with suppress(Refusal):  # a game that will not replay must not bar the ladder
                resumed = games.resume(rung.slot)
                start_match_game(parts, resumed[1], GameStore(games, resumed), resumed=True)
                return
    start_match_game(parts, match.next_game(), GameStore(games))


def start_match_game(parts: Parts, game: Game, store: GameStore, *, resumed: bool = False) -> None:
    parts.screens.close_all()
    table = MatchHost(store, parts.loop)
    screen = MatchScreen(parts, table, Listener(parts.screens.queue, store).listen_to(table))
    table.begin(game, resumed=resumed)
    screen.sit_down()


class MatchScreen(GameScreen):
    def items(self) -> Sequence[Item]:
        rows = super().items()
        return [self._onward(), *rows[1:]] if self._ended else rows

    def press(self, key: str) -> bool:
        if self.parts.devices.keys.command(by_position(key)) in ("take_back", "take_seat"):
            raise Refusal("not-in-a-match")
        return super().press(key)

    def help(self) -> Sequence[Words]:
        first, *rest = super().help()
        if self._ended:
            first = sentences(self.whose_turn(), say("help-menu"))
        return [first, say("match-terms"), *rest]

    def last_words(self) -> Sequence[Cue]:
        """The level would be tiresome after each of these short games, so it waits for the end of the match."""
        return [*self._verdict(), *(super().last_words() if self._match.is_over else ())]

    def _verdict(self) -> Sequence[Cue]:
        before = match_before(self.table.game)
        return ladder.verdict(before, self._match) if before else ()

    @property
    def _match(self) -> Match:
        match = match_after(self.table.game, self.table.state)
        assert match
        return match

    def _onward(self) -> Item:
        match = self._match
        if not match.is_over:
            return Item(say("next-game"), partial(play_match, self.parts, match))
        above = rival_above(match.rival) if match.is_won else None
        play = partial(play_match, self.parts, Match(match.name, above or match.rival))
        return Item(say("next-rival"), play, bot_level(above)) if above else Item(say("new-match"), play)

    def saved_copy(self) -> Game:
        """A save could be tried again and again until it won, so it is no part of the match."""
        return replace(self.uncounted_copy(), match=False, wins=())

    def saved_words(self, name: str) -> Words:
        return sentences(super().saved_words(name), say("save-is-practice"))

    def _go_home(self, farewell: Words) -> None:
        if self.table.game.given_up:
            self.screens.go_home(farewell, *self._verdict())
        else:
            super()._go_home(farewell)
