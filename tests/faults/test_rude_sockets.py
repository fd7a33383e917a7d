import json
import socket
from contextlib import suppress

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.api import COOKIE, RemotePlayer, receive
from tests.faults.crowd import Crowd, Mover
from tests.services import wait_until

pytestmark = pytest.mark.sqlite_only

PING = json.dumps({"type": "ping"})


@pytest.fixture
def follow(server):
    player = RemotePlayer(server)
    with player.socket(f"/ws/games/{player.start(seed='hello')['id']}") as opened:
        receive(opened)
        yield opened


def raw_socket(server, mover):
    """A websocket with no library behind it to read on its behalf."""
    raw = socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    raw.settimeout(30)
    raw.connect(("127.0.0.1", server.port))
    raw.sendall(
        f"GET /ws/games/{mover.game['id']} HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\n"
        f"Upgrade: websocket\r\nConnection: Upgrade\r\nCookie: {COOKIE}={mover.player.cookie}\r\n"
        f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
    )
    assert raw.recv(12) == b"HTTP/1.1 101"
    return raw


def is_held(server, raw):
    held = psutil.Process(server.process.pid).net_connections("tcp")
    return any(connection.raddr == raw.getsockname() for connection in held)


def close_code(opened):
    with pytest.raises(ConnectionClosed) as closed:
        receive(opened, lambda message: False)
    return closed.value.rcvd.code


def test_a_socket_that_never_reads_is_dropped_and_one_beside_it_misses_nothing(server):
    mover = Mover(server, "deaf")
    with raw_socket(server, mover) as deaf, mover.player.socket(f"/ws/games/{mover.game['id']}") as attentive:
        receive(attentive)
        assert is_held(server, deaf)
        for _ in range(500):
            assert mover.step()
            assert receive(attentive)["game"] == mover.game
        assert not is_held(server, deaf)
    mover.check()


@pytest.mark.parametrize(
    "frame",
    [
        b"\x81\x8f\0\0\0\0" + b'{"type":"ping"}',
        b"\x89\x80\0\0\0\0",
        b"\x01\x80\0\0\0\0" + b"\0\x80\0\0\0\0" * 9999,
    ],
    ids=["messages", "control frames", "empty fragments"],
)
def test_a_flood_is_cut_off_while_others_play(server, frame):
    with Crowd(server, size=1) as crowd, raw_socket(server, crowd.movers[0]) as flooder:
        burst, sent = frame * (2**20 // len(frame)), 0
        with suppress(ConnectionError):
            while sent < 64:
                flooder.sendall(burst)
                sent += 1
        assert sent < 16  # megabytes, all of them in the kernel's buffers: the server had stopped reading
        wait_until(lambda: not is_held(server, flooder))
        assert crowd.movers[0].refusals == 0


def test_a_flooder_is_told_why(follow):
    for _ in range(60):
        with suppress(ConnectionClosed):
            follow.send(PING)
    assert close_code(follow) == 4429


@pytest.mark.parametrize("pieces", [1, 3])
def test_a_message_may_have_4_kib_and_no_more(follow, pieces):
    def send(size):
        text = PING.ljust(size)
        follow.send(text if pieces == 1 else [text[:2000], text[2000:4000], text[4000:]])

    send(4096)
    assert receive(follow)["type"] == "pong"
    with suppress(ConnectionClosed):
        send(4097)
    assert close_code(follow) == 4413
