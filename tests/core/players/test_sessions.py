from datetime import timedelta

import pytest
from django.apps import apps
from django.utils import timezone

from games.core.players.models import Device
from tests.api import COOKIE, Player, ok, refusal


def test_no_get_creates_a_row_or_a_cookie(player):
    today = timezone.now().date()
    api = [
        "games",
        "me",
        "me/devices",
        "levels",
        "links",
        "daily",
        f"daily/{today}",
        f"daily/{today}/board",
    ]
    for path in ["/", "/levels", "/daily", "/healthz", *(f"/api/v1/{name}" for name in api)]:
        response = player.client.get(path)
        assert (response.status_code, dict(response.cookies)) == (200, {}), path
    assert not any(model.objects.exists() for model in apps.get_app_config("games").get_models())


def test_the_cookie_is_private_and_stored_only_as_a_digest(player):
    cookie = player.post("/games", seed="x").cookies[COOKIE]
    assert (cookie["httponly"], cookie["samesite"], cookie["max-age"]) == (True, "Lax", 400 * 86400)
    assert cookie.value not in str(Device.objects.values().get())


def test_a_browser_with_no_player_is_told_why_there_is_nothing_to_export(player):
    def reason():
        answer = player.get("/me/export")
        assert refusal(answer) == (404, "not_found")
        return answer.json()["error"]["message"]

    assert "has not played yet" in reason()
    player.start(seed="x")
    Device.objects.all().delete()
    assert "was unlinked" in reason()


def test_a_visit_under_a_wrong_clock_does_not_stop_the_cookie_being_renewed(player, time_machine):
    player.start(seed="x")
    for days in (300, -298):
        time_machine.move_to(timezone.now() + timedelta(days=days))
        assert COOKIE in player.get("/me").cookies


def test_the_cookie_lasts_400_days_from_the_last_visit(player, time_machine):
    game = player.start(seed="x")
    assert COOKIE not in player.get("/me").cookies
    for _visit in range(2):
        time_machine.move_to(timezone.now() + timedelta(days=399))
        assert player.get(f"/games/{game['id']}").cookies[COOKIE]["max-age"] == 400 * 86400
    time_machine.move_to(timezone.now() + timedelta(days=402))
    assert refusal(player.get(f"/games/{game['id']}")) == (404, "not_found")


def test_a_new_secret_key_cuts_nobody_off(player, friend, settings):
    game = player.start(seed="x")
    link = player.link("game", game)
    settings.SECRET_KEY = "another key"
    assert player.read(game) == friend.redeem(link)["game"] == game


def test_a_made_up_cookie_is_not_adopted(player):
    player.client.cookies[COOKIE] = "a" * 32
    [cookie] = player.post("/games", seed="x").cookies.values()
    assert cookie.value != "a" * 32


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ada \t L ", "Ada L"),
        ("<b>&amp;", "<b>&amp;"),
        ("👩‍👩‍👧 שלום", "👩‍👩‍👧 שלום"),
        ("a\u202eb", "ab"),
        ("x" * 24, "x" * 24),
    ],
)
def test_renaming(player, typed, name):
    assert ok(player.patch("/me", name=typed))["name"] == player.me()["name"] == name


@pytest.mark.parametrize("typed", ["", " ", "x" * 25, "a\x07", "\u200b", "\u3164 \u3164 \u3164", 7, None])
def test_bad_names(player, typed):
    assert refusal(player.patch("/me", name=typed)) == (400, "invalid")


def test_preferences_change_one_at_a_time(player):
    ok(player.patch("/me", preferences={"theme": "dark", "taught": ["base"]}))
    chosen = ok(player.patch("/me", preferences={"sound": True, "taught": ["wrap"]}))["preferences"]
    assert (chosen["theme"], chosen["sound"], chosen["taught"]) == ("dark", True, ["base", "wrap"])
    for bad in ({"theme": "pink"}, {"sound": 1}, {"other": True}, "dark"):
        assert refusal(player.patch("/me", preferences=bad)) == (400, "invalid")


def test_a_device_can_be_unlinked_only_by_its_own_player(player, friend):
    game, tablet = player.start(seed="x"), Player()
    tablet.redeem(player.link("player"))
    friend.start(seed="y")
    [other] = [device for device in ok(player.get("/me/devices"))["results"] if not device["you"]]
    assert refusal(friend.delete(f"/me/devices/{other['id']}")) == (404, "not_found")
    assert player.delete(f"/me/devices/{other['id']}").status_code == 204
    assert refusal(tablet.get(f"/games/{game['id']}")) == (404, "not_found")
    assert player.read(game) == game


def test_an_unknown_cookie_is_left_alone_by_reading(player):
    player.client.cookies[COOKIE] = "a" * 32
    assert not player.client.get("/").cookies
    assert not player.get("/me").cookies


def test_the_server_says_whether_it_knows_the_cookie(player):
    def state():
        return ok(player.get("/me/devices"))["cookie"]

    assert state() == "missing"
    player.start(seed="x")
    assert state() == "known"
    Device.objects.all().delete()
    assert state() == "unknown"


def test_an_expired_session_is_not_listed_as_a_device(player, friend):
    friend.redeem(player.link("player"))
    Device.objects.filter(pk=Device.objects.latest("created_at").pk).update(
        seen_at=timezone.now() - timedelta(days=402)
    )
    assert [device["you"] for device in ok(player.get("/me/devices"))["results"]] == [True]


def test_another_servers_cookie_is_neither_overwritten_nor_erased(player):
    player.client.cookies[COOKIE] = "a" * 32
    response = player.send("POST", "/games", '{"seed": "x"}', Host="testserver:8001")
    assert list(response.cookies) == [f"{COOKIE}_8001"]
    assert player.read(response.json()) == response.json(), "it is found on any port"
    assert [(name, cookie.value) for name, cookie in player.delete("/me").cookies.items()] == [
        (f"{COOKIE}_8001", "")
    ]
