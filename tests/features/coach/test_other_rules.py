"""Hints, advice and reviews under the rule sets other than classic."""

import random
from itertools import accumulate, count

import pytest

from games.fair.advice import advise
from games.fair.judging import analyse
from games.fair.variant_plans import plans_of
from games.fair.view import face_down, with_face_down
from games.rules.deal import deal
from games.rules.line import Line
from games.rules.moves import play, play_all
from games.rules.rule_sets import RULE_SETS
from games.rules.stock import never_turned, waste_sizes
from games.solver.steps import run_to_end
from games.variants.solve import solve_within
from tests.api import ok
from tests.reference import FAMILY_GAMES, opening_of

OTHERS = [name for name, rules in RULE_SETS.items() if not rules.is_classic]
pytestmark = pytest.mark.usefixtures("solver")


def start(player, name, verdict):
    rules = RULE_SETS[name]
    seeds = (f"c{number}" for number in count())
    seed = next(
        seed for seed in seeds if solve_within(deal(seed, rules.default_draw, rules), 5000).verdict == verdict
    )
    return player.start(seed=seed, rules=name)


def ask(player, game, question):
    """A long analysis answers 503 until it is ready."""
    answers = (player.post(f"/games/{game['id']}/{question}") for _ in range(20))
    return ok(next(answer for answer in answers if answer.status_code != 503))


@pytest.mark.slow
@pytest.mark.parametrize("name", OTHERS)
@pytest.mark.sqlite_only
def test_following_the_hints_wins_and_the_review_follows(player, name):
    game = start(player, name, "winnable")
    for _ in range(300):
        hint = ask(player, game, "hint")
        assert (hint["verdict"], hint["guess"]) == ("winnable", False)
        if (game := player.play(game, hint["moves"]))["status"] == "won":
            break
    assert game["status"] == "won"
    moves, analysis = ask(player, game, "review")["moves"], ask(player, game, "analysis")
    assert {index for index, move in enumerate(moves) if move != "s"} <= {
        choice["index"] for choice in analysis["choices"]
    }
    assert analysis["calibrated"] or "%" not in str(analysis)


@pytest.mark.parametrize("name", OTHERS)
@pytest.mark.slow
def test_a_deal_that_cannot_be_won_is_called_lost(player, name):
    game = start(player, name, "lost")
    assert ask(player, game, "hint")["verdict"] == ask(player, game, "review")["deal"] == "lost"


@pytest.mark.slow
@pytest.mark.parametrize("name", OTHERS)
def test_a_game_of_random_moves_gets_advice_and_a_review(player, name):
    row = next(row for row in FAMILY_GAMES if row["rules"] == name)
    moves = row["moves"].split()[:90]
    game = player.play(player.start(seed=row["seed"], draw=row["draw"], rules=name), moves)
    table = play_all(opening_of(row), moves)
    options = ask(player, game, "advice")["options"]
    assert all(option["why"] and play_all(table, option["moves"]) for option in options)
    assert {move for move in game["table"]["legal"] if move != "s"} <= {each["moves"][0] for each in options}
    assert 0 <= ask(player, player.resign(game), "analysis")["accuracy"] <= 100


@pytest.mark.parametrize("name", ["relaxed", "casino", "rainbow"])
def test_advice_does_not_depend_on_a_card_that_has_never_shown(name):
    table = play_all(deal("c2", 1, RULE_SETS[name]), ["s"] * 5)
    hidden = face_down(table)
    assert len(hidden) == 12 + (29 if table.redeals is not None else 0)
    answers = [
        run_to_end(advise(with_face_down(table, tuple(random.Random(seed).sample(hidden, len(hidden))))))
        for seed in range(3)
    ]
    assert answers[0] == answers[1] == answers[2] != []


@pytest.mark.parametrize(("name", "seed"), [("casino", "c7"), ("casino", "c1"), ("rainbow", "c2")])
def test_a_hint_names_no_stock_card_that_was_never_turned(player, name, seed):
    game, turns = player.start(seed=seed, rules=name), 0
    for _ in range(9):
        hint = ok(player.post(f"/games/{game['id']}/hint"))
        [move] = hint["moves"] or hint["homeward"]
        game, turns = player.play(game, [move]), turns + (move == "s")
    assert turns


def test_a_move_that_is_proven_to_lose_superior_is_a_blunder():
    opening = table = deal("c0", 3, RULE_SETS["superior"])
    line = []
    while plans := plans_of(table):
        table, line = play_all(table, plans[-1].moves), [*line, *plans[-1].moves]
    findings = run_to_end(analyse(opening, Line.of(line)))
    assert [choice.number for choice in findings.choices if choice.played == 0 < choice.chance] == [28]


def test_turns_that_begin_in_the_first_pass_are_judged_after_it_too():
    opening = deal("c1", 1, RULE_SETS["casino"])
    tables = accumulate(solve_within(opening, 200_000).moves, play, initial=opening)
    table = next(table for table in tables if never_turned(table) <= 1)
    turns = len(waste_sizes(table)) + len(table.talon) - 2
    assert never_turned(table) == 1
    assert run_to_end(analyse(table, Line.of(["s"] * turns))).passes
