"""`export` and `import`: one game as a file."""

import os
import sys
from contextlib import closing
from pathlib import Path

from ludo_audio.cli.arguments import Arguments
from ludo_audio.files.places import data_folder
from ludo_audio.game.codec import position
from ludo_audio.game.record import Game
from ludo_audio.game.seal import false_roll, unproved
from ludo_audio.narration.view import company
from ludo_audio.storage.exchange import read_game, write_game
from ludo_audio.storage.games import Games
from ludo_audio.text.messages import Messages
from ludo_audio.text.words import Refusal, Say, Words, say
from ludo_audio.ui.inbox import Inbox


def transfer(arguments: Arguments, messages: Messages, inbox: Inbox) -> int:
    path = Path(os.path.expanduser(arguments.operand))
    with closing(Games(data_folder(), inbox.report)) as games:
        try:
            done = (
                _export(games, arguments.text("game"), path) if arguments.command == "export" else _import(games, path)
            )
        finally:
            for notice in inbox.notices:
                if notice.id != "games-not-saved":
                    print(messages.text(notice), file=sys.stderr)
                elif arguments.command == "import":  # nobody is playing on. An export's refusal names the cause
                    print(messages.text(say("games-unavailable", **notice.arguments)), file=sys.stderr)
    for words in done:
        print(messages.text(words))
    return 0


def _export(games: Games, name: str | None, path: Path) -> list[Words]:
    if name is not None:
        if (slot := games.named(name)) is None:
            games.check_readable()
            raise Refusal("no-such-game", name=name[:40])
    elif (slot := games.last_played()) is None:
        games.check_readable()
        raise Refusal("nothing-to-export")
    write_game(games.load(slot), path)
    return [say("exported", file=str(path))]


def _import(games: Games, path: Path) -> list[Words]:
    game = read_game(path, games.days.would_spoil)
    games.add(game)
    if not games.storing:
        raise Refusal("import-not-stored")
    over = position(game).winner is not None
    players = company(game.seats, game.preset)
    done = say("imported-finished" if over else "imported", players=players, rolls=len(game.plays))
    return [done, _proof(game)] if game.seals else [done]


def _proof(game: Game) -> Say:
    if (false := false_roll(game.seals, game.rolls)) is not None:
        return say("dice-false", number=false)
    return say("file-dice-unproved" if unproved(game.seals, len(game.plays)) else "file-dice-match")
