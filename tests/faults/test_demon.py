"""Racing Demon on real servers: many hands on the same piles, and processes that die."""

import json
import signal
from collections import Counter
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import pairwise
from random import Random

import pytest

from games.bots.demon.computer import STRENGTHS
from tests.api import RemotePlayer, at_once, ok, receive, refusal
from tests.features.races.demon.matches import (
    assert_no_card_lost,
    assert_replays,
    counting_down,
    do,
    eager_move,
    look,
    own_table,
    send,
)
from tests.server import Server
from tests.services import Redis, postgres_for, wait_until


def dealt(player, race):
    return wait_until(lambda: (seen := look(player, race))["round"] and seen)


def fight(player, race, luck):
    """Move as fast as the server answers, and send some moves twice. Return those that stood, and the refusals."""
    player.client.headers["Connection"] = "close"  # so that both workers serve this player
    race, stood, refused = dealt(player, race), [], Counter()
    while race["status"] != "finished":
        move = eager_move(own_table(race), luck)
        answer = send(player, race, move)
        if answer.status_code == 200:
            stood.append(move)
            race = ok(send(player, race, move) if luck.random() < 0.1 else answer)
        else:
            refused[refusal(answer)] += 1
            race = answer.json()["race"]
    return stood, refused


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_six_players_fight_for_the_same_piles_on_two_workers(tmp_path, database):
    env = {
        "DATABASE_URL": postgres_for(tmp_path) if database == "postgres" else "",
        "CANFIELD_RATE_LIMITS": "on",
    }
    with Redis() as redis, Server(tmp_path, "--workers", "2", REDIS_URL=redis.url, **env) as server:
        players = [RemotePlayer(server) for _ in range(6)]
        race = counting_down(*players, rounds=1, draw=1)
        with players[0].socket(f"/ws/races/{race['id']}", max_queue=None) as socket:
            results = at_once(partial(fight, each, race, Random(seat)) for seat, each in enumerate(players))
            pushes = []
            receive(socket, lambda push: pushes.append(push["race"]) or push["race"]["status"] == "finished")
        race = look(players[0], race)
        [entries] = assert_replays(players[0], race)["rounds"]
    for seat, (stood, _refused) in enumerate(results):
        assert [entry["move"] for entry in entries if entry["seat"] == seat] == stood
    refused = sum((refused for _stood, refused in results), Counter())
    assert refused.keys() - {(409, "round_over")} == {(409, "too_late")}
    assert race["seed"] not in json.dumps(pushes[:-1])
    assert len(pushes) > len(entries) / 2
    for push in filter(lambda push: push["round"], pushes):
        assert_no_card_lost(push["round"], race["seed"])


def test_another_process_takes_over_the_clock_and_downtime_is_not_the_quiet_minute(own_server):
    def computer_moves(player):
        return look(player, race)["round"]["tables"][1]["version"]

    def wait_for_computer(player):
        before = computer_moves(player)
        wait_until(lambda: computer_moves(player) >= before + 2)

    with Server(own_server.data_dir) as first:
        player = RemotePlayer(first)
        race = dealt(player, counting_down(player, computer="expert"))
        wait_for_computer(player)
        own_server.start()
        quiet = counting_down(player, RemotePlayer(first))
        quiet = ok(send(player, dealt(player, quiet), "s"))
        first.stop(signal.SIGKILL)
    player = RemotePlayer(own_server, player.cookie)
    wait_for_computer(player)

    own_server.stop(signal.SIGKILL)
    own_server.start(now=datetime.now(UTC) + timedelta(hours=1))
    wait_for_computer(player)
    quiet = ok(send(player, quiet, "s"))
    assert (quiet["round"]["number"], own_table(quiet)["version"]) == (1, 2)
    left = datetime.fromisoformat(quiet["round"]["quiet_until"]) - datetime.fromisoformat(quiet["now"])
    assert timedelta(0) < left < timedelta(seconds=60)
    for entries in assert_replays(player, ok(do(player, race, "leave")))["rounds"]:
        assert all(b["ms"] - a["ms"] >= STRENGTHS["expert"].turn_ms * 0.6 for a, b in pairwise(entries))
