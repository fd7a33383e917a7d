"""The queue for a quick match, on two processes and across a crash."""

import signal
from collections import Counter
from functools import partial

from tests.api import RemotePlayer, at_once, ok, receive
from tests.server import Server
from tests.services import Redis, wait_until


def ask(player):
    return ok(player.post("/races/quick", kind="race"))


def test_two_processes_seat_everyone_once_and_together(tmp_path):
    with Redis() as redis, Server(tmp_path, "--workers", "2", REDIS_URL=redis.url) as server:
        players = [RemotePlayer(server) for _ in range(14)]
        for player in players:
            ok(player.patch("/me"))
        tabs = [RemotePlayer(server, player.cookie) for player in players]
        races = [race["id"] for race in at_once(partial(ask, each) for each in (*players, *tabs))]
        assert races[:14] == races[14:]
        seats = {race: len(ok(players[0].get(f"/races/{race}"))["seats"]) for race in set(races)}
        assert seats == Counter(races[:14])
        assert sorted(seats.values()) == [6, 8]


def test_a_closed_page_is_passed_over_and_the_queue_outlives_a_crash(own_server):
    own_server.start()
    gone, first, second = (RemotePlayer(own_server) for _ in range(3))
    left = ask(gone)
    with gone.socket(f"/ws/races/{left['id']}") as socket:
        receive(socket, lambda push: push["race"]["seats"][0]["online"])
    wait_until(lambda: not ok(first.get(f"/races/{left['id']}"))["seats"][0]["online"])
    race = ask(first)
    assert ask(second)["id"] == race["id"] != left["id"]
    own_server.stop(signal.SIGKILL)
    own_server.start()
    wait_until(lambda: ok(first.get(f"/races/{race['id']}"))["status"] != "waiting")
    assert [seat["you"] for seat in ok(second.get(f"/races/{race['id']}"))["seats"]] == [False, True]
