"""No player or address can make another wait. The clock and the CPU time are made up, so nothing here is timed."""

import asyncio
import json
import threading
from types import SimpleNamespace

import pytest

from games.core.play.api import games as views
from games.core.players import fair_share
from games.core.players.fair_share import Sender
from games.features.operations import database_health
from games.web.api import docs
from games.web.broadcast import push
from games.web.db.threads import GROUPS, slot_released
from games.web.limits import allowances
from games.web.limits.allowances import Allowances, Rate
from tests.api import COOKIE, Player, ok
from tests.in_process import Socket, connection, run


@pytest.fixture(autouse=True)
def clock(settings, monkeypatch):
    """`rests` lists the pauses that were imposed."""
    clock = SimpleNamespace(now=1000.0, cpu=0.0, rests=[])

    async def rest(seconds):
        clock.rests.append(seconds)
        clock.now += seconds

    settings.RATE_LIMITS = True
    monkeypatch.setattr(allowances, "monotonic", lambda: clock.now)
    monkeypatch.setattr(allowances, "sleep", rest)
    monkeypatch.setattr(fair_share, "thread_time", lambda: clock.cpu)
    monkeypatch.setattr(fair_share, "_owners", {key(number): number for number in range(1, 50)})
    for name in ("PLAYERS", "ADDRESSES"):
        monkeypatch.setattr(fair_share, name, Allowances(getattr(fair_share, name).terms))
    return clock


def key(number):
    return f"{number:032}"


def sender(player, address="192.0.2.1", path="/"):
    cookie = f"{COOKIE}={key(player)}".encode()
    return Sender({"headers": [(b"cookie", cookie)], "client": [address, 0], "path": path})


async def spend(clock, who, seconds):
    def work():
        clock.cpu += seconds
        clock.now += seconds

    await who.run(GROUPS["reads"], work)


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.001)


async def get(path, player=None):
    app = connection("http", path, player, method="GET")
    await app.send_input({"type": "http.request"})
    start = await app.receive_output(30)
    return start["status"], dict(start["headers"]), (await app.receive_output(30))["body"]


@pytest.fixture
def slow_log(transactional_db, monkeypatch):
    """Reading a log takes until `release` is set."""
    slow = SimpleNamespace(begun=[], release=threading.Event())
    monkeypatch.setattr(views, "log_json", lambda game: slow.begun.append(1) or slow.release.wait(30))
    yield slow
    slow.release.set()


def test_a_player_has_one_request_running_on_all_their_devices_and_others_pass(slow_log):
    heavy, phone, bystander = Player(), Player(), Player()
    game, own = heavy.start(seed="long"), bystander.start(seed="short")
    phone.redeem(heavy.link("player"))

    async def story():
        for player in (heavy, phone, bystander):
            await get("/api/v1/me", player)
        logs = [get(f"/api/v1/games/{game['id']}/log", device) for device in (heavy, phone) * 8]
        flood = asyncio.gather(*logs)
        await until(lambda: slow_log.begun and any(each.in_flight == 16 for each in waiting()))
        assert (await get(f"/api/v1/games/{own['id']}", bystander))[0] == 200
        assert len(slow_log.begun) == 1
        slow_log.release.set()
        assert [status for status, _headers, _body in await flood] == [200] * 16

    def waiting():
        return fair_share.PLAYERS._recent.values()

    run(story())


def test_a_request_that_waits_too_long_for_its_senders_others_is_refused(slow_log, monkeypatch):
    heavy = Player()
    game = heavy.start(seed="long")

    async def story():
        await get("/api/v1/me", heavy)
        first = asyncio.ensure_future(get(f"/api/v1/games/{game['id']}/log", heavy))
        await until(lambda: slow_log.begun)
        with monkeypatch.context() as patch:
            patch.setattr(fair_share, "LONGEST_WAIT_SECONDS", 0)
            status, headers, body = await get("/api/v1/me", heavy)
            assert (status, json.loads(body)["error"]["code"]) == (429, "rate_limited")
            assert headers[b"Retry-After"]
            status, _headers, page = await get("/daily", heavy)
            assert status == 429
            assert b"Too many requests at once" in page
        slow_log.release.set()
        assert (await first)[0] == (await get("/api/v1/me", heavy))[0] == 200

    run(story())


@pytest.mark.parametrize(("players", "at_once"), [(range(1, 9), 3), (range(100, 108), 1)])
def test_more_cookies_do_not_take_every_thread(players, at_once):
    """The second set of cookies is made up, so they count as one visitor."""
    begun, release = [], threading.Event()

    def work():
        begun.append(1)
        release.wait(30)

    async def story():
        flood = asyncio.gather(*(sender(player).run(GROUPS["reads"], work) for player in players))
        await until(lambda: len(begun) >= at_once)
        assert await sender(20, "192.0.2.2").run(GROUPS["reads"], lambda: len(begun)) == at_once
        release.set()
        await flood

    run(story())
    assert len(begun) == 8


@pytest.mark.parametrize("player", [1, 100])
def test_files_hold_up_no_move_or_first_deal_and_outwait_other_requests(player, monkeypatch):
    """Player 100 is not known, like a whole classroom on its first visit."""
    begun, release = threading.Event(), threading.Event()

    def send_file():
        begun.set()
        return release.wait(30)

    async def story():
        asking = (sender(player, path="/static/x.js").run(GROUPS["reads"], send_file) for _ in range(40))
        files = asyncio.gather(*asking)
        await until(begun.is_set)
        await sender(player).run(GROUPS["writes"], release.set, timeout=30)
        assert all(await files)

    monkeypatch.setattr(fair_share, "LONGEST_WAIT_SECONDS", 0)
    run(story())


def test_waiting_for_the_solver_does_not_hold_up_the_players_moves(transactional_db):
    answered = threading.Event()

    def hint():
        with slot_released():
            return answered.wait(30)

    async def story():
        asking = asyncio.ensure_future(sender(1).run(GROUPS["writes"], hint))
        await asyncio.sleep(0)
        await sender(1).run(GROUPS["moves"], answered.set)
        assert await asking

    run(story())


def test_a_probe_that_waits_for_redis_does_not_hold_up_the_probe_of_the_database(
    transactional_db, monkeypatch
):
    asked, answered = threading.Event(), threading.Event()
    monkeypatch.setattr(push, "works", lambda timeout: asked.set() or answered.wait(30))
    monkeypatch.setattr(database_health.database, "fault", lambda: None)

    async def story():
        whole = asyncio.ensure_future(get("/healthz"))
        await until(asked.is_set)
        assert await sender(100, None, "/healthz").run(GROUPS["reads"], lambda: not whole.done(), timeout=1)
        answered.set()
        assert (await whole)[0] == 200

    run(story())


@pytest.mark.parametrize("work", ["reads", "writes"])
def test_waiting_for_the_solver_does_not_use_up_the_threads(transactional_db, work):
    answered = threading.Event()

    def par():
        with slot_released():
            return answered.wait(30)

    async def story():
        asking = asyncio.gather(*(GROUPS[work].run(par) for _ in range(8)))
        await asyncio.sleep(0)
        await GROUPS[work].run(answered.set)
        assert all(await asking)

    run(story())


@pytest.mark.parametrize(("players", "share"), [([1], 1 / 5), (range(1, 21), 1 / 3)])
def test_beside_another_player_a_heavy_user_gets_only_a_share_of_the_time(clock, players, share):
    async def story():
        for turn in range(400):
            await spend(clock, sender(30, "192.0.2.2"), 0)
            await spend(clock, sender(players[turn % len(players)]), 0.1)

    run(story())
    assert clock.cpu / (clock.now - 1000) == pytest.approx(share, abs=0.02)


def test_nobody_rests_for_a_monitor_or_for_a_player_who_has_left(clock):
    async def story():
        await spend(clock, sender(30, "192.0.2.2"), 0)
        clock.now += allowances.COMPANY_SECONDS
        for _ in range(50):
            await spend(clock, sender(100, "127.0.0.1", "/healthz"), 0)
            await spend(clock, sender(1), 0.1)

    run(story())
    assert clock.rests == []


def test_a_classroom_never_rests(clock):
    async def story():
        for _second in range(10):
            await spend(clock, sender(40, "192.0.2.2"), 0)
            for pupil in range(1, 36):
                await spend(clock, sender(pupil), 0.004)
            clock.now += 1 - 35 * 0.004

    run(story())
    assert clock.rests == []


def test_allowances_that_are_not_in_use_are_forgotten(clock):
    async def story():
        for player in range(1, 40):
            await spend(clock, sender(player), 0)
            clock.now += allowances.FORGET_SECONDS / 2

    run(story())
    assert len(fair_share.PLAYERS._recent) <= 3


def test_a_flood_of_pings_over_many_sockets_closes_them(transactional_db):
    fair_share.PLAYERS.terms = fair_share.PLAYERS.terms._replace(messages=Rate(per_second=1, burst=4.5))
    player = Player()
    path = f"/ws/games/{player.start(seed='pings')['id']}"

    async def story():
        first, second = await Socket().open(path, player), await Socket().open(path, player)
        await second.receive()
        for _ in range(5):
            await first.ping()
        await second.app.send_input({"type": "websocket.receive", "text": '{"type": "ping"}'})
        assert await second.app.receive_output(30) == {"type": "websocket.close", "code": 4429}
        await first.close()

    run(story())


def test_the_schema_is_worked_out_once(player, monkeypatch):
    schema = ok(player.get("/schema"))
    monkeypatch.setattr(docs, "SchemaGenerator", None)
    assert ok(player.send("GET", "/schema", accept_language="de")) == schema
