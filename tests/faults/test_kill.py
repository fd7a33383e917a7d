import random
import signal
import time

import pytest

from tests.faults.crowd import Crowd, assert_sqlite_is_sound
from tests.server import Server
from tests.services import postgres_for

KILLS = 5


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_no_acknowledged_move_is_lost_to_kill_9(tmp_path, database):
    dice, url = random.Random(database), postgres_for(tmp_path) if database == "postgres" else ""
    # A move that was acknowledged and then lost would make its player's next one stale, which fails the crowd.
    with Server(tmp_path, DATABASE_URL=url) as server, Crowd(server) as crowd:
        for _ in range(KILLS):
            crowd.wait_for_moves()
            time.sleep(dice.uniform(0, 0.05))  # so that the kill lands anywhere in a request
            server.stop(signal.SIGKILL)
            server.start()
    if database == "sqlite":
        assert_sqlite_is_sound(server)
