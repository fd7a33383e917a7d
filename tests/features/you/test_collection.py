"""What wins add to a collection, and that it survives a merge, an upgrade and a large account."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.features.you import services
from games.models import Award, Game, UncheckedWin
from games.rules.deal import deck_for
from games.web.db import batches
from tests.api import ok, refusal
from tests.copies import copy_games
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)
WITH_AN_UNDO = [WIN[0], "undo", *WIN]
NOTHING = {"level": None, "trophy": None, "achievements": []}


def win(player, moves=WIN, **deal):
    return player.play(player.start(**(deal or {"seed": SEED}), draw=DRAW), moves)


def achieved(player):
    """The game that earned each achievement."""
    listed = ok(player.get("/me/collection"))["achievements"]
    return {each["id"]: each["game"] for each in listed if each["game"]}


def earned(player, game):
    return ok(player.get(f"/games/{game['id']}/earned"))


def names(player, game):
    return {each["id"] for each in earned(player, game)["achievements"]}


def test_a_visitor_sees_all_that_there_is_to_collect_and_is_not_stored(player):
    collection = ok(player.get("/me/collection?today=2027-02-03"))
    assert collection["stars"] == [0] * 12
    assert [(each["month"], each["won"]) for each in collection["trophies"]] == [("2027-02", 0)]
    assert [bool(each["how"] and each["why"]) for each in collection["achievements"]] == [True] * 12
    assert (achieved(player), player.client.cookies) == ({}, {})
    assert refusal(player.get("/me/collection?today=soon")) == (400, "invalid")


def test_a_game_reports_only_what_it_was_first_to_earn(player):
    first, second, third = win(player, WITH_AN_UNDO), win(player), win(player)
    assert {"draw_three", "no_undo"} & names(player, first) == {"draw_three"}
    assert names(player, second) == {"no_undo"}
    assert earned(player, third) == NOTHING
    assert achieved(player) == dict.fromkeys(names(player, first), first["id"]) | {"no_undo": second["id"]}


def test_what_was_undone_earns_nothing(player, friend):
    """The golden win takes a waste card before it has seen the whole stock."""
    assert "look_first" not in names(player, win(player, [*["s"] * 13, *["undo"] * 13, *WIN]))
    assert "look_first" in names(friend, win(friend, [*["s"] * 13, *WIN]))


def test_an_unfinished_an_assisted_a_stacked_or_a_relaxed_game_earns_nothing(player):
    games = [win(player, WIN[:-1]), win(player, deck=deck_for(SEED)), win(player, seed=SEED, rules="relaxed")]
    coached = player.start(seed=SEED, draw=DRAW)
    Game.objects.filter(pk=coached["id"]).update(assisted=True)
    games.append(player.play(coached, WIN))
    assert [game["status"] for game in games] == ["playing", "won", "won", "won"]
    assert [earned(player, game) for game in games] == [NOTHING] * 4
    assert achieved(player) == {}


def test_a_guests_win_counts_for_the_owner_who_alone_is_told(player, friend):
    game = player.start(seed=SEED, draw=DRAW)
    assert refusal(friend.get(f"/games/{game['id']}/earned")) == (404, "not_found")
    friend.redeem(player.link("game", game))
    friend.play(game, WIN)
    assert refusal(friend.get(f"/games/{game['id']}/earned")) == (403, "forbidden")
    assert (achieved(player)["draw_three"], achieved(friend)) == (game["id"], {})


def test_a_merge_keeps_both_collections_and_the_earlier_win(player, friend):
    first, second = win(friend, WITH_AN_UNDO), win(player)
    friend.win(friend.start(level=1))
    before = achieved(friend) | achieved(player)
    friend.redeem(player.link("player"))
    assert achieved(player).keys() == before.keys()
    assert (achieved(player)["draw_three"], achieved(player)["no_undo"]) == (first["id"], second["id"])
    assert ok(player.get("/me/collection"))["stars"][0] >= 2


def test_the_export_lists_the_awards_and_deletion_removes_them(player):
    game = win(player)
    exported = ok(player.get("/me/export"))["awards"]
    assert {each["name"]: each["game"] for each in exported} == dict.fromkeys(names(player, game), game["id"])
    assert player.delete("/me").status_code == 204
    assert not Award.objects.exists()


@pytest.fixture
def upgrade(monkeypatch):
    """Makes the stored wins like those of a release that had no awards, and migrates."""
    monkeypatch.setattr(batches, "PAUSE_FACTOR", 0)

    def migrate():
        Award.objects.all().delete()
        migration = import_module("games.migrations.0019_list_unchecked_wins")
        migration.list_wins(apps, SimpleNamespace(connection=connection))

    return migrate


def test_old_wins_take_back_what_a_win_earned_before_they_were_checked(player, upgrade):
    win(player)
    copy_games(Game.objects.all(), 2 * services.WINS_A_BATCH)
    oldest = Game.objects.earliest("played_at")
    upgrade()
    latest = win(player)
    services.check_old_wins()
    assert set(achieved(player).values()) == {oldest.id}
    assert earned(player, latest) == NOTHING
    assert not UncheckedWin.objects.exists()


def test_more_wins_add_no_rows_and_no_work_to_reading(player, upgrade):
    game = player.win(player.start(level=1))

    def reading():
        with CaptureQueriesContext(connection) as queries:
            player.get("/me/collection"), player.get(f"/games/{game['id']}/earned")
        return len(queries), Award.objects.count()

    small = reading()
    copy_games(Game.objects.all(), 100)
    upgrade()
    services.check_old_wins()
    assert reading() == small
