import operator
import os
import secrets
import signal
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import psutil
import pytest

from games.core.solving import jobs, ready_deals
from games.web.errors import Busy, RateLimited
from games.web.limits.rates import Requester
from games.web.pool import admission, workers
from games.web.pool.scheduler import JobFailed
from tests.api import RemotePlayer, ok, winning_moves
from tests.server import wait_until

pytestmark = [pytest.mark.slow, pytest.mark.sqlite_only]


@pytest.fixture
def pool(solver):
    own = workers.Pool(1, jobs.warm_up)
    own.start()
    assert own.ready.wait(120)
    yield own
    own.stop()


def worker_id(pool):
    [process] = pool.children.processes
    return process.pid


def test_a_crashed_worker_is_replaced(pool):
    first = worker_id(pool)
    with pytest.raises(Busy):
        pool.run(os._exit, 1)
    assert pool.ready.wait(120)
    second = worker_id(pool)
    os.kill(second, signal.SIGKILL)  # while idle, this time
    wait_until(lambda: not pool.ready.is_set())
    assert pool.ready.wait(120)
    assert pool.run(os.getpid) not in (first, second)


def test_a_job_that_raises_leaves_its_worker_alive(solver):
    before = worker_id(solver)
    with pytest.raises(JobFailed, match="ZeroDivisionError"):
        solver.run(operator.truediv, 1, 0)
    assert solver.run(os.getpid) == before


@contextmanager
def blocked(pool, tmp_path):
    """Threads to ask from, while the worker can do nothing."""
    gate = tmp_path / "gate"
    os.mkfifo(gate)  # reading it blocks the worker until the test closes the other end
    with ThreadPoolExecutor(admission.TOTAL_WAITING + 10) as threads:
        threads.submit(pool.run, Path.read_text, gate)
        with gate.open("w"):
            yield threads


def test_everyone_who_asks_the_same_shares_one_job_even_after_giving_up(pool, tmp_path, monkeypatch):
    ask = partial(pool.run, secrets.token_hex, 16)
    with blocked(pool, tmp_path) as threads:
        monkeypatch.setattr(workers, "TIMEOUT", 0)
        with pytest.raises(Busy):
            ask()
        monkeypatch.setattr(workers, "TIMEOUT", 60)
        answers = [threads.submit(ask, requester=Requester(player, "school")) for player in range(1, 36)]
    assert {answer.result() for answer in answers} == {ask()}


@pytest.mark.parametrize(
    ("requesters", "refusal"),
    [
        ([Requester(1, "home")] * (admission.PER_PLAYER + 2), RateLimited),
        ([Requester(None, "school")] * (admission.PER_ADDRESS + 2), RateLimited),
        ([Requester(player, str(player)) for player in range(1, admission.TOTAL_WAITING + 2)], Busy),
    ],
    ids=["one player", "one address", "everyone"],
)
def test_only_so_many_may_wait_but_a_strangers_daily_always_may(
    pool, tmp_path, monkeypatch, settings, requesters, refusal
):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(workers, "TIMEOUT", 60)
    with blocked(pool, tmp_path) as threads:
        finished = as_completed([threads.submit(pool.run, abs, -7, requester=each) for each in requesters])
        assert [type(next(finished).exception()) for _ in range(2)] == [refusal] * 2
        urgent = threads.submit(pool.run, abs, -8, requester=Requester(None, "elsewhere"), urgent=True)
    assert [job.result() for job in finished] == [7] * (len(requesters) - 2)
    assert urgent.result() == 8


def test_a_caller_with_no_cookie_cannot_take_all_the_places_of_their_address(settings):
    settings.RATE_LIMITS = True
    places, stranger = admission.Admission(), Requester(None, "school")
    with ExitStack() as waiting:
        for job in range(admission.PER_PLAYER):
            waiting.enter_context(places.admit(stranger, str(job), urgent=True))
        with pytest.raises(RateLimited):
            waiting.enter_context(places.admit(stranger, "another", urgent=True))
        waiting.enter_context(places.admit(stranger, "0", urgent=True))
        waiting.enter_context(places.admit(Requester(1, "school"), "a hint", urgent=False))
        settings.RATE_LIMITS = False
        waiting.enter_context(places.admit(stranger, "another", urgent=True))


def test_jobs_that_can_wait_have_their_own_places_and_take_none_from_hints(settings):
    settings.RATE_LIMITS = True
    places, player = admission.Admission(), Requester(1, "school")
    with ExitStack() as waiting:
        for job in range(admission.CAN_WAIT_PER_PLAYER):
            waiting.enter_context(places.admit(player, str(job), urgent=False, can_wait=True))
        with pytest.raises(RateLimited):
            waiting.enter_context(places.admit(player, "another", urgent=False, can_wait=True))
        for other in range(admission.CAN_WAIT_TOTAL - admission.CAN_WAIT_PER_PLAYER):
            waiting.enter_context(
                places.admit(Requester(2 + other, str(other)), "theirs", urgent=False, can_wait=True)
            )
        with pytest.raises(Busy):
            waiting.enter_context(places.admit(Requester(99, "work"), "more", urgent=False, can_wait=True))
        for job in range(admission.PER_PLAYER):
            waiting.enter_context(places.admit(player, f"hint {job}", urgent=False))


def test_one_address_cannot_take_all_the_places_for_analyses(settings):
    settings.RATE_LIMITS = True
    places = admission.Admission()
    with ExitStack() as waiting:
        for player in range(1, 1 + admission.CAN_WAIT_PER_ADDRESS):
            waiting.enter_context(places.admit(Requester(player, "home"), "job", urgent=False, can_wait=True))
        with pytest.raises(RateLimited):
            waiting.enter_context(places.admit(Requester(98, "home"), "job", urgent=False, can_wait=True))
        waiting.enter_context(places.admit(Requester(99, "work"), "job", urgent=False, can_wait=True))


def test_jobs_that_a_player_stopped_waiting_for_still_count_as_theirs(pool, tmp_path, monkeypatch, settings):
    settings.RATE_LIMITS = True
    ask = partial(pool.run, abs, requester=Requester(1, "home"))
    with blocked(pool, tmp_path):
        monkeypatch.setattr(workers, "TIMEOUT", 0)
        for number in range(admission.PER_PLAYER):
            with pytest.raises(Busy):
                ask(number)
        with pytest.raises(RateLimited):
            ask(-7)
        monkeypatch.setattr(workers, "TIMEOUT", 60)
    assert [ask(0), ask(-7)] == [0, 7]


def test_35_hints_on_one_hard_deal_are_all_answered_and_hold_up_no_other_write(server):
    players = [RemotePlayer(server.wait_for_solver() if number == 0 else server) for number in range(35)]
    games = [player.start(seed="survey-1816", draw=3) for player in players]
    with ThreadPoolExecutor(len(players)) as threads:
        hints = [
            threads.submit(p.post, f"/games/{game['id']}/hint")
            for p, game in zip(players, games, strict=True)
        ]
        other = RemotePlayer(server)
        assert ok(other.post(f"/games/{other.start(seed='c2', draw=1)['id']}/hint"))["verdict"] != "unknown"
        assert not any(hint.done() for hint in hints)
    assert {hint.result().status_code for hint in hints} == {200}


def test_numba_and_numpy_load_in_the_workers_and_never_in_the_server(server):
    player = RemotePlayer(server.wait_for_solver())
    game = player.start(seed="c1", draw=3)
    for what in ("hint", "advice", "analysis"):
        ok(player.post(f"/games/{game['id']}/{what}"))
    ok(player.get("/daily"))

    def loaded(process):
        return {
            name for each in process.memory_maps() for name in ("numba", "numpy") if f"/{name}/" in each.path
        }

    process = psutil.Process(server.process.pid)
    assert loaded(process) == set()
    assert {"numba", "numpy"} in map(loaded, process.children())


def test_workers_die_with_a_killed_server(own_server):
    own_server.start().wait_for_solver()
    children = psutil.Process(own_server.process.pid).children(recursive=True)
    assert children
    own_server.stop(signal.SIGKILL)

    def gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(lambda: all(map(gone, children)))


def test_the_stock_deals_each_proven_seed_once(solver, monkeypatch):
    monkeypatch.setattr(ready_deals, "SEEDS_PER_DRAW", 3)
    while ready_deals.top_up():
        pass
    monkeypatch.setattr(ready_deals, "quick_win", None)
    seeds = [ready_deals.winnable_seed(3) for _ in range(3)]
    assert len(set(seeds)) == 3
    assert all(winning_moves(seed, 3) for seed in seeds)
