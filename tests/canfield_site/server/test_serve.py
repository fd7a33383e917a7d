"""Starting and stopping."""

import json
import os
import signal
import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from canfield_site.server import startup
from tests.api import COOKIE, RemotePlayer, receive, refusal
from tests.faults.crowd import Crowd
from tests.server import ROOT, Server
from tests.services import Redis, free_port, wait_until

TOKEN = "a-token-for-the-metrics"


def refused_start(server, *flags):
    ended = server.command("serve", "--port", str(server.port), *flags)
    assert ended.returncode == 1
    assert "Traceback" not in ended.stderr
    return ended.stderr


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def is_listening(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", server.port)) == 0


def test_a_busy_port_is_explained(tmp_path):
    server = Server(tmp_path, DATABASE_URL="")
    with socket.create_server(("127.0.0.1", server.port)):
        assert "Another program is using that port" in refused_start(server)


def test_an_unreachable_database_is_explained_without_its_password(tmp_path):
    message = refused_start(
        Server(tmp_path, DATABASE_URL=f"postgres://me:sesame@127.0.0.1:{free_port()}/canfield")
    )
    assert "Check DATABASE_URL" in message
    assert "sesame" not in message


def test_a_damaged_sqlite_file_is_named(tmp_path):
    (tmp_path / "canfield.sqlite3").write_text("not a database" * 100)
    assert f"Check the file {tmp_path}/canfield.sqlite3" in refused_start(Server(tmp_path, DATABASE_URL=""))


def test_a_database_from_a_later_release_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "canfield.sqlite3")) as later:
        later.executescript(
            "CREATE TABLE django_migrations AS SELECT 1 id, 'games' app, '9999' name, NULL applied"
        )
    assert "later release" in refused_start(Server(tmp_path, DATABASE_URL=""))


def test_several_workers_without_redis_are_refused_with_the_reason(tmp_path):
    assert "Set REDIS_URL" in refused_start(Server(tmp_path, DATABASE_URL=""), "--workers", "2")


def test_the_address_for_phones_is_told_only_when_they_can_use_it(monkeypatch):
    monkeypatch.setattr(startup, "network_addresses", lambda: ["192.168.1.20"])
    assert list(startup.addresses("::1", 8000)) == ["Canfield is at http://[::1]:8000/"]
    assert list(startup.addresses("0.0.0.0", 8000)) == [
        "Canfield is at http://127.0.0.1:8000/",
        "Phones on this network can open http://192.168.1.20:8000/",
    ]


def test_servers_that_start_together_on_one_new_sqlite_file_both_serve(tmp_path):
    servers = [Server(tmp_path, DATABASE_URL="") for _ in range(2)]
    with ThreadPoolExecutor() as threads:
        try:
            list(threads.map(lambda server: server.start(migrated=False), servers))
            first = RemotePlayer(servers[0])
            game = first.start(seed="hello")
            assert RemotePlayer(servers[1], first.cookie).read(game) == game
        finally:
            list(threads.map(Server.stop, servers))


def test_sigterm_finishes_requests_closes_sockets_and_leaves_nothing_behind(own_server):
    player = RemotePlayer(own_server.start())
    assert f"Canfield is at {own_server.url}/" in own_server.log()
    game, body = player.start(seed="hello"), b'{"version": 0, "moves": ["s"]}'
    children = psutil.Process(own_server.process.pid).children(recursive=True)
    with (
        socket.create_connection(("127.0.0.1", own_server.port), timeout=30) as slow,
        player.socket(f"/ws/games/{game['id']}") as following,
    ):
        slow.sendall(
            f"POST /api/v1/games/{game['id']}/moves HTTP/1.1\r\nHost: localhost\r\nCookie: {COOKIE}={player.cookie}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n".encode()
        )
        own_server.process.terminate()
        wait_until(lambda: not is_listening(own_server))
        slow.sendall(body)
        assert slow.makefile("rb").read().startswith(b"HTTP/1.1 200")
        receive(following, lambda message: message["game"]["version"] == 1)
        with pytest.raises(ConnectionClosed) as closed:
            receive(following)
    assert closed.value.rcvd.code == 1012
    assert own_server.process.wait(30) == 0
    assert "Traceback" not in own_server.log()
    wait_until(lambda: all(map(is_gone, children)))


def test_workers_share_a_port_and_their_metrics_and_are_replaced_and_stopped(tmp_path):
    def logged(message, field):
        records = (json.loads(line) for line in server.log().splitlines() if line.endswith("}"))
        return [record[field] for record in records if record["message"] == message]

    def ask(path, **headers):
        return httpx.get(server.url + path, headers=headers, verify=False, timeout=30)

    def served_by(pids):
        return ask("/healthz").is_success and set(pids) <= set(logged("request", "pid"))

    with (
        Redis() as redis,
        Server(tmp_path, "--workers", "2", REDIS_URL=redis.url, CANFIELD_METRICS_TOKEN=TOKEN) as server,
    ):
        first, second = wait_until(
            lambda: logged("Worker started", "worker")[1:] and logged("Worker started", "worker")
        )
        for stopped, serving in ((first, second), (second, first)):
            os.kill(stopped, signal.SIGSTOP)
            try:
                assert ask("/api/v1/levels").is_success
                wait_until(lambda serving=serving: served_by([serving]))
            finally:
                os.kill(stopped, signal.SIGCONT)
        metrics = ask("/metrics", Authorization=f"Bearer {TOKEN}").text
        assert 'canfield_requests_total{method="GET",route="/api/v1/levels",status="200"} 2.0' in metrics
        assert ask("/metrics").status_code == ask("/metrics", Authorization="Bearer wrong").status_code == 401

        with Crowd(server) as crowd:
            crowd.wait_for_moves()
            os.kill(first, signal.SIGKILL)
            [third] = wait_until(lambda: logged("Worker started", "worker")[2:])
            os.kill(second, signal.SIGKILL)
        wait_until(lambda: served_by([third]))
        family = psutil.Process(server.process.pid).children(recursive=True)
        server.stop()
    assert server.process.returncode == 0
    wait_until(lambda: all(map(is_gone, family)))


def test_workers_end_with_a_killed_supervisor(tmp_path):
    with Redis() as redis, Server(tmp_path, "--workers", "2", REDIS_URL=redis.url) as server:
        family = psutil.Process(server.process.pid).children(recursive=True)
        server.stop(signal.SIGKILL)
        wait_until(lambda: all(map(is_gone, family)))
        assert not is_listening(server)


def test_under_daphnes_own_command_chores_start_unasked_and_the_guards_hold(tmp_path):
    server = Server(tmp_path)
    assert server.command("migrate").returncode == 0
    command = [
        sys.executable,
        "-m",
        "daphne",
        "-v0",
        "-p",
        str(server.port),
        "canfield_site.asgi:application",
    ]
    server.process = subprocess.Popen(command, cwd=ROOT, env=server.env)
    try:
        wait_until(psutil.Process(server.process.pid).children)  # the solver's
        assert RemotePlayer(server).start(seed="hello")
        response = RemotePlayer(server).send("POST", "/games", b" " * 70_000)
        assert (*refusal(response), response.headers["Connection"]) == (413, "too_large", "close")
    finally:
        server.stop()
