import pytest
from django.core import signals

from canfield_site.server.handler import work_of
from tests.in_process import connection, run


@pytest.mark.parametrize(
    ("method", "path", "work"),
    [
        ("POST", "/api/v1/games/x/moves", "moves"),
        ("GET", "/api/v1/me/export", "exports"),
        ("POST", "/api/v1/races/quick", "matching"),
        ("POST", "/api/v1/games", "writes"),
        ("GET", "/api/v1/games/x", "reads"),
        ("HEAD", "/", "reads"),
        ("POST", "/not/a/route/moves", "writes"),
    ],
)
def test_a_view_says_which_threads_run_it(method, path, work):
    assert work_of(method, path) == work


@pytest.mark.parametrize("path", ["/api/v1/levels", "/api/v1/me/export", "/nowhere"])
def test_djangos_request_signals_are_sent_once_each(transactional_db, path):
    sent = []

    def note(signal, **details):
        sent.append(signal)

    async def fetch():
        app = connection("http", path, method="GET")
        await app.send_input({"type": "http.request"})
        await app.wait(30)

    both = [signals.request_started, signals.request_finished]
    for signal in both:
        signal.connect(note)  # weakly, so only for this test
    run(fetch())
    assert sent == both
