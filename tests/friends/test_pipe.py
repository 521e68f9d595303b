"""A script's keys wait for their turn, but never for one that cannot come."""

import io

from ludo_audio.table import host
from ludo_audio.ui.terminal.plain import run_from_pipe


def test_a_key_is_taken_while_play_stands_still_after_an_error(launch, monkeypatch):
    player, think, faults = launch(), host._bots_request, [RuntimeError()]

    def fail_once(*arguments):
        if faults:
            raise faults.pop()
        return think(*arguments)

    monkeypatch.setattr(host, "_bots_request", fail_once)
    del player.app.fail  # the harness would raise the error
    player.play("Ann,bot:simple", dice=[1, 2])
    run_from_pipe(player.app, io.BytesIO(b"r\nr\n"))
    assert not faults
    assert [play.roll for play in player.games.load(player.games.latest()).plays] == [1, 2]
