"""Puzzles from a player's own blunders."""

from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from games.core.play.serializers import table_json
from games.fair.faults import Fault, Flaw
from games.fair.findings import Choice, Grade
from games.fair.options import Rated, options_of
from games.features.coach.sentences import fault_text
from games.features.puzzles import blunders
from games.features.puzzles.blunders import Unfit, draft_from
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


def made_from(player, game):
    return ok(player.get(f"/games/{game['id']}/puzzles"))["blunders"]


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
    game, _ = blunder(player)
    puzzle = ok(next_own(player))
    DailyDeal.objects.create(date=timezone.now().date(), seed=SEED, draw=DRAW)
    assert refusal(next_own(player)) == refusal(player.get(f"/puzzles/{puzzle['id']}")) == (404, "not_found")
    assert [(each["puzzle"], each["reason"]) for each in made_from(player, game)] == [(None, "contested")]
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


def test_a_game_lists_its_puzzles_for_its_owner_alone(player, friend):
    assert made_from(player, player.start(seed=SEED)) == []
    game, _ = blunder(player)
    again, _ = blunder(player)
    puzzle = ok(next_own(player))
    for each in (game, again):
        assert [(one["puzzle"], one["due"], one["why"]) for one in made_from(player, each)] == [
            (puzzle["id"], True, None)
        ]
    answer(player, puzzle, False)
    assert [one["due"] for one in made_from(player, game)] == [False]
    friend.redeem(player.link("watch", game))
    for other in (friend, Player()):
        assert refusal(other.get(f"/games/{game['id']}/puzzles")) == (404, "not_found")


def graded(table, *chances):
    """A blunder on this table, whose options have these chances."""
    options = [Rated(*each) for each in zip(options_of(table), chances, strict=False)]
    fault = Fault(Flaw.BURIES, "AS", "2S")
    return Choice(0, 1, chances[0], 0, options[0].option, Grade.BLUNDER, None, fault, options, True)


def test_what_the_review_calls_a_mistake_is_wrong_and_the_rest_is_right():
    table = next(table for number in range(99) if len(options_of(table := deal(f"c{number}", 1))) > 3)
    choice = graded(table, 0.5, 0.41, 0.4, 0.29)
    solution = draft_from(table, "s", choice).solution
    assert [each.chance for each in solution.wrong] == [0.4, 0.29]
    assert draft_from(table, "s", graded(table, 0.5, 0.41)) == Unfit.NO_WRONG_MOVE


def test_the_reviews_reason_serves_when_the_puzzles_own_checks_find_none(player, monkeypatch):
    monkeypatch.setattr(blunders, "theme_of", lambda *arguments: None)
    _, analysis = blunder(player, seed=SEED, draw=DRAW)
    puzzle = OwnPuzzle.objects.get()
    option, fault = puzzle.solution.reviewed
    answered = ok(player.post(f"/puzzles/{puzzle.pk}/answer", moves=option.moves))
    assert answered["options"][answered["option"]]["why"] == fault_text(fault)
    assert fault_text(fault) in ok(analysis)["choices"][-1]["why"]


def test_a_blunder_with_no_reason_makes_no_puzzle_and_says_so(player, monkeypatch):
    monkeypatch.setattr(blunders, "theme_of", lambda *arguments: None)
    monkeypatch.setattr(blunders, "THEME_OF", {})
    game, _ = blunder(player)
    [found] = made_from(player, game)
    assert (found["puzzle"], found["reason"], OwnPuzzle.objects.count()) == (None, "no_reason", 0)
    assert found["why"].startswith("Move 3 makes no puzzle")
