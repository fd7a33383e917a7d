import pytest

from games.web.limits import rates
from tests.api import Player, refusal


@pytest.fixture(autouse=True)
def fresh_counts(db, settings):
    settings.RATE_LIMITS = True
    rates._counters.cache_clear()


def at(address):
    player = Player()
    player.client.defaults["REMOTE_ADDR"] = address
    return player


@pytest.mark.parametrize(
    ("limit", "path", "body"),
    [
        ("NEW_GAMES_BY_ADDRESS", "/games", {"seed": "hello"}),
        ("NEW_GAMES_BY_ADDRESS", "/races", {}),
        ("NEW_LINKS_BY_ADDRESS", "/links", {"kind": "player"}),
    ],
)
def test_a_new_cookie_does_not_lift_an_addresss_limit(monkeypatch, limit, path, body):
    monkeypatch.setattr(rates, limit, getattr(rates, limit)._replace(per_minute=3))
    for host in range(1, 4):
        assert at(f"2001:db8::{host}").post(path, **body).status_code == 201
    assert refusal(at("2001:db8::4").post(path, **body)) == (429, "rate_limited")
    assert at("2001:db8:1::1").post(path, **body).status_code == 201


def test_a_player_is_given_only_so_many_puzzles(monkeypatch, player, friend):
    monkeypatch.setattr(rates, "PUZZLES", rates.PUZZLES._replace(per_minute=1))
    assert player.post("/puzzles/next").status_code == 200
    assert refusal(player.post("/puzzles/next")) == (429, "rate_limited")
    assert friend.post("/puzzles/next").status_code == 200
