from itertools import islice

import numpy as np
import pytest

from games.fair.features import FEATURES, MOST_FEATURES, list_features
from games.fair.foresight import Planner, empty_ends, find_ends, look_ahead
from games.fair.frontier import ODDS, ODDS_SCALE, empty_frontier
from games.fair.network import (
    OUTPUT,
    OUTPUT_BIAS,
    SECOND_BIAS,
    SECOND_LAYER,
    chance_of,
    network_of,
    weights_for,
)
from games.fair.options import options_of
from games.fair.planning import Effort
from games.fair.scores import ClassicTrial
from games.fair.view import as_seen
from games.rules.deal import deal
from games.solver.encoding import encode, turning_order
from games.solver.position import read_position, reserve_top
from tests.fair.tables import played_tables

EFFORT = Effort(40, 1.0)


def some_tables(number):
    tables = (table for table in played_tables("plans") if table.draw == 3 and len(table.reserve) > 3)
    return [as_seen(table) for table in islice(tables, 0, number * 5, 5)]


def planner_for(table):
    real, position = encode(table)
    network = network_of(weights_for(table.draw), turning_order(table))
    known = real._replace(reserve=np.zeros_like(real.reserve))
    return (
        Planner(network, known, real.reserve[1:-1], empty_frontier()),
        position,
        reserve_top(real, position),
    )


def ends_of(planner, position, top, most):
    rows = empty_ends(most)
    found = rows[: find_ends(planner, position, top, EFFORT, rows)].tolist()
    return [(read_position(row, 0), row[ODDS] / ODDS_SCALE) for row in found]


def plain_odds(planner, end):
    rows, weights = [0] * MOST_FEATURES, planner.network.weights
    rows = rows[: list_features(planner.known, planner.network.order.tolist(), end, rows)]
    assert 0 <= min(rows) <= max(rows) < FEATURES
    first = np.maximum(weights[rows].sum(axis=0), 0)
    second = np.maximum(first @ weights[SECOND_LAYER:SECOND_BIAS] + weights[SECOND_BIAS], 0)
    return second @ weights[OUTPUT] + weights[OUTPUT_BIAS, 0]


def test_the_compiled_network_agrees_with_plain_arithmetic_whatever_it_remembers():
    compared = 0
    for table in some_tables(12):
        planner, position, top = planner_for(table)
        for card in (top, *planner.hidden.tolist()[:2]):
            for end, odds in ends_of(planner, position, card, 4):
                assert odds == pytest.approx(plain_odds(planner, end), abs=1e-4)
                compared += 1
    assert compared > 40


def test_a_short_list_of_ends_has_the_best_of_a_long_one_in_order():
    longest = 0
    for table in some_tables(12):
        planner, position, top = planner_for(table)
        every = ends_of(planner, position, top, 600)
        assert all(end.reserve == position.reserve - 1 for end, _ in every)
        assert ends_of(planner, position, top, 3) == sorted(every, key=lambda each: -each[1])[:3]
        longest = max(longest, len(every))
    assert longest > 3


def test_looking_ahead_averages_the_best_plans_of_every_card_that_could_turn_up():
    planner, position, top = planner_for(as_seen(deal("c4", 3)))
    [(end, _)] = ends_of(planner, position, top, 1)
    best = [odds for card in planner.hidden.tolist() for _, odds in ends_of(planner, end, card, 1)]
    assert best
    assert look_ahead(planner, end, EFFORT, 1) == pytest.approx(sum(map(chance_of, best)) / 12)


def test_options_with_one_plan_share_their_searches():
    shared = 0
    for table in some_tables(20):
        if options := options_of(table):
            trial = ClassicTrial(table, options, "shared")
            trial.play_round()
            assert (trial.results == trial.results[:, trial.searched_as]).all()
            shared += len(options) - len(set(trial.searched_as))
    assert shared > 5
