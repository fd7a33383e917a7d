import pytest

from games.core.store.models import Game
from games.features.levels import services
from games.features.levels.catalogue import seeds_of
from tests.api import ok, refusal, winning_moves

DRAWS = [1, 1, 2, 2, *[3] * 8]


def test_climbing_all_twelve_levels(player):
    for level, draw in enumerate(DRAWS, start=1):
        for locked in range(level + 1, 13):
            assert refusal(player.post("/games", level=locked)) == (403, "level_locked")
        game = player.start(level=level)
        assert (game["mode"], game["level"], game["table"]["draw"]) == ("level", level, draw)
        won = player.win(game)
        rows = ok(player.get("/levels"))["levels"]
        assert [(row["won"], row["unlocked"]) for row in rows] == [
            (n <= level, n <= level + 1) for n in range(1, 13)
        ]
        assert rows[level - 1]["best"]["card_moves"] == won["card_moves"]
    assert player.next_deal() == {"difficulty": "medium", "draw": 3}


def test_only_a_level_game_opens_the_next_level(player):
    game = player.resign(player.start(level=1))
    player.win(player.start(seed=game["seed"], draw=1))
    assert refusal(player.post("/games", level=2)) == (403, "level_locked")
    player.win(player.start(retry=game["id"]))
    assert player.start(level=2)["level"] == 2


def test_a_guest_cannot_skip_levels_by_retrying(player, friend):
    player.win(player.start(level=1))
    game = player.start(level=2)
    friend.redeem(player.link("game", game))
    assert friend.win(friend.start(retry=game["id"]))["mode"] == "free"
    assert refusal(friend.post("/games", level=2)) == (403, "level_locked")


def test_a_worse_replay_keeps_the_best_result(player):
    first = player.win(player.start(level=1))
    moves = winning_moves(first["seed"], 1)
    player.play(player.start(retry=first["id"]), [*moves[:-1], "undo", "redo", moves[-1]])
    assert ok(player.get("/levels"))["levels"][0]["best"]["card_moves"] == first["card_moves"]


def test_no_deal_repeats_until_all_are_used(player):
    assert sorted(player.start(level=1)["seed"] for _ in seeds_of(1)) == sorted(seeds_of(1))
    assert player.start(level=1)["seed"] in seeds_of(1)


def test_a_game_outlives_its_seed_in_the_catalogue(player, monkeypatch):
    game = player.play(player.start(level=1), "s")
    others = tuple(seed for seed in seeds_of(1) if seed != game["seed"])
    monkeypatch.setattr(services, "seeds_of", lambda level: others)
    assert player.start(level=1, resume=True)["id"] == game["id"]
    again = player.start(retry=game["id"])
    assert (again["seed"], again["level"]) == (game["seed"], 1)
    won = player.win(again)
    first, second, *_ = ok(player.get("/levels"))["levels"]
    assert (first["won"], first["best"]["card_moves"], second["unlocked"]) == (True, won["card_moves"], True)
    assert player.start(level=1)["seed"] in others


def test_progress_and_the_winning_move_are_one_transaction(player, monkeypatch):
    game = player.start(level=1)
    monkeypatch.setattr(services, "record_win", lambda *args: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        player.win(game)
    assert Game.objects.values_list("status", "version").get() == ("playing", 0)
