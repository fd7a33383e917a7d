"""The export, through a real server."""

import socket
import sqlite3
from contextlib import closing
from http.client import HTTPResponse, IncompleteRead

import psutil
import pytest

from tests.api import COOKIE, RemotePlayer, ok, refusal
from tests.server import Server
from tests.services import wait_until

GAMES = 1500  # of 500 log entries each, which is about 15 MB of JSON


@pytest.fixture(scope="module")
def veteran(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("export"), DATABASE_URL="") as server:
        player = RemotePlayer(server)
        player.play(player.start(seed="long"), ["s"] * 500)
        with closing(database(server)) as db, db:
            db.execute("CREATE TEMP TABLE copy AS SELECT * FROM games_game")
            for number in range(1, GAMES):
                db.execute("UPDATE copy SET id = ?", [f"{number:016}"])
                db.execute("INSERT INTO games_game SELECT * FROM copy")
        yield player


def database(server):
    return sqlite3.connect(server.data_dir / "canfield.sqlite3", timeout=30)


def begin_export(player):
    """A reader that has taken the headers, and no more."""
    raw = socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    raw.settimeout(30)
    raw.connect(("127.0.0.1", player.server.port))
    raw.sendall(
        f"GET /api/v1/me/export HTTP/1.1\r\nHost: localhost\r\nCookie: {COOKIE}={player.cookie}\r\n\r\n".encode()
    )
    with raw:
        response = HTTPResponse(raw)
    response.begin()
    assert response.status == 200
    return response


def wait_for_no_export(player):
    with closing(database(player.server)) as db:
        wait_until(lambda: db.execute("SELECT max(exporting_until) FROM games_player").fetchone() == (None,))


def test_an_export_waits_for_its_reader_blocks_nobody_else_and_ends_when_the_reader_leaves(veteran):
    process = psutil.Process(veteran.server.process.pid)
    with begin_export(veteran):
        wait_until(lambda: process.cpu_percent(0.3) < 10)
        second = veteran.get("/me/export")  # so the first has stopped short of its end
        assert (*refusal(second), second.headers["Retry-After"]) == (429, "rate_limited", "5")
        stranger = RemotePlayer(veteran.server)
        stranger.start(seed="hello")
        assert len(ok(stranger.get("/me/export"))["games"]) == 1
    wait_for_no_export(veteran)
    assert len(ok(veteran.get("/me/export"))["games"]) == GAMES
    wait_for_no_export(veteran)


def test_an_export_that_fails_halfway_does_not_pass_for_a_whole_one(veteran):
    with closing(database(veteran.server)) as db, begin_export(veteran) as response:
        db.execute("ALTER TABLE games_seenline RENAME TO away")
        try:
            with pytest.raises((IncompleteRead, ConnectionError)):
                response.read()
        finally:
            db.execute("ALTER TABLE away RENAME TO games_seenline")
    wait_for_no_export(veteran)
