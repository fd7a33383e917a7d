import pytest
from hypothesis import HealthCheck, settings

from tests.api import Player
from tests.server import Server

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


@pytest.fixture(scope="session")
def solver():
    """The pool of this process, warm."""
    from games.pool.workers import pool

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


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped:
        report.outcome, report.longrepr = "failed", f"No test may be skipped: {report.longrepr}"
    return report
