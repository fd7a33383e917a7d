import gc
from datetime import UTC, date, datetime

import pytest
from hypothesis import HealthCheck, settings

from tests.api import Player
from tests.reference import golden
from tests.server import ROOT, Server

SLOW_FOLDERS = [ROOT / "tests" / name for name in ("browser", "canfield_site", "faults", "install")]
SERVERS, DATABASES = {"server", "own_server"}, {"db", "transactional_db"}

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def player(db):
    return Player()


@pytest.fixture
def friend(db):
    return Player()


@pytest.fixture
def tuesday(db, time_machine):
    """Noon on 5 January 2027, with a known deal stored for it and for the days around it."""
    from games.features.daily.models import DailyDeal

    time_machine.move_to(datetime(2027, 1, 5, 12, tzinfo=UTC))
    seed, draw, _moves = golden("a win", 3)
    DailyDeal.objects.bulk_create(
        DailyDeal(date=date(2027, 1, day), seed=seed, draw=draw) for day in range(1, 20)
    )
    return "2027-01-05"


@pytest.fixture(scope="session")
def solver():
    """The pool of this process, warm."""
    from games.core.solving.pool import pool

    pool.start()
    assert pool.ready.wait(180)
    return pool


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server that many tests share. Call `wait_for_solver` before a hint or a daily."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """A server that is not started yet, for a test that restarts it or sets its clock."""
    private = Server(tmp_path / "data")
    yield private
    private.stop()


def pytest_ignore_collect(collection_path, config):
    """A quick run need not even import these."""
    return (config.option.markexpr == "not slow" and collection_path in SLOW_FOLDERS) or None


def pytest_collection_modifyitems(items):
    """Marks tests by what they use, so that a new one needs no mark to land in the right runs of `scripts/test`."""
    for item in items:
        uses = set(item.fixturenames)
        if uses & SERVERS or any(map(item.path.is_relative_to, SLOW_FOLDERS)):
            item.add_marker(pytest.mark.slow)
        uses_database = uses & (SERVERS | DATABASES) or item.get_closest_marker("django_db")
        if uses_database and "browser" not in uses and not item.get_closest_marker("sqlite_only"):
            item.add_marker(pytest.mark.both_databases)
    items.sort(key=lambda item: not item.get_closest_marker("first"))


def pytest_collection_finish():
    """What is loaded by now stays to the end, so the garbage collector need not look through it again."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped:
        report.outcome, report.longrepr = "failed", f"No test may be skipped: {report.longrepr}"
    return report
