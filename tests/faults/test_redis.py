"""Two servers that share a database and a Redis, as two machines would."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from games.web.limits.rates import NEW_LINKS
from tests.api import RemotePlayer, receive, refusal
from tests.faults.crowd import Crowd
from tests.server import Server
from tests.services import Redis, postgres_for, wait_until


@pytest.fixture(scope="module")
def machines(tmp_path_factory):
    folder = tmp_path_factory.mktemp("machines")
    with Redis() as redis, ThreadPoolExecutor() as threads:
        env = {"DATABASE_URL": postgres_for(folder), "REDIS_URL": redis.url, "CANFIELD_RATE_LIMITS": "on"}
        here, there = Server(folder / "here", **env), Server(folder / "there", **env)
        try:
            list(threads.map(Server.start, [here, there]))  # both migrate the empty database at once
            yield SimpleNamespace(redis=redis, here=here, there=there)
        finally:
            list(threads.map(Server.stop, [here, there]))


@pytest.fixture
def table(machines):
    """One player's game, and that player on each machine."""
    wait_for_health(machines, 200)
    here = RemotePlayer(machines.here)
    game = here.start(seed="hello")
    there = RemotePlayer(machines.there, here.cookie)
    return SimpleNamespace(here=here, there=there, game=game, path=f"/ws/games/{game['id']}")


def wait_for_health(machines, status):
    for url in (f"{server.url}/healthz" for server in (machines.here, machines.there)):
        wait_until(lambda url=url: httpx.get(url, verify=False).status_code == status)


def sees(socket, version):
    return receive(socket, lambda message: message.get("game", {}).get("version") == version)


def test_a_move_on_one_process_reaches_sockets_on_both_once_each(table):
    with table.here.socket(table.path) as near, table.there.socket(table.path) as far:
        game = table.game
        for mover in (table.here, table.there, table.here):
            assert receive(near)["game"] == receive(far)["game"] == game
            game = mover.play(game, "s")


def test_rate_limits_are_shared(table):
    for number in range(NEW_LINKS.per_minute):
        (table.here, table.there)[number % 2].link("player")
    for player in (table.here, table.there):
        response = player.post("/links", kind="player")
        assert refusal(response) == (429, "rate_limited")
        assert 0 < int(response.headers["Retry-After"]) <= 60


def test_wrong_codes_are_counted_together(table):
    players = [table.here, table.there]
    answers = [player.post("/codes", code="ZZZZZZ").status_code for player in players * 6]
    assert answers == [404] * 10 + [429] * 2


@pytest.mark.parametrize("fault", ["stopped", "frozen"])
def test_moves_are_saved_and_screens_catch_up_when_redis_is(machines, table, fault):
    redis = machines.redis
    with Crowd(machines.here, size=1) as crowd, table.there.socket(table.path) as old:
        sees(old, 0)
        redis.stop() if fault == "stopped" else redis.process.send_signal(signal.SIGSTOP)
        game = table.here.play(table.game, "s")
        assert RemotePlayer(machines.here).start(seed="hello")  # passes two rate limits
        wait_for_health(machines, 503)
        crowd.wait_for_moves()

        old.send(json.dumps({"type": "ping"}))
        assert receive(old, lambda message: message["type"] == "pong")["revision"] == game["revision"]
        with table.there.socket(table.path) as new:
            sees(new, 1)
            game = table.there.play(game, "s")
            sees(new, 2)  # within one process, pushes need no Redis
            game = table.here.play(game, "s")

            redis.start() if fault == "stopped" else redis.process.send_signal(signal.SIGCONT)
            for socket in (old, new):
                sees(socket, 3)  # unasked
            wait_for_health(machines, 200)
            table.here.play(game, "s")
            for socket in (old, new):
                sees(socket, 4)
        assert crowd.movers[0].refusals == 0
    assert "Traceback" not in machines.here.log() + machines.there.log()


def test_access_revoked_while_redis_was_away_ends_when_it_is_back(machines, table):
    link, watcher = table.here.link("watch", table.game), RemotePlayer(machines.there)
    watcher.redeem(link)
    with watcher.socket(table.path) as socket:
        sees(socket, 0)
        machines.redis.stop()
        wait_for_health(machines, 503)
        assert table.here.delete(f"/links/{link['id']}").status_code == 204
        machines.redis.start()
        with pytest.raises(ConnectionClosed) as closed:
            receive(socket)
    assert closed.value.rcvd.code == 4403
