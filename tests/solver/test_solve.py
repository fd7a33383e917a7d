import csv
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.rules.deal import deal
from games.rules.moves import play_all
from games.rules.outlook import is_dead
from games.rules.table import Table
from games.solver import solve as solving
from games.solver.solve import solve
from games.solver.transpositions import LAST_SEARCH
from tests.reference import DATA, GOLDEN_GAMES

HARD = deal("c427", 3)


def outcome(table):
    answer = solve(table, 60)
    return answer.verdict, answer.moves, answer.nodes


@pytest.mark.parametrize("draw", [1, 2, 3])
@pytest.mark.slow
def test_it_finds_every_reference_verdict(draw):
    with (DATA / "verdicts.csv").open() as file:
        rows = [
            row for row in csv.DictReader(file) if row["draw"] == str(draw) and row["verdict"] != "unknown"
        ]
    assert len(rows) > 450
    for row in rows:
        assert solve(deal(row["seed"], draw), 60).verdict == row["verdict"], row


def test_the_pooled_game_proves_a_loss_that_the_plain_one_is_slow_at(monkeypatch):
    assert solving.solve_within(HARD, 1_000_000).verdict == "lost"
    monkeypatch.setattr(solving, "NODES_BEFORE_POOLING", 1_000_000)
    assert solving.solve_within(HARD, 1_000_000).verdict == "unknown"


def test_it_finds_the_verdict_of_every_reference_position():
    for row in json.loads((DATA / "positions.json").read_text()):
        table = play_all(deal(row["seed"], row["draw"]), row["moves"].split())
        answer = solve(table, 60)
        assert answer.verdict == row["verdict"], row
        assert play_all(table, answer.moves).won == (row["verdict"] == "winnable")


def test_it_decides_the_awkward_golden_positions():
    for game in GOLDEN_GAMES:
        moves, opening = game["moves"].split(), deal(game["seed"], game["draw"])
        won = play_all(opening, moves).won
        for played in (len(moves) // 2, len(moves)):
            verdict = solve(play_all(opening, moves[:played]), 60).verdict
            assert verdict == "winnable" or (verdict == "lost" and not won), game["about"]


def test_a_won_table_needs_no_moves():
    assert outcome(Table.from_text("7/3/13,13,13,13/,,,///")) == ("winnable", (), 0)


def test_a_dead_column_is_lost_without_a_search():
    table = deal("c1", 3)._replace(base="7", columns=(("8H", "7S", "6H"), (), (), ()))
    assert outcome(table) == ("lost", (), 0)


def test_columns_that_wait_for_each_other_are_lost_at_once():
    # KH waits for QH, which lies under JS, which waits for AS, which lies under KH.
    talon = "".join(rank + "S" for rank in "23456789TQK") + "".join(rank + "H" for rank in "A23456789TJ")
    table = Table.from_text(f"A/1/13,13,0,0/ASKH,QHJS,,///{talon}")
    assert not any(is_dead(column, table.base) for column in table.columns)
    assert outcome(table) == ("lost", (), 1)


@pytest.mark.parametrize("seconds", [0, -1, float("nan")])
def test_with_no_time_it_says_unknown_and_gives_no_line(seconds):
    answer = solve(HARD, seconds)
    assert (answer.verdict, answer.moves) == ("unknown", ())
    assert 0 < answer.nodes < 1000


def test_an_answer_does_not_depend_on_earlier_searches_or_on_other_threads():
    tables = [deal(f"c{number}", 3) for number in range(1, 30)]
    first = list(map(outcome, tables))
    solve(HARD, 0.05)
    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(outcome, tables)) == first
    assert list(map(outcome, tables)) == first


def test_the_memory_starts_afresh_when_its_search_numbers_run_out(monkeypatch):
    table = deal("c3", 3)
    expected = outcome(table)
    monkeypatch.setattr(
        solving.memory,
        "transpositions",
        solving.memory.transpositions._replace(search=LAST_SEARCH - 1),
    )
    assert [outcome(table) for _ in range(3)] == [expected] * 3
    assert solving.memory.transpositions.search == 2


def test_a_line_that_the_engine_does_not_finish_is_never_returned(monkeypatch):
    decode = solving.decode
    monkeypatch.setattr(solving, "decode", lambda line: decode(line)[:-1])
    with pytest.raises(AssertionError, match="does not win"):
        solve(deal("c1", 1), 60)
