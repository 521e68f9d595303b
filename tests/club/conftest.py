import pytest

from tests.club.bench import Bench


@pytest.fixture
def bench(tmp_path, fair_die, caplog):
    bench = Bench(tmp_path)
    yield bench
    for player in bench.players:
        player.app.close()
    bench.database.close()
    assert [record.exc_text for record in caplog.get_records("call") if record.exc_info] == []
