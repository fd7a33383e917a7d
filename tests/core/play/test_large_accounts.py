"""Players with more games than one batch holds."""

from itertools import count

import pytest
from django.apps import apps
from django.db import OperationalError

from games.core.play import accounts
from games.core.play.changes import make_moves
from games.core.players.services import PlayerGone
from games.core.store import totals
from games.models import Game, Totals
from games.models import Player as PlayerRow
from games.web.db import batches
from tests.api import Player, ok, refusal
from tests.copies import copy_games
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)
COPIES = 400


@pytest.fixture(autouse=True)
def no_rest(monkeypatch):
    monkeypatch.setattr(batches, "PAUSE_FACTOR", 0)


def veteran():
    """A win, an unfinished game and a level, many times over; with a link and a race."""
    player = Player()
    games = [player.play(player.start(seed=SEED, draw=DRAW), moves) for moves in (WIN, WIN[:60])]
    games.append(player.win(player.start(level=1)))
    copy_games(Game.objects.filter(pk__in=[game["id"] for game in games]), COPIES)
    player.link("watch", games[0])
    ok(player.post("/races"))
    return player


def figures(player):
    """The statistics, which must be what a count of every game gives."""
    stats = player.me()["stats"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(totals.Totals, "objects", Totals.objects.none())
        marked = list(Game.objects.filter(in_totals=True).values_list("pk", flat=True))
        Game.objects.update(in_totals=False)
        assert player.me()["stats"] == stats
    Game.objects.filter(pk__in=marked).update(in_totals=True)
    return stats["played"], stats["won"]


def test_stored_totals_follow_an_old_game_that_is_played_again(db):
    player, before = veteran(), (3 * (COPIES + 1), 2 * (COPIES + 1))
    totals.add_all_older_games()
    assert Game.objects.filter(in_totals=False).count() == totals.NEWEST_LEFT_OUT
    assert figures(player) == before
    won, resigned, undone = (
        {"id": game.id, "version": 60} for game in Game.objects.filter(in_totals=True, version=60)[:3]
    )
    player.play(won, WIN[60:])
    player.resign(resigned)
    player.play(undone, ["undo"] * 40)
    assert figures(player) == (before[0], before[1] + 1)


def test_a_move_that_was_read_before_its_game_joined_the_totals_is_counted_once(db):
    player = veteran()
    read_before = Game.objects.filter(version=60).earliest("started_at")
    totals.add_all_older_games()
    make_moves(read_before, 60, WIN[60:])
    assert figures(player) == (3 * (COPIES + 1), 2 * (COPIES + 1) + 1)


def test_a_new_deal_adds_older_games_to_the_totals(db):
    veteran().start(seed="next")
    assert Game.objects.filter(in_totals=True).count() >= batches.BATCH


def stop_after(batches_done, monkeypatch):
    """As if the server had been killed then."""
    calls = count()

    def in_batches(batch):
        while next(calls) != batches_done:
            if not batch():
                return
        raise OperationalError

    monkeypatch.setattr(accounts, "in_batches", in_batches)


def test_halfway_through_a_merge_a_moved_game_can_be_played_but_nothing_is_exported(db, monkeypatch):
    one, other = Player(), veteran()
    own = set(Game.objects.values_list("pk", flat=True))
    link, begun_export = one.link("player"), other.client.get("/api/v1/me/export")
    stop_after(1, monkeypatch)
    other.post("/links/redeem", token=link["token"])
    moved = Game.objects.filter(pk__in=own, player__merging_into=None, status="playing").first()
    assert other.play({"id": moved.pk, "version": moved.version}, "s")["version"] == moved.version + 1
    with pytest.raises(PlayerGone):
        begun_export.getvalue()
    assert refusal(other.get("/me/export")) == (503, "busy")


@pytest.mark.parametrize("batches_done", [0, 1, 2])
@pytest.mark.slow
def test_a_merge_that_stops_halfway_is_finished_later(db, monkeypatch, batches_done):
    one, other = veteran(), veteran()
    totals.add_all_older_games()
    stop_after(batches_done, monkeypatch)
    assert refusal(other.post("/links/redeem", token=one.link("player")["token"])) == (503, "busy")
    accounts.finish_interrupted()
    assert PlayerRow.objects.count() == 1
    assert figures(one) == figures(other) == (6 * (COPIES + 1), 4 * (COPIES + 1))
    assert len(ok(other.get("/races"))["results"]) == 2


@pytest.mark.parametrize("then", ["merge back", "delete"])
@pytest.mark.slow
def test_a_stopped_merge_is_finished_before_anything_else_happens_to_its_players(db, monkeypatch, then):
    one, other = veteran(), veteran()
    stop_after(1, monkeypatch)
    other.post("/links/redeem", token=one.link("player")["token"])
    if then == "delete":
        assert one.delete("/me").status_code == 204
        assert (PlayerRow.objects.count(), Game.objects.count()) == (0, 0)
    else:
        one.redeem(other.link("player"))
        assert figures(one) == figures(other) == (6 * (COPIES + 1), 4 * (COPIES + 1))


@pytest.mark.parametrize("batches_done", [0, 3])
def test_a_deletion_that_stops_halfway_shuts_everyone_out_and_is_finished_later(
    db, monkeypatch, batches_done
):
    player = veteran()
    link = player.link("player")
    stop_after(batches_done, monkeypatch)
    assert refusal(player.delete("/me")) == (503, "busy")
    assert Game.objects.exists()
    assert ok(player.get("/games"))["results"] == []
    assert refusal(Player().post("/links/redeem", token=link["token"])) == (404, "not_found")
    accounts.finish_interrupted()
    assert {
        model.__name__ for model in apps.get_app_config("games").get_models() if model.objects.exists()
    } == {"Race"}
