"""Puzzles from a player's own blunders."""

from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from games.core.play.serializers import table_json
from games.models import DailyDeal, OwnPuzzle
from games.rules.deal import deal
from games.rules.moves import play_all
from tests.api import Player, ok, refusal

pytestmark = pytest.mark.usefixtures("solver")

SEED, DRAW = "review16", 3
# The last move covers a base card that could have gone home.
MOVES = ["13", "s", "w3", *["s"] * 16, "w3"]


def blunder(player, **start):
    game = player.resign(player.play(player.start(**(start or {"seed": SEED, "draw": DRAW})), MOVES))
    return game, player.post(f"/games/{game['id']}/analysis")


def next_own(player):
    return player.post("/puzzles/next", own=True)


def answer(player, puzzle, right):
    moves = OwnPuzzle.objects.get(pk=puzzle["id"]).solution.outcomes[0 if right else -1].option.moves
    return ok(player.post(f"/puzzles/{puzzle['id']}/answer", moves=moves))


def test_a_blunder_becomes_one_puzzle_that_only_its_player_can_open(player, friend):
    assert refusal(next_own(player)) == (404, "not_found")
    game, _ = blunder(player)
    blunder(player)
    puzzle = ok(next_own(player))
    before = table_json(play_all(deal(SEED, DRAW), ["13", "s", "w3"]))
    assert (puzzle["game"], puzzle["theme"]) == (game["id"], "burying")
    assert (puzzle["table"]["columns"], puzzle["table"]["reserve"]) == (before["columns"], before["reserve"])
    assert ok(player.get("/puzzles"))["own"]["due"] == [{"id": puzzle["id"], "game": game["id"]}]

    friend.redeem(player.link("watch", game))
    for other in (friend, Player()):
        assert refusal(other.get(f"/puzzles/{puzzle['id']}")) == (404, "not_found")
        assert refusal(other.post(f"/puzzles/{puzzle['id']}/answer", moves=["3f"])) == (404, "not_found")
        assert other.client.get(f"/puzzles/{puzzle['id']}").status_code == 404


def test_it_comes_back_after_growing_gaps_until_it_is_solved(player, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    blunder(player)
    puzzle = ok(next_own(player))
    for days in (1, 3, 7, 14, 30, 30):
        missed = answer(player, puzzle, False)
        assert datetime.fromisoformat(missed["due_at"]) - timezone.now() == timedelta(days=days)
        shown = answer(player, puzzle, True)  # straight after the explanation
        assert (shown["solved"], shown["counted"], shown["due_at"]) == (True, False, missed["due_at"])
        time_machine.shift(timedelta(days=days, seconds=-1))
        assert refusal(next_own(player)) == (404, "not_found")
        time_machine.shift(1)
        assert ok(next_own(player)) == puzzle
    solved = answer(player, puzzle, True)
    assert (solved["counted"], solved["due_at"], solved["change"]) == (True, None, 0)
    assert ok(player.get("/puzzles"))["own"] == {"due": [], "later": 0, "next_at": None, "solved": 1}


def test_it_is_held_back_while_its_deal_is_an_open_daily(player, time_machine):
    blunder(player)
    puzzle = ok(next_own(player))
    DailyDeal.objects.create(date=timezone.now().date(), seed=SEED, draw=DRAW)
    assert refusal(next_own(player)) == refusal(player.get(f"/puzzles/{puzzle['id']}")) == (404, "not_found")
    time_machine.move_to(timezone.now() + timedelta(days=3))
    assert ok(next_own(player)) == puzzle


def test_a_blunder_in_todays_daily_waits_until_the_day_has_closed(player, time_machine):
    today = timezone.now().date()
    DailyDeal.objects.create(date=today, seed=SEED, draw=DRAW)
    game, _ = blunder(player, daily=str(today))
    assert refusal(next_own(player)) == (404, "not_found")
    time_machine.move_to(timezone.now() + timedelta(days=3))
    ok(player.post(f"/games/{game['id']}/analysis"))
    assert ok(next_own(player))["game"] == game["id"]


def test_it_follows_a_merge_and_is_exported_without_its_answer(player, friend):
    blunder(friend)
    puzzle = ok(next_own(friend))
    friend.redeem(player.link("player"))
    assert ok(next_own(player)) == puzzle
    [exported] = ok(player.get("/me/export"))["own_puzzles"]
    assert set(exported) == {"id", "game", "table", "theme", "misses", "due_at"}
