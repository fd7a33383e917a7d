from collections import deque
from itertools import islice

import pytest

from games.bots.game import CASUAL, games, win_rate
from games.core.players.models import Player as PlayerRow
from games.core.solving import graded_deals, jobs
from games.rules.deal import DRAWS, deal, deck_for
from games.solver.steps import run_to_end
from tests.api import ok, refusal

PROMISED = {"easy": (0.6, 1), "medium": (0.25, 0.5), "hard": (0.03, 0.15)}


@pytest.mark.parametrize("draw", DRAWS)
@pytest.mark.parametrize("difficulty", PROMISED)
def test_chosen_deals_keep_the_promise_with_other_luck(difficulty, draw):
    candidates = [f"candidate {number}" for number in range(20_000)]
    seeds = run_to_end(jobs.graded_among(candidates, draw, difficulty, 2))
    lowest, highest = PROMISED[difficulty]
    assert len(seeds) == 2
    for seed in seeds:
        assert lowest <= win_rate(CASUAL, deal(seed, draw), "other luck", 1500) <= highest


@pytest.mark.parametrize("draw", DRAWS)
def test_the_interpreted_player_plays_the_same_games(draw):
    for table in (deal(f"c{number}", draw) for number in range(10)):
        slow, fast = (list(islice(games(CASUAL, table, "luck", interpreted=how), 2)) for how in (True, False))
        assert slow == fast


def test_the_difficulty_stays_with_the_deal(solver, player, friend):
    game = player.win(player.start(difficulty="easy", draw=1, rules="classic", winnable=True))
    assert (game["status"], game["difficulty"], game["winnable"]) == ("won", "easy", True)
    assert player.next_deal() == {"difficulty": "easy", "draw": 1, "rules": "classic"}
    assert ok(player.get("/me/export"))["games"][0]["difficulty"] == "easy"
    challenge = player.link("challenge", game)
    assert ok(friend.post("/races", challenge=challenge["token"]))["difficulty"] == "easy"
    assert friend.redeem(challenge)["game"]["difficulty"] == "easy"
    assert player.start(retry=game["id"])["difficulty"] == "easy"
    assert player.start(seed=game["seed"], draw=1)["difficulty"] is None


@pytest.mark.parametrize(
    ("path", "options", "cause"),
    [
        ("/games", {"seed": "hello"}, "together with seed"),
        ("/games", {"deck": list(deck_for("hello"))}, "together with deck"),
        ("/games", {"level": 1}, "together with level"),
        ("/games", {"daily": "2026-05-05"}, "together with daily"),
        ("/games", {"retry": "a" * 16}, "together with retry"),
        ("/games", {"rules": "casino"}, "classic rules"),
        ("/games", {"winnable": False}, "winnable cannot be false"),
        ("/games", {"difficulty": "expert"}, "easy, medium, hard"),
        ("/races", {"difficulty": 1}, "easy, medium, hard"),
        ("/races", {"challenge": "token"}, "together with challenge"),
    ],
)
def test_a_difficulty_that_makes_no_sense_is_refused(player, path, options, cause):
    response = player.post(path, **{"difficulty": "easy", **options})
    assert refusal(response) == (400, "invalid")
    assert cause in response.json()["error"]["message"]
    assert not PlayerRow.objects.exists()


def test_the_supply_grows_for_the_kind_that_is_asked_for(solver, monkeypatch):
    supply = {graded_deals.Kind(1, "easy"): deque(), graded_deals.Kind(2, "hard"): deque()}
    monkeypatch.setattr(graded_deals, "_seeds", supply)
    monkeypatch.setattr(graded_deals, "_in_demand", set())
    first = graded_deals.graded_seed(1, "easy")
    while graded_deals.top_up():
        pass
    assert [len(seeds) for seeds in supply.values()] == [20, 1]
    monkeypatch.setattr(graded_deals, "pool", None)
    assert len({first, *(graded_deals.graded_seed(1, "easy") for _ in range(20))}) == 21
