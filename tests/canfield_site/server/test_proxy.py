"""Behind an HTTPS proxy. Here 127.0.0.1 plays the proxy, and 127.0.0.2 a stranger who has found the port."""

import json
import socket
from ipaddress import ip_network

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from canfield_site.server.proxy import as_forwarded
from games.web.api import proxy_faults
from games.web.limits.rates import NEW_PLAYERS
from tests.api import COOKIE, ok, receive, refusal
from tests.canfield_site.test_settings import HTTPS
from tests.server import Server
from tests.services import wait_until

HOST = "canfield.example.org"
FORWARDED = {"Host": HOST, "X-Forwarded-Proto": "https", "X-Forwarded-For": "203.0.113.7"}


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("proxied"), **HTTPS, CANFIELD_RATE_LIMITS="on") as server:
        yield server


def client(server, source="127.0.0.1", **headers):
    transport = httpx.HTTPTransport(local_address=source, verify=False)
    return httpx.Client(base_url=server.url, headers=FORWARDED | headers, transport=transport, timeout=30)


def open_socket(server, host, path, **options):
    """The name is only ever a header: the connection is to loopback."""
    return connect(f"ws://{host}{path}", sock=socket.create_connection(("127.0.0.1", server.port)), **options)


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "caller"),
    [
        ("10.0.0.1", "203.0.113.7", "203.0.113.7"),
        ("10.0.0.1", "198.51.100.1, 203.0.113.7, 10.0.0.2", "203.0.113.7"),
        ("10.0.0.1", "203.0.113.7:4711", "203.0.113.7"),
        ("10.0.0.1", "[2001:db8::1]:4711", "2001:db8::1"),
        ("::ffff:10.0.0.1", "2001:db8::1", "2001:db8::1"),
        ("10.0.0.1", "198.51.100.1, unknown", "10.0.0.1"),
        ("10.0.0.1", "", "10.0.0.1"),
        ("198.51.100.1", "203.0.113.7", "198.51.100.1"),
    ],
)
@pytest.mark.parametrize(("kind", "secure"), [("http", "https"), ("websocket", "wss")])
def test_the_caller_is_the_last_address_that_is_not_a_proxy(
    settings, kind, secure, peer, forwarded_for, caller
):
    settings.TRUSTED_PROXIES = [ip_network("10.0.0.0/8")]
    headers = [(b"x-forwarded-for", forwarded_for.encode()), (b"x-forwarded-proto", b"https")]
    scope = as_forwarded({"type": kind, "client": [peer, 1], "headers": headers})
    assert scope["client"][0] == caller
    assert scope.get("scheme") == (secure if "10.0.0.1" in peer else None)


def test_a_game_is_played_through_the_proxy(proxied):
    proxy = client(proxied, Origin=f"https://{HOST}")
    started = proxy.post("/api/v1/games", json={"seed": "hello"})
    assert "; Secure" in started.headers["Set-Cookie"]
    assert started.headers["Strict-Transport-Security"].startswith("max-age=2592000")
    cookie = {"Cookie": f"{COOKIE}={started.cookies[COOKIE]}"}
    link = ok(proxy.post("/api/v1/links", json={"kind": "player"}, headers=cookie))
    assert link["url"].startswith(f"https://{HOST}/link#")
    path = f"/ws/games/{ok(started)['id']}"
    with open_socket(proxied, HOST, path, origin=f"https://{HOST}", additional_headers=cookie) as following:
        assert receive(following)["game"] == ok(started)
    with pytest.raises(InvalidStatus):
        open_socket(proxied, "other.example.org", path, additional_headers=cookie)


def test_a_stranger_is_not_believed_and_another_host_is_refused(proxied):
    response = client(proxied, source="127.0.0.2").get("/levels")
    assert (response.status_code, response.headers["Location"]) == (301, f"https://{HOST}/levels")
    wait_until(lambda: "CANFIELD_TRUSTED_PROXIES" in proxied.log())
    assert refusal(client(proxied, Host="other.example.org").get("/api/v1/levels")) == (400, "invalid")


def test_a_socket_whose_host_has_lost_its_port_is_logged_with_the_cause(proxied):
    with pytest.raises(InvalidStatus):
        open_socket(proxied, HOST, f"/ws/games/{'a' * 16}", origin=f"https://{HOST}:8443")
    wait_until(lambda: "Host header" in proxied.log())


@pytest.mark.parametrize(
    ("origin", "fetch_site", "is_the_proxy"),
    [
        ("http://testserver:8080", None, True),
        ("https://canfield.example.org", "same-origin", True),
        ("https://testserver:8080", "same-site", False),
        ("http://other.example.org:8080", None, False),
        ("null", "same-origin", False),
    ],
)
def test_a_changed_host_header_is_named_and_logged_once(player, caplog, origin, fetch_site, is_the_proxy):
    proxy_faults._warned_at.clear()
    headers = {"Origin": origin} | ({"Sec-Fetch-Site": fetch_site} if fetch_site else {})
    for _ in range(3):
        assert refusal(refused := player.send("POST", "/games", **headers)) == (403, "forbidden")
        assert ("Host header" if is_the_proxy else "another website") in refused.text
    assert caplog.text.count("Host header") == is_the_proxy


def test_limits_count_each_forwarded_address_whatever_it_claims(proxied):
    proxy = client(proxied)

    def new_player(forwarded_for):
        proxy.cookies.clear()
        return proxy.patch("/api/v1/me", headers={"X-Forwarded-For": forwarded_for})

    for number in range(NEW_PLAYERS.per_minute):
        ok(new_player(f"198.51.100.{number % 200}, 2001:db8::{number}"))
    assert refusal(new_player("2001:db8::ffff")) == (429, "rate_limited")
    ok(new_player("2001:db8:0:1::1"))


def test_metrics_are_off_by_default(proxied):
    assert client(proxied).get("/metrics").status_code == 404


def test_the_log_is_json_with_no_secret_and_none_of_the_callers_text(proxied):
    proxy = client(proxied, **{"User-Agent": "private-text"})
    key = proxy.patch("/api/v1/me", json={"name": "private-text"}).cookies[COOKIE]
    proxy.headers["Cookie"] = f"{COOKIE}={key}"
    token = ok(proxy.post("/api/v1/links", json={"kind": "player"}))["token"]
    ok(proxy.post("/api/v1/links/redeem", json={"token": token}))
    proxy.get(f"/private-text%0A{token}?token={token}")
    proxy.get("/", headers={"Host": "private-text"})
    proxy.request("private-text", "/api/v1/daily/private-text")
    wait_until(lambda: "/api/v1/daily/<str:date>" in proxied.log())

    log = proxied.log()
    assert not [secret for secret in (key, token, "private-text") if secret.lower() in log.lower()]
    records = [
        json.loads(line) for line in log.splitlines() if not line.startswith(("Canfield is", "Players"))
    ]
    wanted = {"method": "POST", "route": "/api/v1/links/redeem", "status": 200, "client": "203.0.113.0"}
    assert any(record.items() >= wanted.items() for record in records)
