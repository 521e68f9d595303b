import pytest

from ludo_audio.storage.games import Games


@pytest.fixture
def open_games(tmp_path, notices):
    """Opens the test's folder, as often as there are copies of the program."""
    opened = []

    def opener(folder=tmp_path):
        opened.append(Games(folder, notices.append))
        return opened[-1]

    yield opener
    for games in opened:
        games.close()


@pytest.fixture
def games(open_games):
    return open_games()
