"""Real pools, on copies of the cache that lack or spoil one small function."""

import os
import pickle
import shutil
import threading
from collections import defaultdict, deque
from contextlib import contextmanager

import pytest

from games.core.solving import graded_deals, jobs
from games.rules.deal import deal
from games.rules.moves import play_all
from games.rules.rule_sets import RULE_SETS
from games.solver.cache import NotCompiled, cache, folder
from games.solver.compiled import cache_folder
from games.solver.greedy import quick_win
from games.solver.par import shortest
from games.solver.steps import run_to_end
from games.web.errors import Busy
from games.web.pool import children, workers
from tests.server import ROOT
from tests.web.pool.unwarmed import triple

pytestmark = pytest.mark.slow

HINT = (jobs.decide, deal("c1", 3), 30)
PAR = (shortest.warm_up,)


@contextmanager
def refused(message):
    with pytest.raises(Busy) as refusal:
        yield
    assert refusal.value.message == message


@pytest.fixture
def entry(solver, tmp_path, monkeypatch):
    """The file of a function that only par needs."""
    for package in ("bots", "fair", "solver/par", "solver", "variants"):
        name = cache_folder(ROOT / "games" / package)
        shutil.copytree(folder() / name, tmp_path / "cache" / name)
    monkeypatch.setenv("CANFIELD_CACHE_DIR", str(tmp_path / "cache"))
    return max(folder().glob("*/spell-*.bin"), key=lambda path: path.stat().st_mtime)


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setattr(workers, "RESTART_SECONDS", 0)
    own = workers.Pool(1, jobs.warm_up)
    yield own
    own.stop()


def test_hints_work_while_a_damaged_file_is_rebuilt_by_a_process_that_then_ends(
    entry, pool, monkeypatch, caplog
):
    entry.write_bytes(entry.read_bytes()[:1000])
    may_compile, compile_now = threading.Event(), pool._compile
    monkeypatch.setattr(pool, "_compile", lambda wanted: may_compile.wait() and compile_now(wanted))
    pool.start()
    assert pool.running.wait(120)
    worker = pool.run(os.getpid)
    assert pool.run(*HINT).verdict == "winnable"
    with refused(workers.WARMING_UP):
        pool.run(*PAR)
    assert not pool.ready.is_set()

    may_compile.set()
    assert pool.ready.wait(120)
    pool.run(*PAR)
    assert [process.pid for process in pool.children.processes] == [worker]
    assert f"damaged at {entry}" in caplog.text
    assert cache.load(str(entry.relative_to(folder())))


def test_the_coach_works_though_the_cache_cannot_be_written(entry, pool, caplog):
    entry.unlink()
    entry.mkdir()  # a file mode would not stop root
    pool.start()
    assert pool.ready.wait(120)
    pool.run(*PAR)
    assert "cannot be written" in caplog.text

    with refused(workers.CRASHED):
        pool.run(os._exit, 1)
    assert pool.running.wait(120)
    pool.run(*PAR)  # the next worker needs no second compile


def test_a_job_that_no_warm_up_covers_is_compiled_when_first_asked(entry, pool):
    pool.start()
    assert pool.ready.wait(120)
    with refused(workers.WARMING_UP):
        pool.run(triple, 14)
    assert pool.ready.wait(120)
    assert pool.run(triple, 14) == 42


class Crash:
    def __reduce__(self):
        return os._exit, (70,)


def test_a_cache_that_crashes_its_reader_is_rebuilt(entry, pool, monkeypatch, caplog):
    name = str(entry.relative_to(folder()))
    # With all else in memory, only this one function is compiled again.
    others = {str(path.relative_to(folder())) for path in folder().glob("*/*.bin")} - {name}
    pool._code = children.Code({other: code for other in others if (code := cache.load(other))})
    cache.save(name, poison := pickle.dumps(Crash()))
    pool.start()
    assert pool.ready.wait(120)
    pool.run(*PAR)
    assert "cache may be what crashed it" in caplog.text
    assert cache.load(name) not in (None, poison)


def test_until_the_solver_is_compiled_a_hint_is_a_real_win_or_none(monkeypatch):
    def not_compiled(table, seconds):
        raise NotCompiled

    monkeypatch.setattr("games.variants.solve.solve_in_steps", not_compiled)
    tables = [deal(f"c{number}", 1) for number in (1, 4)]
    assert not all(map(quick_win, tables))
    for table in tables:
        assert play_all(table, run_to_end(jobs.decide(table, 1)).moves).won
    for table in (deal("c0", 3), deal("c1", 1, RULE_SETS["relaxed"])):
        with pytest.raises(NotCompiled):
            run_to_end(jobs.decide(table, 1))


def test_the_first_thing_compiled_is_all_that_the_daily_and_a_hint_need(entry, pool, monkeypatch):
    for path in folder().glob("*/*"):
        if not path.name.startswith("play_out"):
            path.unlink()
    monkeypatch.setattr(pool, "_compile", lambda wanted: None)
    pool.start()
    assert pool.running.wait(120)
    seed = pool.run(jobs.daily_seed, b"key", 3, 0.5, 0.1, urgent=True)
    for table in (deal(seed, 3), deal("c1", 3)):
        assert play_all(table, pool.run(jobs.decide, table, 3).moves).won


def test_a_deal_of_a_difficulty_needs_nothing_compiled(solver, pool, monkeypatch, tmp_path):
    wanted = solver.run(jobs.graded_among, [f"c{number}" for number in range(100)], 2, "medium", 1)
    monkeypatch.setenv("CANFIELD_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(pool, "_compile", lambda wanted: None)
    monkeypatch.setattr(workers, "WARM_UP_TIMEOUT", 0)
    monkeypatch.setattr(graded_deals, "pool", pool)
    monkeypatch.setattr(graded_deals, "_batch", lambda: ["c0", *wanted])
    monkeypatch.setattr(graded_deals, "_seeds", defaultdict(deque))
    assert [graded_deals.graded_seed(2, "medium")] == wanted
    assert not pool.ready.is_set()
