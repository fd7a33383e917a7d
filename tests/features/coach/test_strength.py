"""Which games count towards strength, and when they are rated."""

from contextlib import ExitStack
from datetime import timedelta

import pytest
from django.utils import timezone

from games.bots.game import CAREFUL, RANDOM, games
from games.core.solving.pool import pool
from games.fair.findings import METHOD
from games.fair.strength.estimate import FEWEST_GAMES
from games.features.coach import rated_games
from games.models import Game, OwnPuzzle, RatedGame
from games.models import Player as PlayerRow
from games.rules.deal import deal
from games.web.errors import Busy
from games.web.limits.rates import Requester
from games.web.pool.workers import SPARE_TIME, THE_SERVER, Pool
from tests.api import ok, refusal

pytestmark = pytest.mark.usefixtures("solver")

SEEDS = [f"s{number}" for number in range(FEWEST_GAMES)]


def finish(player, seed, bot=CAREFUL):
    return player.play(player.start(seed=seed), next(games(bot, deal(seed, 3), "strength")).moves)


def progress(player):
    return ok(player.get("/me/strength"))


def rate_all(player):
    for _ in range(progress(player)["waiting"]):
        ok(player.post("/me/strength"))
    found = progress(player)
    assert not found["waiting"]
    return found


def rated_player(player, bot=CAREFUL, seeds=SEEDS):
    for seed in seeds:
        finish(player, seed, bot)
    return rate_all(player)


def test_a_visitor_has_no_strength_and_gets_no_row(player):
    assert player.me()["strength"] is None
    assert progress(player) == ok(player.post("/me/strength"))
    assert (progress(player)["games_needed"], PlayerRow.objects.count()) == (FEWEST_GAMES, 0)


def test_reviews_give_the_strength_that_the_page_would(player, friend):
    for seed in SEEDS:
        assert player.me()["strength"] is None
        ok(player.post(f"/games/{finish(player, seed)['id']}/analysis"))
    strength = player.me()["strength"]
    assert set(strength) == {"win_rate", "low", "high", "games"}
    assert 0 <= strength["low"] < strength["win_rate"] < strength["high"] <= 1
    assert strength["games"] == FEWEST_GAMES
    assert rated_player(friend)["strength"] == strength == friend.me()["strength"]


def test_rating_marks_no_game_even_if_it_is_played_on(player):
    game = finish(player, "s0", RANDOM)
    assert game["status"] == "playing"  # it is stuck
    assert rate_all(player)["games_needed"] == FEWEST_GAMES - 1
    game = player.play(game, ["undo"] * game["version"])
    assert not game["assisted"]
    assert (progress(player)["games_needed"], progress(player)["waiting"]) == (FEWEST_GAMES, 0)
    player.resign(game)
    assert rate_all(player)["games_needed"] == FEWEST_GAMES - 1


def test_only_finished_unassisted_classic_games_with_a_card_move_count(player):
    first_move = ["s"] * 9 + ["wf"]
    player.play(player.start(seed="c1"), first_move)
    player.resign(player.start(seed="c2"))
    player.resign(player.play(player.start(seed="c1", rules="relaxed", draw=3), first_move))
    helped = player.play(player.start(seed="c1"), first_move)
    ok(player.post(f"/games/{helped['id']}/advice"))
    ok(player.post(f"/games/{player.resign(helped)['id']}/analysis"))
    assert (progress(player)["waiting"], RatedGame.objects.count()) == (0, 0)
    player.resign(player.play(player.start(seed="c1"), first_move))
    assert progress(player)["waiting"] == 1


def test_a_secret_deal_waits_for_the_end_of_its_contest(player, tuesday, time_machine):
    game = player.start(daily=tuesday)
    stuck = next(each for each in games(RANDOM, Game.objects.get().opening(), "strength") if not each.won)
    player.play(game, stuck.moves)
    assert (ok(player.post("/me/strength"))["waiting"], RatedGame.objects.count()) == (0, 0)
    time_machine.shift(timedelta(days=3))
    assert progress(player)["waiting"] == 1


def test_a_second_try_at_a_deal_changes_nothing(player):
    before = rated_player(player, RANDOM)["strength"]
    assert rated_player(player, CAREFUL, SEEDS[:2])["strength"] == before


def test_a_player_who_improves_sees_it(player, time_machine):
    time_machine.move_to(timezone.now())
    before = rated_player(player, RANDOM)
    assert before["month_ago"] is None
    time_machine.shift(timedelta(days=31))
    assert progress(player)["month_ago"] is None  # nothing has been played since
    after = rated_player(player, CAREFUL, [f"later{number}" for number in range(8)])
    assert after["month_ago"] == before["strength"]
    assert after["strength"]["win_rate"] > before["strength"]["win_rate"]
    trend = [each["win_rate"] for each in after["trend"]]
    assert (len(trend), trend[0], trend[-1]) == (
        9,
        after["month_ago"]["win_rate"],
        after["strength"]["win_rate"],
    )


def test_it_follows_merges_export_and_deletion(player, friend):
    rated_player(player, seeds=SEEDS[:2])
    rated_player(friend, seeds=SEEDS[2:])
    player.redeem(friend.link("player"))
    exported = ok(player.get("/me/export"))
    assert exported["strength"]["games"] == len(exported["rated_games"]) == FEWEST_GAMES
    assert player.delete("/me").status_code == 204
    assert not RatedGame.objects.exists()


def test_work_is_bounded_and_is_done_again_when_the_method_changes(player, monkeypatch):
    monkeypatch.setattr(rated_games, "GAMES_KEPT", 2)
    *_, older, newest = [finish(player, seed)["id"] for seed in SEEDS[:3]]
    rate_all(player)
    assert set(RatedGame.objects.values_list("game", flat=True)) == {older, newest}
    RatedGame.objects.update(method=METHOD - 1)
    assert (progress(player)["waiting"], progress(player)["games_needed"]) == (2, FEWEST_GAMES)
    assert rate_all(player)["games_needed"] == FEWEST_GAMES - 2


@pytest.mark.parametrize(("requester", "rated"), [(Requester(7, ""), 0), (SPARE_TIME, 0), (THE_SERVER, 1)])
def test_rating_waits_for_any_job_but_the_servers_own(player, requester, rated):
    finish(player, "s0")
    with ExitStack() as jobs:
        for number in range(pool.size):
            jobs.enter_context(pool._unfinished.admit(requester, str(number), urgent=False))
        ok(player.post("/me/strength"))
        assert RatedGame.objects.count() == rated
    assert ok(player.post("/me/strength"))["waiting"] == 0


def test_two_requests_never_rate_the_same_game(player, monkeypatch):
    finish(player, "s0")
    asked = []

    def run(job, *arguments, **options):
        asked.append(options)
        assert ok(player.post("/me/strength"))["waiting"] == 1
        return Pool.run(pool, job, *arguments, **options)

    monkeypatch.setattr(pool, "run", run)
    assert ok(player.post("/me/strength"))["waiting"] == 0
    assert asked == [{"requester": SPARE_TIME, "can_wait": True}]


def test_a_game_is_rated_later_if_the_solver_fails_or_its_request_dies(player, monkeypatch, time_machine):
    def busy(*arguments, **options):
        raise Busy

    time_machine.move_to(timezone.now())
    finish(player, "s0")
    with monkeypatch.context() as patch:
        patch.setattr(pool, "run", busy)
        assert refusal(player.post("/me/strength")) == (503, "busy")
    assert RatedGame.objects.get().claimed_at is None
    RatedGame.objects.update(claimed_at=timezone.now())
    assert ok(player.post("/me/strength"))["waiting"] == 1
    time_machine.shift(2 * rated_games.CLAIM)
    assert ok(player.post("/me/strength"))["waiting"] == 0


def test_the_costliest_mistake_needs_no_review_and_marks_no_game(player):
    game = finish(player, "s0", RANDOM)
    assert ok(player.get("/me/accuracy"))["waiting"] == 1
    found = ok(player.post("/me/accuracy"))
    assert (found["waiting"], found["accuracy"]) == (0, player.me()["accuracy"])
    assert found["accuracy"]["costliest_mistake"]["count"] > 0
    assert not player.play(game, ["undo"])["assisted"]


def test_only_a_review_makes_puzzles_from_an_analysed_game(player):
    finished = [finish(player, seed, RANDOM) for seed in SEEDS]
    assert [ok(player.post("/me/accuracy"))["waiting"] for _ in SEEDS] == [4, 3, 2, 1, 0]
    made = [OwnPuzzle.objects.count()]
    for _visit in range(2):
        for game in finished:
            ok(player.post(f"/games/{game['id']}/analysis"))
        made.append(OwnPuzzle.objects.count())
    assert 0 == made[0] < made[1] == made[2]


def test_analysing_waits_for_another_players_job(player):
    finish(player, "s0")
    with ExitStack() as jobs:
        for number in range(pool.size):
            jobs.enter_context(pool._unfinished.admit(Requester(7, ""), str(number), urgent=False))
        assert ok(player.post("/me/accuracy"))["waiting"] == 1
