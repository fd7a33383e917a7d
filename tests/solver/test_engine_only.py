"""The parts that work before the compiler has loaded."""

import random
import subprocess
import sys

import pytest

from games.rules.deal import deal
from games.rules.moves import TURN, legal_moves, play_all
from games.rules.outlook import is_stuck
from games.rules.table import Table
from games.solver.greedy import quick_win, sensible_move
from games.solver.plain_search import plain_search
from tests.reference import golden


def test_they_load_without_numba_or_numpy():
    modules = "games.solver.greedy, games.solver.plain_search"
    code = f"import sys, {modules}; assert not {{'numba', 'numpy'}} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("draw", [1, 2, 3])
def test_a_quick_win_is_a_real_one_and_is_not_rare(draw):
    tables = [deal(f"c{number}", draw) for number in range(100)]
    wins = [(table, line) for table in tables if (line := quick_win(table)) is not None]
    assert len(wins) >= 4
    assert all(play_all(table, line).won for table, line in wins)


@pytest.mark.parametrize("draw", [1, 2, 3])
def test_sensible_moves_run_out_only_when_the_game_is_over(draw):
    for number in range(15):
        table = deal(f"c{number}", draw)
        while moves := sensible_move(table):
            assert [move == TURN for move in moves] == [True] * (len(moves) - 1) + [False]
            table = play_all(table, moves)
        assert table.won or is_stuck(table)


def test_a_sensible_move_does_not_peek_at_the_reserve():
    chance = random.Random(1)
    for number in range(50):
        table = deal(f"c{number}", 3)
        shuffled = (*chance.sample(table.reserve[:-1], 12), table.reserve[-1])
        assert sensible_move(table._replace(reserve=shuffled)) == sensible_move(table)


def test_a_sensible_move_does_not_kill_a_column():
    table = Table("7", 3, (0, 1, 0, 0), (("8H", "7C"), ("KC",), ("2C",), ("2S",)), ("6H",), ("QD",), 0)
    assert "r1" in legal_moves(table)
    assert sensible_move(table) != ("r1",)


def test_the_plain_search_wins_loses_or_runs_out():
    winnable = Table.from_text("A/3/13,13,13,10/,,,///KSJSQS")
    assert play_all(winnable, plain_search(winnable, 1000).moves).won
    seed, draw, moves = golden("stuck")
    assert plain_search(play_all(deal(seed, draw), moves), 1000).verdict == "lost"
    answer = plain_search(deal("c427", 3), 50)
    assert (answer.verdict, answer.moves, answer.nodes) == ("unknown", (), 50)
