"""A game of a match on the ladder, and the way from it to the next."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ludo_audio.game.match import Match, match_after, rival_above
from ludo_audio.game.record import Game
from ludo_audio.narration import ladder
from ludo_audio.narration.cues import Cue
from ludo_audio.narration.view import bot_level
from ludo_audio.table.host import StrictHost
from ludo_audio.table.store import GameStore
from ludo_audio.text.words import Refusal, Words, say, sentences
from ludo_audio.ui.keys import by_position
from ludo_audio.ui.menu import Item
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.game_screen import GameScreen, open_table


def play_match(parts: Parts, match: Match, *, introduced: bool = False) -> None:
    """Go on with this person's match against this rival as it is stored, or begin it."""
    games = parts.games
    rung = next((rung for rung in games.ladder.rungs(match.name) if rung.match.rival == match.rival), None)
    if rung and games.storing:  # otherwise the disk is behind
        match = rung.match
        if rung.slot is not None:
            with suppress(Refusal):  # a game that will not replay must not bar the ladder
                resume_match_game(parts, games.resume(rung.slot))
                return
    game = match.next_game()
    heading = None if introduced else ladder.before_the_match(game)
    open_table(parts, StrictHost, MatchScreen, game, GameStore(games), heading=heading)


def resume_match_game(parts: Parts, resumed: tuple[int, Game, int | None]) -> None:
    open_table(parts, StrictHost, MatchScreen, resumed[1], GameStore(parts.games, resumed), resumed=True)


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

    def outcome(self) -> Sequence[Cue]:
        return ladder.verdict(self._match)

    def last_words(self) -> Sequence[Cue]:
        """The level would be tiresome after each of these short games, so it waits for the end of the match."""
        return [*ladder.tip(self.table.game, self._match), *(super().last_words() if self._match.is_over else ())]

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
        play = partial(play_match, self.parts, Match(match.name, above or match.rival), introduced=not above)
        return Item(say("next-rival"), play, bot_level(above)) if above else Item(say("new-match"), play)

    def saved_copy(self) -> Game:
        """A save could be tried again and again until it won, so it is no part of the match."""
        return replace(self.uncounted_copy(), match=False, wins=())

    def saved_words(self, name: str) -> Words:
        return sentences(super().saved_words(name), say("save-is-practice"))

    def _go_home(self, farewell: Words) -> None:
        if self.table.game.given_up:
            self.screens.go_home(farewell, *self.outcome(), *ladder.tip(self.table.game, self._match))
        else:
            super()._go_home(farewell)
