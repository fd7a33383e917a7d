from itertools import islice
from random import Random

import pytest

from games.fair.advice import advise, obvious_best
from games.fair.autoplay import autoplay
from games.fair.chances import STAGES, chance_for
from games.fair.jobs import explained_advice
from games.fair.network import chance_of
from games.fair.view import is_fully_known
from games.rules.cards import RANKS
from games.rules.deal import DRAWS, deal
from games.rules.moves import play_all
from games.rules.outlook import is_stuck
from games.rules.rule_sets import RULE_SETS
from games.rules.stock import turn
from games.rules.table import Table
from games.solver.most_home import most_home
from games.solver.solve import solve
from games.solver.steps import run_to_end
from tests.fair.tables import offered, played_tables, reshuffled


def some_tables(number, step=13):
    return list(islice(played_tables("advice"), 0, number * step, step))


def test_reshuffling_the_face_down_cards_never_changes_the_advice():
    random = Random(0)
    for table in some_tables(25):
        assert run_to_end(explained_advice(reshuffled(table, random))) == run_to_end(explained_advice(table))


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_an_obvious_best_option_is_the_one_that_advice_puts_first(rules):
    table, obvious = deal("win21", rules.default_draw, rules), 0
    for _ in range(60):
        if table.won or not (rated := run_to_end(advise(table))):
            break
        if found := run_to_end(obvious_best(table)):
            assert found == rated[0].option, table.text()
            obvious += 1
        table = rated[0].option.after(table)
    assert obvious


def test_advice_has_every_card_move_once_with_the_best_first():
    for table in some_tables(25, 17):
        advice = run_to_end(explained_advice(table))
        assert sorted(each.option.moves for each in advice) == sorted(moves for moves, _, _ in offered(table))
        chances = [each.chance for each in advice]
        assert chances == sorted(chances, reverse=True)
        assert all(0 <= chance <= 1 for chance in chances)


def test_other_jobs_between_its_steps_do_not_change_the_advice():
    table = deal("c4", 3)
    alone, steps = run_to_end(advise(table)), advise(table)
    for _ in range(3):
        next(steps)
        solve(deal("c2", 3), 0)
        next(other := advise(deal("c5", 3)))
        next(other)
    assert run_to_end(steps) == alone


def test_turning_the_stock_changes_no_chance_while_the_same_cards_come_up():
    def chances(table):
        return [(option.effect(table), chance) for option, chance in run_to_end(advise(table))]

    assert chances(turn(deal("c4", 3), 5)) == chances(deal("c4", 3))


def test_once_every_card_is_known_a_chance_is_the_solvers_verdict():
    known = (table for table in played_tables("known") if is_fully_known(table) and table.draw > 1)
    found = set()
    for table in islice(known, 0, 400, 5):
        for option, chance in run_to_end(advise(table)):
            assert chance == (solve(option.after(table), 30).verdict == "winnable")
            found.add(chance)
    assert found == {0, 1}


def test_a_column_too_long_for_the_search_still_gets_advice_and_a_way_home():
    column = "".join(RANKS[(11 - step) % 13] + ("CH" if step < 13 else "SD")[step % 2] for step in range(26))
    table = Table.from_text(f"K/3/0,0,0,0/{column}QC,KD,,//KS/")
    assert [chance for _, chance in run_to_end(advise(table))] == [0] * 4
    assert play_all(table, run_to_end(most_home(table))).home >= 2


@pytest.mark.parametrize("draw", DRAWS)
def test_a_higher_score_is_never_a_lower_chance(draw):
    for reserve in STAGES:
        chances = [chance_for(score / 100, draw, reserve) for score in range(102)]
        assert chances == sorted(chances)
        assert chances[0] == 0
        assert 0.9 < chances[-1] < 1


def test_the_logistic_function_is_close_without_the_math_library():
    assert [round(chance_of(odds), 3) for odds in (-30, -2, 0, 1, 30)] == [0, 0.119, 0.5, 0.731, 1]


@pytest.mark.slow
def test_the_fair_player_plays_whole_legal_games_and_wins_most_that_can_be_won():
    winnable = (table for number in range(99) if solve(table := deal(f"whole {number}", 3), 0).moves)
    wins = 0
    for table in islice(winnable, 8):
        played = run_to_end(autoplay(table))
        end = play_all(table, played.moves)
        assert end.home == played.home
        assert end.won or is_stuck(end)
        assert len(played.chances) == sum(move != "s" for move in played.moves)
        wins += end.won
    assert wins >= 6
