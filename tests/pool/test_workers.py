import os
import signal
from concurrent.futures import ThreadPoolExecutor, as_completed

import psutil
import pytest

from games.pool import dealer, workers
from games.web.errors import Busy
from tests.api import winning_moves
from tests.server import wait_until


@pytest.fixture
def pool(solver):
    own = workers.Pool(1)
    own.start()
    assert own.ready.wait(120)
    yield own
    own.stop()


def test_a_crashed_worker_is_replaced(pool):
    first = pool.run("os:getpid")
    with pytest.raises(Busy):
        pool.run("os:_exit", 1)
    second = pool.run("os:getpid", urgent=True)
    os.kill(second, signal.SIGKILL)  # while idle, this time
    wait_until(lambda: second not in [process.pid for process in list(pool.processes)])
    assert pool.run("os:getpid", urgent=True) not in (first, second)


def test_a_job_that_raises_leaves_its_worker_alive(solver):
    worker = solver.run("os:getpid")
    with pytest.raises(workers.JobFailed, match="ZeroDivisionError"):
        solver.run("operator:truediv", 1, 0)
    assert solver.run("os:getpid") == worker


def test_a_saturated_pool_refuses_extra_jobs_and_keeps_urgent_ones(pool, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "PATIENCE", 60)
    gate = tmp_path / "gate"
    os.mkfifo(gate)  # reading it blocks the worker until the test opens the other end
    room = 1 + workers.WAITING_ROOM
    with ThreadPoolExecutor(room + 4) as threads:
        blocked = threads.submit(pool.run, "pathlib:Path.read_text", gate)
        with gate.open("w"):
            jobs = [threads.submit(pool.run, "os:getpid") for _ in range(room + 1)]
            finished = as_completed(jobs)
            assert [type(next(finished).exception()) for _ in range(2)] == [Busy, Busy]
            urgent = threads.submit(pool.run, "os:getpid", urgent=True)
        assert blocked.result() == ""
        assert [job.result() for job in finished] == [urgent.result()] * (room - 1)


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
    monkeypatch.setattr(dealer, "STOCK", 3)
    while dealer.restock():
        pass
    monkeypatch.setattr(dealer, "quick_win", None)
    seeds = [dealer.winnable_seed(3) for _ in range(3)]
    assert len(set(seeds)) == 3
    assert all(winning_moves(seed, 3) for seed in seeds)
