import re

import pytest

from games.models import Game, Link, Race
from tests.api import ok, refusal

BAD_BODIES = [
    b"{",
    b"[]",
    b"null",
    b'"s"',
    b"\xff\xfe{}",
    b"[" * 30_000,
    b'{"a":' * 5_000 + b"1" + b"}" * 5_000,
    b'{"a":' + b"[" * 100 + b"]" * 100 + b"}",
    b'{"version": NaN}',
    b'{"version": ' + b"9" * 10_000 + b"}",
    b'{"seed": "a\\u0000b"}',
    b'{"name": "\\ud800"}',
    b'{"\\udfff": 1}',
]


@pytest.fixture
def game(player):
    return player.start(seed="hello")


@pytest.mark.parametrize("body", BAD_BODIES, ids=range(len(BAD_BODIES)))
def test_every_write_refuses_bad_json_and_changes_nothing(player, game, body):
    before = ok(player.get("/me/export"))
    paths = [
        "/games",
        "/links",
        "/links/redeem",
        "/races",
        f"/games/{game['id']}/moves",
        f"/games/{game['id']}/resign",
    ]
    for method, path in [*(("POST", path) for path in paths), ("PATCH", "/me"), ("DELETE", "/me")]:
        assert refusal(player.send(method, path, body)) == (400, "invalid"), path
    assert ok(player.get("/me/export")) == before
    assert (Game.objects.count(), Link.objects.count(), Race.objects.count()) == (1, 0, 0)


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"version": "0"}, "version"),
        ({"version": False}, "version"),
        ({"version": 0.5}, "version"),
        ({"version": -1}, "version"),
        ({"version": 10**400}, "version"),
        ({"version": None}, "version"),
        ({"moves": "s"}, "moves"),
        ({"moves": {"s": 1}}, "moves"),
        ({"moves": []}, "moves"),
        ({"moves": ["s"] * 501}, "moves"),
        ({"moves": ["s", "11"]}, "moves[1]"),
        ({"moves": [12]}, "moves[0]"),
        ({"moves": [["s"]]}, "moves[0]"),
        ({"ms": [-1]}, "ms[0]"),
        ({"ms": [1, 2]}, "ms"),
        ({"ms": 5}, "ms"),
    ],
)
def test_a_wrong_field_is_named(player, game, fields, named):
    response = player.post(f"/games/{game['id']}/moves", **{"version": 0, "moves": ["s"], **fields})
    assert refusal(response) == (400, "invalid")
    assert response.json()["error"]["message"].startswith(f"{named}: ")
    assert player.read(game) == game


def test_every_write_in_the_schema_refuses_an_unknown_field_and_changes_nothing(player, game):
    before = ok(player.get("/me/export"))
    writes = [
        (method.upper(), re.sub(r"\{\w+\}", game["id"], path.removeprefix("/api/v1")))
        for path, methods in ok(player.get("/schema"))["paths"].items()
        for method in methods
        if method != "get"
    ]
    assert {("POST", f"/games/{game['id']}/review"), ("DELETE", "/me")} < set(writes)
    for method, path in writes:
        answer = player.send(method, path, b'{"lnes": false}')
        assert refusal(answer) == (400, "invalid"), path
        assert answer.json()["error"]["message"].startswith("lnes: There is no such field."), path
    assert ok(player.get("/me/export")) == before


def test_a_body_that_is_not_json_is_415(player):
    for content_type in (
        "text/plain",
        "application/x-www-form-urlencoded",
        "multipart/form-data; boundary=x",
    ):
        response = player.client.generic("POST", "/api/v1/games", b'{"draw": 3}', content_type)
        assert refusal(response) == (415, "unsupported_media_type")
    assert not Game.objects.exists()


def test_a_large_body_is_413(player):
    assert refusal(player.post("/games", seed="x" * 65_536)) == (413, "too_large")


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://testserver:81"},
        {"Origin": "null"},
        {"Origin": "http://["},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_a_cross_site_write_is_refused(player, game, headers):
    assert refusal(player.send("POST", f"/games/{game['id']}/resign", **headers)) == (403, "forbidden")
    assert refusal(player.send("DELETE", "/me", **headers)) == (403, "forbidden")
    assert player.read(game) == game


def test_a_write_from_our_own_page_is_taken(player):
    ok(player.send("POST", "/games", b'{"seed": "x"}', Origin="http://testserver"))


@pytest.mark.parametrize(
    "path", ["/nothing", "/games/", "/games/%00", "/games/" + "x" * 500, "/races/none", "/links/x/y"]
)
def test_unknown_addresses_answer_in_json(player, game, path):
    assert refusal(player.get(path)) == (404, "not_found")


def test_a_wrong_method_answers_in_json(player):
    assert refusal(player.send("PUT", "/games")) == (405, "method_not_allowed")
