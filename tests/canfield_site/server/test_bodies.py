import json
import resource
import socket
from contextlib import suppress
from http.client import HTTPResponse

import psutil
import pytest

from tests.api import RemotePlayer, ok, refusal
from tests.server import Server

LIMIT, MEGABYTE, GIGABYTE = 64 * 1024, 2**20, 2**30
HEAD = b"POST /api/v1/games HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    """A server that could hold a gigabyte neither in memory nor in a file."""
    with Server(tmp_path_factory.mktemp("capped")) as server:
        process = psutil.Process(server.process.pid)
        process.rlimit(resource.RLIMIT_DATA, (process.memory_info().data + 256 * MEGABYTE,) * 2)
        process.rlimit(resource.RLIMIT_FSIZE, (16 * MEGABYTE,) * 2)
        yield server


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=10)


def assert_too_large(raw):
    response = HTTPResponse(raw)
    response.begin()
    assert (response.status, response.headers["Connection"]) == (413, "close")
    assert json.loads(response.read())["error"]["code"] == "too_large"


@pytest.mark.parametrize("chunked", [False, True])
def test_a_gigabyte_is_refused_without_being_stored(capped, chunked):
    process, piece, sent = psutil.Process(capped.process.pid), b" " * MEGABYTE, 0
    before = process.memory_info().rss
    with connect(capped) as raw:
        raw.sendall(
            HEAD
            + (b"Transfer-Encoding: chunked\r\n\r\n" if chunked else b"Content-Length: %d\r\n\r\n" % GIGABYTE)
        )
        with suppress(ConnectionError):
            while sent < GIGABYTE:
                raw.sendall(b"%x\r\n%s\r\n" % (MEGABYTE, piece) if chunked else piece)
                sent += MEGABYTE
        assert sent < 64 * MEGABYTE  # the connection was cut
        assert_too_large(raw)
    assert process.memory_info().rss - before < 8 * MEGABYTE
    assert RemotePlayer(capped).start(seed="hello")
    assert "Traceback" not in capped.log()


def test_a_client_that_asks_first_is_not_told_to_continue(capped):
    with connect(capped) as raw:
        raw.sendall(HEAD + b"Expect: 100-continue\r\nContent-Length: %d\r\n\r\n" % GIGABYTE)
        assert raw.recv(12, socket.MSG_PEEK) == b"HTTP/1.1 413"
        assert_too_large(raw)
        assert raw.recv(1) == b""


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_may_have_64_kib_and_no_more(capped, chunked):
    def post(size):
        body = b'{"seed": "hello"}'.rjust(size)
        return RemotePlayer(capped).send("POST", "/games", iter([body[:9], body[9:]]) if chunked else body)

    assert ok(post(LIMIT))["seed"] == "hello"
    assert refusal(post(LIMIT + 1)) == (413, "too_large")


@pytest.mark.parametrize(
    "content_type", [b"application/json; a*=bogus''%ff", b"multipart/form-data; boundary="]
)
def test_an_odd_content_type_is_refused_in_the_shape_of_the_api(capped, content_type):
    response = RemotePlayer(capped).send("POST", "/games", b"{", **{"Content-Type": content_type})
    assert refusal(response) in [(400, "invalid"), (415, "unsupported_media_type")]
