from datetime import timedelta

import pytest
from django.apps import apps
from django.db import IntegrityError
from django.utils import timezone

from games.core.play import access, accounts, changes, saving
from games.core.players.identity import Visitor
from games.models import Device, Game, Link
from tests.api import COOKIE, Player, ok, refusal, winning_moves
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)


def games_of(player):
    return {game["id"] for game in ok(player.get("/games"))["results"]}


@pytest.mark.parametrize("swap", [False, True])
def test_a_merge_loses_nothing_and_counts_nothing_twice(player, friend, swap):
    player.win(player.start(level=1))
    player.win(player.start(level=2))
    ok(player.patch("/me", name="Ada", preferences={"theme": "dark", "sound": True}))
    friend.win(friend.start(level=1))
    friend.play(friend.start(seed=SEED, draw=DRAW), WIN[:30])
    ok(friend.patch("/me", preferences={"theme": "light"}))
    games = games_of(player) | games_of(friend)
    best = min(ok(who.get("/levels"))["levels"][0]["best"]["card_moves"] for who in (player, friend))
    giver, taker = (friend, player) if swap else (player, friend)
    link, link_back = giver.link("player"), taker.link("player")

    taker.redeem(link)
    taker.redeem(link)
    giver.redeem(link_back)
    newcomer = Player()
    newcomer.redeem(link_back)

    for who in (player, friend, newcomer):
        me, levels = who.me(), ok(who.get("/levels"))["levels"]
        assert games_of(who) == games
        assert (me["name"], me["stats"]["played"], me["stats"]["won"]) == ("Ada", 4, 3)
        assert (me["preferences"]["theme"], me["preferences"]["sound"]) == ("light", True)
        assert [level["won"] for level in levels[:3]] == [True, True, False]
        assert levels[0]["best"]["card_moves"] == best
    assert len(ok(player.get("/me/devices"))["results"]) == 3


def test_a_merge_keeps_the_access_that_either_side_gave_or_got(player, friend):
    outsider = Player()
    theirs, own = outsider.start(seed="theirs"), friend.start(seed="own")
    lent = outsider.link("game", theirs)
    player.redeem(lent)
    friend.redeem(lent)
    outsider.redeem(friend.link("watch", own))
    friend.redeem(player.link("player"))
    assert friend.play(theirs, "s")["version"] == 1
    assert outsider.read(own)["seed"] == "own"


def test_a_player_link_opens_on_its_game_and_a_preview_changes_nothing(player, friend):
    first = player.play(player.start(seed=SEED, draw=DRAW), WIN)
    latest = player.play(player.start(seed="latest"), "s")
    link = player.link("player", first)
    response = friend.post("/links/preview", token=link["token"])
    assert (response.json()["wins"], response.json()["yours"], COOKIE in response.cookies) == (
        1,
        False,
        False,
    )
    assert friend.redeem(link)["game"] == first
    assert friend.redeem(player.link("player"))["game"] == latest


def test_revoking_a_player_link_stops_new_uses_only(player, friend):
    game, link = player.start(seed="x"), player.link("player")
    friend.redeem(link)
    player.delete(f"/links/{link['id']}")
    assert friend.read(game) == game
    assert refusal(Player().post("/links/redeem", token=link["token"])) == (404, "not_found")


def test_the_export_holds_the_games_and_no_secret(player):
    game, link = player.play(player.start(seed="x"), "s undo"), player.link("player")
    response = player.get("/me/export")
    [exported] = response.json()["games"]
    assert (exported["id"], [entry["move"] for entry in exported["log"]]) == (game["id"], ["s", "undo"])
    assert link["token"] not in response.text
    assert player.client.cookies[COOKIE].value not in response.text


def test_the_export_holds_the_line_of_a_race(player, friend, time_machine):
    path = f"/races/{ok(player.post('/races'))['id']}"
    ok(friend.post(f"{path}/join"))
    ok(player.post(f"{path}/start"))
    time_machine.move_to(timezone.now() + timedelta(minutes=1))
    player.resign(player.play({"id": ok(player.get(path))["game"], "version": 0}, "s s"))
    assert [seat["line"] for seat in ok(player.get("/me/export"))["race_seats"]] == ["s2"]


def test_deleting_leaves_nothing(player, friend):
    player.play(player.win(player.start(level=1)) and player.start(seed="long"), ["s"] * 600)
    friend.redeem(player.link("player"))
    ok(player.post("/races"))
    assert player.delete("/me").cookies[COOKIE].value == ""
    left = {model.__name__ for model in apps.get_app_config("games").get_models() if model.objects.exists()}
    assert left == {"Race"}  # an empty lobby
    assert games_of(friend) == set()


def test_a_request_that_began_before_a_merge_ends_as_the_merged_player(player, friend):
    game = player.start(level=1)
    device = Device.objects.get()
    before, old_reading = Visitor(device.player_id, device.id), Game.objects.get()
    player.redeem(friend.link("player"))
    assert access.find(before, game["id"])[1] == "own"
    changes.make_moves(old_reading, 0, winning_moves(game["seed"], 1))
    assert ok(friend.get("/levels"))["levels"][0]["won"]


def test_a_write_that_collides_with_a_merge_runs_again(transactional_db, monkeypatch):
    player, friend = Player(), Player()
    player.start(seed="first")
    link, create = friend.link("player"), saving.create

    def merge_first(*args, **fields):
        monkeypatch.setattr(saving, "create", create)
        accounts.merge(Link.objects.get(pk=link["id"]).player_id, args[0])
        return create(*args, **fields)

    monkeypatch.setattr(saving, "create", merge_first)
    assert player.start(seed="second")["id"] in games_of(friend)


def test_only_a_view_that_asks_for_it_is_run_again(player, monkeypatch):
    game, calls = player.start(seed="x"), []

    def collide(*args, **fields):
        calls.append(1)
        raise IntegrityError

    monkeypatch.setattr(changes, "make_moves", collide)
    assert (refusal(player.try_moves(game, "s")), len(calls)) == ((503, "busy"), 1)
