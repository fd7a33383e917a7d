"""Requests that lock the same rows from different ends, on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from functools import partial

import psycopg

from tests.api import RemotePlayer, at_once, ok, receive
from tests.reference import golden
from tests.server import Server, wait_until
from tests.services import postgres_for

ROUNDS = 12
WAITING_FOR_US = "SELECT FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"


def finished_races(server):
    rooms = [[RemotePlayer(server) for _ in range(5)] for _ in range(ROUNDS)]
    paths = [f"/races/{ok(host.post('/races'))['id']}" for host, *_guests in rooms]
    for players, path in zip(rooms, paths, strict=True):
        for guest in players[1:]:
            ok(guest.post(f"{path}/join"))
        ok(players[0].post(f"{path}/start"))
    for players, path in zip(rooms, paths, strict=True):
        with RemotePlayer(server).socket(f"/ws{path}") as socket:
            receive(socket, lambda message: message["race"]["status"] == "running")
        for player in players:
            player.resign({"id": ok(player.get(path))["game"]})
    return zip(rooms, paths, strict=True)


def test_rematches_meet_a_deletion_or_a_merge_with_no_deadlock(tmp_path):
    url = postgres_for(tmp_path)
    with Server(tmp_path, DATABASE_URL=url) as server:
        for number, ((*staying, leaving), path) in enumerate(finished_races(server)):
            merging, token = number % 3 == 2, RemotePlayer(server).link("player")["token"]
            leave = (
                partial(leaving.post, "/links/redeem", token=token)
                if merging
                else partial(leaving.delete, "/me")
            )
            left, *rematches = at_once(
                [leave, *(partial(player.post, f"{path}/rematch") for player in staying)]
            )
            assert left.is_success
            [lobby] = {ok(answer)["id"] for answer in rematches}
            seats = ok(leaving.get(f"/races/{lobby}"))["seats"]
            assert (len(seats), sum(seat["you"] for seat in seats)) == (4 + merging, merging)
    with psycopg.connect(url) as database:
        query = "SELECT deadlocks FROM pg_stat_database WHERE datname = current_database()"
        assert database.execute(query).fetchone() == (0,)


def test_a_game_that_is_dealt_during_a_merge_is_kept(tmp_path):
    with Server(tmp_path, DATABASE_URL=postgres_for(tmp_path)) as server:
        for _ in range(ROUNDS):
            joining, token = RemotePlayer(server), RemotePlayer(server).link("player")["token"]
            joining.start(seed="first")
            dealers = [RemotePlayer(server, joining.cookie) for _ in range(2)]
            redeemed, *dealt = at_once(
                [
                    partial(joining.post, "/links/redeem", token=token),
                    *(lambda dealer=dealer: [dealer.start(seed="a") for _ in range(8)] for dealer in dealers),
                ]
            )
            ok(redeemed)
            kept = {game["id"] for game in ok(joining.get("/games"))["results"]}
            assert kept > {game["id"] for games in dealt for game in games}


def test_a_result_is_taken_off_the_board_while_its_player_moves(tmp_path):
    """A move locks the game and then its row on the board. This holds the first lock, and asks for the second."""
    url, (seed, draw, _moves) = postgres_for(tmp_path), golden("a win", 3)
    with Server(tmp_path, DATABASE_URL=url) as server, psycopg.connect(url, autocommit=True) as database:
        day, player = datetime.now(UTC).date(), RemotePlayer(server)
        deal = "INSERT INTO games_dailydeal VALUES (%s, %s, %s) ON CONFLICT DO NOTHING"
        database.execute(deal, (day, seed, draw))
        player.start(daily=str(day))
        remove = "from games.features.moderation.actions import *; set_removed(Attempt.objects.get(), True)"
        for take_off in (
            lambda: player.patch("/me", bot=True).is_success,
            lambda: server.command("shell", "--command", remove).returncode == 0,
        ):
            with ThreadPoolExecutor() as thread, database.transaction():
                database.execute("SELECT FROM games_game FOR NO KEY UPDATE")
                done = thread.submit(take_off)
                wait_until(lambda: database.execute(WAITING_FOR_US).rowcount, 60)
                database.execute("SELECT FROM games_attempt FOR NO KEY UPDATE NOWAIT")
            assert done.result()
