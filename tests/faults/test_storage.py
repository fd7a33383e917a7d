import resource
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api import RemotePlayer, ok, receive, refusal
from tests.faults.crowd import Crowd, assert_sqlite_is_sound, sqlite_locked
from tests.server import Server
from tests.services import Postgres, wait_until


@pytest.fixture(scope="module")
def on_sqlite(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("sqlite"), DATABASE_URL="") as server:
        yield server


def test_a_locked_sqlite_refuses_writes_clearly_and_goes_on_reading(on_sqlite):
    with Crowd(on_sqlite, size=5) as crowd:
        crowd.wait_for_moves()
        mover = crowd.movers[0]
        with sqlite_locked(on_sqlite), ThreadPoolExecutor() as threads:
            newcomer = threads.submit(RemotePlayer(on_sqlite).post, "/games", seed="hello")
            crowd.wait_for_refusals()
            assert refusal(newcomer.result()) == (503, "busy")
            assert "Set-Cookie" not in newcomer.result().headers
            assert mover.player.read(mover.game)["version"] == len(mover.acknowledged)
            assert mover.player.client.get("/").status_code == 200
    assert "SQLITE_BUSY" in on_sqlite.log()
    assert (
        '"route": "queued"' in on_sqlite.log()
    )  # those at the back were not left to wait for everyone's timeout


def test_a_full_disk_refuses_moves_clearly_and_recovers(on_sqlite):
    pid = on_sqlite.process.pid
    roomy = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    with Crowd(on_sqlite) as crowd:
        crowd.wait_for_moves()
        # Filling a real disk takes privileges. Under this limit too, the kernel refuses every write, even the log's.
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, roomy[1]))
        crowd.wait_for_refusals()
        crowd.movers[0].check()
        monitor = RemotePlayer(on_sqlite).client
        wait_until(lambda: "may be full" in monitor.get("/healthz").json().get("reason", ""))
        resource.prlimit(pid, resource.RLIMIT_FSIZE, roomy)
        wait_until(lambda: monitor.get("/healthz").status_code == 200)
    assert_sqlite_is_sound(on_sqlite)


def test_postgres_stopped_or_crashed_gives_503_and_then_recovers(tmp_path):
    with (
        Postgres() as postgres,
        Server(tmp_path, DATABASE_URL=postgres.database()) as server,
        Crowd(server) as crowd,
    ):
        player = RemotePlayer(server)
        game = player.start(seed="hello")
        crowd.wait_for_moves()
        postgres.stop()
        with ThreadPoolExecutor() as threads:
            page, missing, health = threads.map(player.client.get, ["/", "/nowhere", "/healthz"])
        for response in (page, missing):
            assert (response.status_code, response.headers["Retry-After"]) == (503, "2")
            assert "<h1>Back in a moment</h1>" in response.text
        assert (health.status_code, health.json()["database"]) == (503, False)
        assert player.client.get("/static/css/site.css").status_code == 200
        crowd.wait_for_refusals()
        postgres.start()
        crowd.wait_for_moves()

        postgres.stop(signal.SIGQUIT)
        postgres.start()
        crowd.wait_for_moves()
        wait_until(lambda: player.client.get("/healthz").status_code == 200)
        with player.socket(f"/ws/games/{game['id']}") as socket:
            ok(player.try_moves(game, "s"))
            receive(socket, lambda message: message["game"]["version"] == 1)
