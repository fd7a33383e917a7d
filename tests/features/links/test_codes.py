"""Codes that can be said aloud: a race's, and a link's."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.features.links.models import Link
from games.features.races import models as races
from games.web.ids import digest
from games.web.limits import rates
from tests.api import Player, RemotePlayer, at_once, ok, refusal

GONE, LIMITED = (404, "not_found"), (429, "rate_limited")


@pytest.fixture
def limits(settings):
    settings.RATE_LIMITS = True
    rates._counters.cache_clear()
    yield
    rates._counters.cache_clear()


def typed(code, player=None):
    return (player or Player()).post("/codes", code=code)


def coded_link(player, **options):
    return ok(player.post("/links", **{"kind": "player", "code": True, **options}), 201)


def test_a_waiting_race_has_a_code_that_makes_no_player(player, friend):
    race = ok(player.post("/races"))
    assert re.fullmatch("[0-9A-HJKMNP-TV-Z]{6}", race["code"])
    found = ok(typed(race["code"], friend))
    assert (found["kind"], found["race"]) == ("race", race["id"])
    assert not friend.client.cookies
    assert ok(friend.post(f"/races/{race['id']}/join"))["code"] == race["code"]
    assert ok(player.post(f"/races/{race['id']}/start"))["code"] is None
    assert refusal(typed(race["code"])) == GONE


def test_no_two_races_have_one_code(player, monkeypatch):
    codes = iter(["AAAAAA", "AAAAAA", "BBBBBB"])
    monkeypatch.setattr(races, "new_code", lambda length: next(codes))
    assert [ok(player.post("/races"))["code"] for _ in range(2)] == ["AAAAAA", "BBBBBB"]


def test_a_code_is_read_as_people_type_it(player, monkeypatch):
    monkeypatch.setattr(races, "new_code", lambda length: "01K1Z7")
    race = ok(player.post("/races"))
    ways = [
        "01k1z7",
        " 01K - 1Z7\n",
        "oIk-Lz7",
        "O l K i Z 7",
        "０１Ｋー１ｚ７",
        "ｏｌｋ\u3000ｉｚ−７",
        "01K–1Z7\u200e",
    ]
    assert {ok(typed(way))["race"] for way in ways} == {race["id"]}
    for wrong in ("01K1Z", "01K1Z77", "01K1ZU", "01K1Z?", "あいうえおか", "-"):
        assert refusal(typed(wrong)) == GONE
    for malformed in ("", 101117, None, "A" * 101, "01K1Z\0", "01K1Z\ud800"):
        assert refusal(typed(malformed)) == (400, "invalid")


@pytest.mark.parametrize("kind", ["game", "player"])
def test_a_links_code_works_once_and_its_maker_sees_that(player, friend, kind):
    game = player.start()
    link = coded_link(player, kind=kind, game=game["id"])
    assert re.fullmatch("[0-9A-HJKMNP-TV-Z]{8}", link["code"])
    assert ok(player.get(f"/links/{link['id']}"))["code_used_at"] is None
    found = ok(typed(link["code"].lower(), friend))
    assert found["kind"] == "link"
    assert refusal(typed(link["code"])) == GONE
    assert ok(player.get(f"/links/{link['id']}"))["code_used_at"]
    assert ok(friend.post("/links/preview", token=found["token"]))["kind"] == kind
    assert friend.play(friend.redeem(found)["game"], "s")["id"] == game["id"]
    assert Player().redeem(link)["kind"] == kind
    player.delete(f"/links/{link['id']}")
    assert refusal(Player().post("/links/redeem", token=found["token"])) == GONE


def test_a_links_code_lasts_five_minutes_unless_it_is_replaced_or_revoked(player, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    in_time, late, replaced, revoked = (coded_link(player) for _ in range(4))
    player.delete(f"/links/{revoked['id']}")
    time_machine.shift(timedelta(seconds=299))
    new = ok(player.post(f"/links/{replaced['id']}/code"), 201)
    assert [typed(each["code"]).status_code for each in (in_time, replaced, revoked)] == [200, 404, 404]
    time_machine.shift(timedelta(seconds=1))
    assert [typed(each["code"]).status_code for each in (late, new)] == [404, 200]


def test_only_the_maker_of_a_game_or_player_link_gets_a_code(player, friend):
    game, _other = player.start(), friend.start()
    assert refusal(player.post("/links", kind="watch", game=game["id"], code=True)) == (400, "invalid")
    assert not Link.objects.exists()
    assert refusal(player.post(f"/links/{player.link('watch', game)['id']}/code")) == (400, "invalid")
    link = player.link("player")
    assert link["code"] is None
    for stranger in (friend, Player()):
        assert refusal(stranger.post(f"/links/{link['id']}/code")) == GONE
        assert refusal(stranger.get(f"/links/{link['id']}")) == GONE


def test_the_database_holds_no_code_or_token_and_is_not_enough_to_test_a_guess(player, settings):
    used, unused = coded_link(player), coded_link(player)
    secrets = [ok(typed(used["code"]))["token"], used["token"], unused["token"], used["code"], unused["code"]]
    stored = str(list(Link.objects.values())) + player.get("/me/export").text
    assert not [each for each in (*secrets, digest(unused["code"])) if each in stored]
    settings.SECRET_KEY = "another key"
    assert refusal(typed(unused["code"])) == GONE
    assert Player().redeem({"token": secrets[0]})["kind"] == "player"


def test_ten_wrong_codes_a_minute_and_right_ones_are_free(player, friend, limits, time_machine):
    race, started, link = ok(player.post("/races")), ok(player.post("/races")), coded_link(player)
    ok(friend.post(f"/races/{started['id']}/join"))
    ok(player.post(f"/races/{started['id']}/start"))
    for _pupil in range(30):
        ok(typed(race["code"]))
        assert refusal(typed(started["code"])) == GONE
    assert [refusal(typed("ZZZZZZ")) for _ in range(11)] == [GONE] * 10 + [LIMITED]
    answer = typed(link["code"])
    assert refusal(typed(race["code"])) == refusal(answer) == LIMITED
    elsewhere = Player()
    elsewhere.client.defaults["REMOTE_ADDR"] = "127.0.0.2"
    ok(typed(race["code"], elsewhere))
    time_machine.move_to(timezone.now() + timedelta(seconds=int(answer["Retry-After"]) + 1))
    ok(typed(link["code"]))


def test_guesses_at_links_from_many_addresses_are_limited_together(player, limits, monkeypatch):
    monkeypatch.setattr(rates, "WRONG_LINK_CODES", rates.WRONG_LINK_CODES._replace(per_minute=3))
    race, answers = ok(player.post("/races")), []
    for number in range(2, 6):
        guesser = Player()
        guesser.client.defaults["REMOTE_ADDR"] = f"127.0.0.{number}"
        answers.append(refusal(typed("ZZZZZZZZ", guesser)))
    assert answers == [GONE] * 3 + [LIMITED]
    ok(typed(race["code"]))


def test_of_several_who_type_a_code_at_once_one_gets_a_token(server):
    code = coded_link(RemotePlayer(server))["code"]
    answers = at_once(lambda: typed(code, RemotePlayer(server)) for _ in range(6))
    assert sorted(answer.status_code for answer in answers) == [200] + [404] * 5
