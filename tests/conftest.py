from datetime import UTC, date, datetime

import pytest
from hypothesis import HealthCheck, settings

from tests.api import Player
from tests.reference import golden
from tests.server import ROOT, Server

SLOW_FOLDERS = [ROOT / "tests" / name for name in ("browser", "canfield_site", "faults", "install")]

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


def pytest_collection_modifyitems(items):
    """`scripts/test --quick` leaves out what starts a server or a browser, and what is marked `slow` by hand."""
    for item in items:
        if any(map(item.path.is_relative_to, SLOW_FOLDERS)) or {"server", "own_server"} & set(
            item.fixturenames
        ):
            item.add_marker(pytest.mark.slow)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped:
        report.outcome, report.longrepr = "failed", f"No test may be skipped: {report.longrepr}"
    return report
