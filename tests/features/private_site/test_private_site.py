import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.urls import URLResolver, get_resolver
from django.utils import timezone
from websockets.exceptions import ConnectionClosed, InvalidStatus

from games.models import Player as PlayerRow
from games.web.limits import rates
from tests.api import Player, RemotePlayer, ok, receive, refusal
from tests.core.pages.markup import html_of, text_of
from tests.features.moderation.staff import Operator

NOT_INVITED = (403, "not_invited")


def token_from(*arguments):
    call_command(*arguments, stdout=(said := StringIO()), stderr=StringIO())
    return said.getvalue().strip().rpartition("#")[2]


@pytest.fixture
def ann(player, settings):
    """She was a player before the site became private."""
    ok(player.patch("/me", name="Annabel"))
    settings.PRIVATE = True
    return player


def paths(patterns=None, start="/"):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        path = start + str(pattern.pattern)
        if not isinstance(pattern, URLResolver):
            yield re.sub("<.*?>", "A" * 16, path)
        elif path != "/admin/":
            yield from paths(pattern.url_patterns, path)


def test_no_route_makes_a_player_for_a_stranger_and_few_can_be_read(ann):
    stranger, readable = Player(), set()
    for path in paths():
        if stranger.client.get(path).status_code == 200:
            readable.add(path)
        for method in ("POST", "PATCH", "DELETE"):
            answer = stranger.client.generic(method, path, "{}", "application/json")
            assert 300 <= answer.status_code < 500, (method, path)
    assert PlayerRow.objects.count() == 1
    assert readable == {
        *("/invitation", "/link", "/privacy", "/healthz", "/robots.txt", "/sw.js", "/manifest.webmanifest"),
        *("/api/docs", "/api/v1/schema", "/api/v1/me/devices"),
    }


def test_the_invitation_makes_a_player_who_stays_when_it_is_replaced(ann, friend):
    old = token_from("invitation")
    assert token_from("invitation") == old
    assert refusal(friend.post("/games")) == NOT_INVITED
    name = ok(friend.post("/invitation", token=f" {old}."))["name"]
    new = token_from("invitation", "--new")
    for wrong in (old, new[:-1], "", "é" * 24):
        assert refusal(Player().post("/invitation", token=wrong))[0] in (400, 403)
    assert ok(friend.post("/invitation", token=old))["name"] == name
    assert PlayerRow.objects.count() == 2
    for player in (ann, friend):
        player.play(player.start(seed="c1"), "s")
        assert player.client.get("/daily").status_code == 200
    ok(Player().post("/invitation", token=new))


def test_a_program_needs_the_invitation_even_if_a_player_asks_for_it(ann, friend):
    for asker in (friend, ann):
        assert refusal(asker.post("/tokens", bot=True)) == NOT_INVITED
        assert refusal(asker.post("/tokens", invitation="x" * 24)) == NOT_INVITED
    token = ok(friend.post("/tokens", invitation=token_from("invitation"), bot=True))["token"]
    ok(friend.send("POST", "/races", Authorization=f"Bearer {token}"))


def test_no_link_or_code_to_a_game_a_race_or_a_club_lets_a_stranger_in(ann, friend):
    game, race = ann.play(ann.start(seed="c1"), "s"), ok(ann.post("/races"))
    ann.resign(game)
    club, coded = (
        ok(ann.post("/clubs", name="Ours")),
        ok(ann.post("/links", kind="game", game=game["id"], code=True)),
    )
    answers = [
        *(
            friend.post(f"/links/{route}", token=ann.link(kind, game)["token"])
            for kind in ("game", "watch", "challenge")
            for route in ("preview", "redeem")
        ),
        *(friend.post(f"/clubs/{route}", token=club["token"]) for route in ("preview", "join")),
        *(friend.post("/codes", code=each["code"]) for each in (race, coded)),
        friend.get(f"/races/{race['id']}"),
        friend.post(f"/races/{race['id']}/join"),
        friend.get(f"/daily/{timezone.now().date()}/board"),
    ]
    assert {refusal(answer) for answer in answers} == {NOT_INVITED}
    ok(friend.post("/invitation", token=token_from("invitation")))
    friend.redeem(ok(friend.post("/codes", code=coded["code"])))  # the refusal did not use it up


@pytest.mark.parametrize("way", ["link", "code", "rescue"])
def test_a_player_moves_to_a_new_device_without_the_invitation(ann, way):
    phone, link = Player(), ok(ann.post("/links", kind="player", code=True))
    if way == "code":
        link = ok(phone.post("/codes", code=link["code"]))
    elif way == "rescue":
        link = {"token": token_from("rescue", "Annabel")}
    assert ok(phone.post("/links/preview", token=link["token"]))["name"] == "Annabel"
    phone.redeem(link)
    assert (phone.me()["name"], PlayerRow.objects.count()) == ("Annabel", 1)


def test_a_stranger_gets_the_same_friendly_page_at_any_address(ann, client, settings):
    settings.OPERATOR_NAME = "<i>Olga"
    race = ok(ann.post("/races"))["id"]
    for path in ("/", f"/races/{race}", "/races/missing", "/nothing"):
        page = client.get(path)
        assert "Ask <i>Olga for it." in text_of(html_of(page, 403))
        assert "Annabel" not in page.text
        assert token_from("invitation") not in page.text
    assert html_of(client.get("/?lang=de"), 403).get("lang") == "de"
    assert html_of(client.get("/invitation")).get("lang") == "de"


def test_nothing_is_indexed(ann, client):
    for visitor in (client, ann.client):
        for path in ("/", "/help", "/privacy", "/invitation", "/api/docs", "/static/img/preview.png"):
            answer = visitor.get(path)
            assert "noindex" in answer["X-Robots-Tag"]
            assert b'rel="canonical"' not in answer.getvalue()
        assert visitor.get("/sitemap.xml").status_code == 404
        assert "Sitemap" not in visitor.get("/robots.txt").text
    assert "Only its players can see" in client.get("/privacy").text


def test_the_operator_finds_and_replaces_the_link(ann, client, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    rates._counters.cache_clear()
    (operator := Operator()).log_in()
    old = token_from("invitation")
    assert f"/invitation#{old}" in operator.client.get("/admin/").text
    assert "/admin/login/" in client.post("/admin/invitation/")["Location"]
    assert operator.client.get("/admin/invitation/").status_code == 405
    assert token_from("invitation") == old
    page = operator.client.post("/admin/invitation/", follow=True).text
    assert (old in page, token_from("invitation") in page) == (False, True)
    [line] = operator.rows("admin/logentry").values()
    assert "Replaced the invitation link" in line


def test_an_open_site_has_no_invitation(db):
    with pytest.raises(CommandError, match="CANFIELD_PRIVATE=on"):
        token_from("invitation")


def test_sockets_are_for_players_and_close_when_a_device_is_unlinked(own_server):
    own_server.env["CANFIELD_PRIVATE"] = "on"
    ann, stranger = RemotePlayer(own_server.start()), RemotePlayer(own_server)
    ok(ann.post("/invitation", token=own_server.command("invitation").stdout.strip().partition("#")[2]))
    for path in (f"/ws/races/{ok(ann.post('/races'))['id']}", f"/ws/daily/{timezone.now().date()}"):
        with pytest.raises(InvalidStatus, match="403"):
            stranger.socket(path)
        (phone := RemotePlayer(own_server)).redeem(ann.link("player"))
        [device] = [each["id"] for each in ok(phone.get("/me/devices"))["results"] if each["you"]]
        with phone.socket(path) as socket:
            receive(socket)
            ann.delete(f"/me/devices/{device}")
            with pytest.raises(ConnectionClosed, match="4403"):
                receive(socket, lambda message: False)
