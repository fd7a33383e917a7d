import pytest
from hypothesis import HealthCheck, settings

from tests.api import Player
from tests.server import Server

SLOW_FOLDERS = ("browser", "faults", "install", "server_process")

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


def pytest_collection_modifyitems(items):
    """`scripts/test --quick` leaves out what starts a server or a browser, and what is marked `slow` by hand."""
    for item in items:
        if item.path.parent.name in SLOW_FOLDERS or {"server", "own_server"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped:
        report.outcome, report.longrepr = "failed", f"No test may be skipped: {report.longrepr}"
    return report
