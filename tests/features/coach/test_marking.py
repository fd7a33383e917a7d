"""Which games count as coached."""

import pytest

from tests.api import Player, ok, refusal
from tests.reference import golden

SEED, DRAW, WIN = golden("a win", 3)

pytestmark = pytest.mark.usefixtures("solver")


def review(player, game, **body):
    return ok(player.post(f"/games/{game['id']}/review", **body))


def given_up(player):
    return player.resign(player.start(seed=SEED, draw=DRAW))


@pytest.mark.parametrize("question", ["hint", "review"])
def test_a_stuck_game_is_coached_only_if_play_goes_on(player, question):
    seed, draw, moves = golden("stuck", 3)
    game = player.play(player.start(seed=seed, draw=draw), moves)
    ok(player.post(f"/games/{game['id']}/{question}"))
    game = player.play(game, "s")
    assert (game["assisted"], player.me()["stats"]["coached"]["played"]) == (False, 0)
    assert player.play(game, "undo")["assisted"]


def test_a_retry_after_the_winning_line_sets_no_record(player):
    game = given_up(player)
    line = review(player, game)["finish"]
    assert player.play(player.start(retry=game["id"]), line)["assisted"]
    stats = player.me()["stats"]["by_draw"][DRAW - 1]
    assert (stats["won"], stats["best_streak"], stats["best_seconds"]) == (1, 0, None)


def test_the_line_marks_every_game_of_that_player_on_that_deal(player):
    game, left = given_up(player), player.play(player.start(seed=SEED, draw=DRAW), WIN[:60])
    review(player, game)
    assert player.me()["stats"]["coached"]["played"] == 0
    assert player.play(left, WIN[60:])["assisted"]
    assert player.start(seed=SEED, draw=DRAW)["assisted"]
    assert not player.read(game)["assisted"]
    assert not player.start(seed=SEED, draw=1)["assisted"]
    assert not Player().start(seed=SEED, draw=DRAW)["assisted"]


def test_a_review_without_its_line_leaves_a_retry_unmarked(player):
    game = given_up(player)
    found = review(player, game, lines=False)
    assert (found["verdict"], found["finish"], found["better"]) == ("winnable", None, None)
    assert not player.start(retry=game["id"])["assisted"]
    assert refusal(player.post(f"/games/{game['id']}/review", lines="no")) == (400, "invalid")


def test_a_line_that_was_seen_follows_a_merge_and_is_exported(player, friend):
    game = given_up(player)
    review(player, game)
    player.redeem(friend.link("player"))
    assert friend.start(seed=SEED, draw=DRAW)["assisted"]
    assert ok(friend.get("/me/export"))["seen_lines"] == [{"deck": "".join(game["deck"]), "draw": DRAW}]
