"""A rival away from the ladder: its name, its seat, its games in files and on the wire."""

import json
from dataclasses import replace

import pytest

from ludo_audio.bots import LEVELS, RIVALS
from ludo_audio.bots.levels import BOTS, ask, make_bot
from ludo_audio.cli import arguments
from ludo_audio.game.record import replay
from ludo_audio.game.strength import NEAREST_LEVEL, WEAKEST_FIRST
from ludo_audio.narration import people
from ludo_audio.narration.view import View
from ludo_audio.rules import Moved
from ludo_audio.storage.exchange import read_game, write_game
from ludo_audio.table.remote.wire import game_from_host, update_message
from ludo_audio.table.updates import Began
from ludo_audio.text.messages import Messages
from ludo_audio.text.words import Refusal, say
from tests.harness import seats
from tests.ladder.games import record
from tests.storage.playing import new, won_by


def test_every_bot_has_a_place_in_the_order_of_strength():
    assert sorted(WEAKEST_FIRST) == sorted(BOTS)
    assert tuple(NEAREST_LEVEL) == tuple(bot for bot in WEAKEST_FIRST if bot in RIVALS) == RIVALS


def test_a_rival_goes_by_its_name_and_a_plain_bot_by_its_colour(launch):
    player = launch()
    assert player.play("Ann,bot:wolf,bot:simple", dice=[1, 2, 3])[0] == "You are Red, against Wolf and Green."
    assert player.press("r")[1:3] == ["Wolf rolls 2, no move.", "Green rolls 3, no move."]
    assert "Wolf (Blue): 0/4 finished" in player.hear("v")


@pytest.mark.parametrize(
    ("code", "rival", "message", "words"),
    [
        ("ru", "squirrel", "player-as-object", "Белки"),
        ("ru", "squirrel", "player-as-victim", "Белку"),
        ("ru", "eagle", "summary-move", "Фишка 1 Орла на финише."),
        ("fr", "eagle", "since-turn-of", "Depuis qu'Aigle a joué :"),
        ("fr", "elephant", "owned-tokens", "pion 1 d'Éléphant"),
        ("pt-BR", "hare", "turn", "Vez da Lebre."),
        ("pt-BR", "wolf", "turn", "Vez do Lobo."),
        ("hi", "wolf", "player-as-object", "भेड़िये"),
    ],
)
def test_a_name_takes_its_case_and_gender(code, rival, message, words):
    game, messages = new(seats=seats(f"Ann,bot:{rival}")), Messages()
    messages.use(code)
    who = View.of(game, game.start(), [0]).who(1)
    assert messages.text(say(message, who=who, token=1, tokens=1, count=1, place="finished", number=6)) == words


def test_a_person_called_like_a_rival_is_told_apart_only_beside_it(launch):
    player = launch()
    said = player.play("wolf,Bob,bot:wolf", dice=[1, 1, 1])
    assert said[:2] == ["Player wolf is Red, Bob is Blue, Wolf is Green.", "Player wolf's turn."]
    assert player.hear("r").startswith("Player wolf rolls 1")
    assert player.play("Wolf,Bob,bot:hare")[1] == "Wolf's turn."
    assert player.messages.text(people.company(seats("Wolf,bot:wolf"), "standard")) == "Player Wolf and Wolf (Green)"


def test_no_rival_has_two_seats(launch, tmp_path):
    with pytest.raises(Refusal, match="rival-seated-twice"):
        launch().play("Ann,bot:wolf,bot:wolf")
    write_game(new(seats=seats("Ann,bot:wolf,bot:wolf")), tmp_path / "game.json")
    with pytest.raises(Refusal):
        read_game(tmp_path / "game.json")


def test_the_command_line_takes_any_rival():
    assert arguments.parse(["play", "--players", "Ann,bot:Eagle"]).seats() == seats("Ann,bot:eagle")
    assert len(arguments.parse(["simulate", "--players", "wolf,wolf"]).seats(bots_only=True)) == 2


def test_new_game_offers_those_who_have_been_met_and_remembers_them(launch):
    player = launch(menus="short")
    record(player.games, "Bob", "squirrel", False)
    player.choose("New game")
    player.choose("Strength")
    assert player.rows()[len(LEVELS) :] == ["Squirrel"]
    player.choose("Squirrel")
    player.go_to("Bots,").press("right")
    player.go_to("Strength").press("right")
    player.choose("Seats and colours")
    player.choose("Seat 3")
    assert len(player.rows()) == 1 + len(LEVELS)
    assert "against Squirrel and Green." in player.hear("escape", "home", "enter")
    player.close()
    assert [seat.bot for seat in launch().settings.seats] == [None, "squirrel", "simple"]


def test_the_elephant_remembers_at_a_table(launch):
    player = launch(preset="quick")
    player.play("Ann,bot:elephant", seed=1)
    player.play_to_the_end()
    steps, bot = list(replay(player.table.game)), make_bot("elephant")
    own = [(n, step) for n, step in enumerate(steps) if step.event.seat == 1 and isinstance(step.event, Moved)]
    assert all(step.event.move == ask(bot, step.before, (s.event for s in steps[:n])) for n, step in own)
    assert any(step.event.move != bot(step.before) for _, step in own)


def test_on_the_wire_a_rival_is_a_released_level_and_a_new_field():
    game = new(seats=seats("Ann,bot:tiger,bot:simple"))
    message = json.loads(json.dumps(update_message(Began(game), 0)))
    assert message["seats"][1:] == [{"corner": 1, "bot": "careful", "rival": "tiger"}, {"corner": 2, "bot": "simple"}]
    assert game_from_host(message)[0].seats == game.seats
    for unknown in ("dragon", ["tiger"], None):
        message["seats"][1]["rival"] = unknown
        assert game_from_host(message)[0].seats[1].bot == "careful"


@pytest.mark.parametrize(("bot", "version"), [("hare", 3), ("simple", 1)])
def test_a_game_file_is_version_3_only_with_a_rival(tmp_path, bot, version):
    game = new(plays=[(6, 1)], seats=seats(f"Ann,bot:{bot}"))
    write_game(game, tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_text())["version"] == version
    assert read_game(tmp_path / "game.json") == replace(game, counts=False)


def test_statistics_name_the_strongest_opponent(launch):
    player = launch()
    for number, others in enumerate(("bot:hare,bot:careful", "bot:tiger,bot:careful")):
        player.games.add(replace(won_by(0, seats=seats("Ann,Bob,Cy")), id=str(number), seats=seats(f"Ann,{others}")))
    player.choose("Statistics")
    player.rows()
    assert [line.split(", ")[1] for line in player.lines if "strongest" in line] == [
        "the strongest Careful bot: won 1 of 1 game",
        "the strongest Tiger: won 1 of 1 game",
    ]
