"""However many follow a game, a board or a race, they share one reading of it."""

import asyncio
import threading

import pytest
from django.db.backends.utils import CursorWrapper
from django.utils import timezone

from games.core.live import audience
from games.models import DailyDeal
from tests.api import Player, ok
from tests.in_process import Socket, run
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)
VIEWERS = 30


@pytest.fixture
def socket_queries(transactional_db, monkeypatch):
    queries, execute = [], CursorWrapper.execute

    def counted(cursor, sql, params=None):
        if threading.current_thread().name.startswith("sockets"):
            queries.append(sql)
        return execute(cursor, sql, params)

    monkeypatch.setattr(CursorWrapper, "execute", counted)
    return queries


def follow(path, viewers, queries, change, shows_it):
    """What each viewer is sent after the change, and how many queries that and a ping from each took."""

    async def scene():
        sockets = [await Socket().open(path, viewer) for viewer in viewers]
        await asyncio.gather(*(socket.receive() for socket in sockets))
        queries.clear()
        change()
        heard = await asyncio.gather(*(socket.receive(shows_it) for socket in sockets))
        await asyncio.gather(*(socket.ping() for socket in sockets))
        made = len(queries)
        await asyncio.gather(*(socket.close() for socket in sockets))
        return heard, made

    heard, made = run(scene())
    assert not audience._open
    return heard, made


@pytest.mark.slow
def test_a_board_is_read_once_for_all_and_each_viewer_sees_their_own_row(socket_queries):
    today = timezone.now().date()
    DailyDeal.objects.create(date=today, seed=SEED, draw=DRAW)
    viewers = [Player() for _ in range(VIEWERS)]
    for number, viewer in enumerate(viewers):
        ok(viewer.patch("/me", name=f"Viewer {number}"))
        viewer.play(viewer.start(daily=str(today)), WIN[: 20 + number])
    winner = Player()
    game = winner.start(daily=str(today))
    heard, queries = follow(
        f"/ws/daily/{today}",
        [*viewers, None],
        socket_queries,
        lambda: winner.play(game, WIN),
        lambda message: message["board"]["winners"],
    )
    assert queries == 3
    assert [message["board"] for message in heard] == [
        ok(viewer.get(f"/daily/{today}/board")) for viewer in (*viewers, Player())
    ]


def test_spectators_of_a_race_cost_no_queries_of_their_own(socket_queries):
    race, viewers = ok(Player().post("/races")), [Player() for _ in range(VIEWERS)]
    for viewer in viewers:
        ok(viewer.patch("/me"))
    _heard, queries = follow(
        f"/ws/races/{race['id']}",
        viewers,
        socket_queries,
        lambda: ok(Player().post(f"/races/{race['id']}/join")),
        lambda message: len(message["race"]["seats"]) == 2,
    )
    assert queries <= 4  # the pings read the race again if a second has passed


def test_every_watcher_of_a_game_gets_its_last_move_with_no_query(socket_queries):
    player, watchers = Player(), [Player() for _ in range(VIEWERS)]
    game = player.start(seed=SEED, draw=DRAW)
    link = player.link("watch", game)
    for watcher in watchers:
        watcher.redeem(link)

    async def scene():
        sockets = [await Socket().open(f"/ws/games/{game['id']}", watcher) for watcher in watchers]
        socket_queries.clear()
        moved = player.play(player.play(game, "s"), "s")
        await asyncio.gather(*(each.receive(lambda message: message["game"] == moved) for each in sockets))
        assert socket_queries == []
        await asyncio.gather(*(socket.close() for socket in sockets))

    run(scene())


def test_a_ping_brings_a_race_up_to_date_after_a_lost_push(socket_queries, monkeypatch):
    race = ok(Player().post("/races"))

    async def scene():
        socket = await Socket().open(f"/ws/races/{race['id']}")
        await socket.receive()
        monkeypatch.setattr(audience.push, "send", lambda *event: None)
        joined = ok(Player().post(f"/races/{race['id']}/join"))
        async with asyncio.timeout(30):
            while (await socket.ping())["revision"] != joined["revision"]:
                await asyncio.sleep(0.1)
        await socket.close()

    run(scene())


def test_a_player_gets_every_move_however_many_watchers_came_first(socket_queries):
    player, watcher = Player(), Player()
    game = player.start(seed=SEED, draw=DRAW)
    watcher.redeem(player.link("watch", game))

    async def scene():
        sockets = [
            await Socket().open(f"/ws/games/{game['id']}", each) for each in [*[watcher] * VIEWERS, player]
        ]
        await sockets[-1].receive()
        moved = game
        for _ in range(10):
            moved = player.play(moved, "s")
        assert [(await sockets[-1].receive())["game"]["version"] for _ in range(10)] == list(range(1, 11))
        await asyncio.gather(*(socket.close() for socket in sockets))

    run(scene())


def test_an_unexpected_error_closes_the_sockets_and_the_next_ones_work(socket_queries):
    player = Player()
    game = player.start(seed=SEED, draw=DRAW)

    async def scene():
        first = await Socket().open(f"/ws/games/{game['id']}", player)
        await first.receive()
        audience.push.send("game", game["id"], {"type": "snapshot"})  # with none of a snapshot's fields
        assert (await first.app.receive_output(30))["code"] == 4503
        second = await Socket().open(f"/ws/games/{game['id']}", player)
        await first.close()
        moved = player.play(game, "s")
        await second.receive(lambda message: message["game"] == moved)
        await second.close()

    run(scene())


def test_no_snapshot_overtakes_the_end_of_a_watchers_access(socket_queries):
    today, owner, watcher = timezone.now().date(), Player(), Player()
    DailyDeal.objects.create(date=today, seed=SEED, draw=DRAW)
    game = owner.start(daily=str(today))
    watcher.redeem(owner.link("watch", game))

    async def scene():
        socket = await Socket().open(f"/ws/games/{game['id']}", watcher)
        await socket.receive()
        # These block the event loop, so both pushes are waiting when it runs again.
        watcher.start(daily=str(today))
        owner.resign(game)
        assert (await socket.app.receive_output(30)).get("code") == 4403

    run(scene())
