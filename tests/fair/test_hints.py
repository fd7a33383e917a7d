"""Which winning move a hint gives."""

from itertools import islice

import pytest

from games.fair import hints
from games.fair.advice import advise
from games.fair.hints import AS_GOOD, fairest_win, opening_of
from games.fair.options import first_option, options_of
from games.fair.view import is_fully_known
from games.rules.deal import deal
from games.rules.moves import play_all
from games.rules.rule_sets import RULE_SETS
from games.solver.answer import Answer
from games.solver.solve import solve
from games.solver.steps import run_to_end
from games.variants.solve import solve_within


def followed(table, line):
    """Each table of a game that follows the hints, with its hint."""
    while not table.won:
        found = run_to_end(fairest_win(table, line))
        yield table, found
        option = opening_of(table, found.line)
        table, line = option.after(table), found.line[len(option.moves) :]


def wins(table, option):
    return solve(option.after(table), 30).verdict == "winnable"


def as_good_as_the_best(rated):
    return [option for option, chance in rated if round(rated[0].chance - chance, 3) <= AS_GOOD]


def unlucky_table():
    """It can be won, but by no move that the fair player likes."""
    for table in (deal(f"c{number}", 3) for number in range(15, 99)):
        while not is_fully_known(table) and solve(table, 30).moves:
            liked = as_good_as_the_best(run_to_end(advise(table)))
            if not any(wins(table, option) for option in liked):
                return table
            table = liked[0].after(table)
    raise AssertionError("The fair player was never unlucky")


def test_a_hint_is_the_nearest_win_among_the_moves_that_are_about_as_good_as_the_best():
    opening, saved = deal("level1-13", 1), {True: 0, False: 0}
    line = solve(opening, 30).moves
    for table, found in followed(opening, line):
        given, known = first_option(found.line), is_fully_known(table)
        assert play_all(table, found.line).won
        if known:
            as_good, usual = options_of(table)[: hints.MOST_NEARER], first_option(line)
        else:
            rated = run_to_end(advise(table))
            as_good, usual = as_good_as_the_best(rated), rated[0].option
            assert found.chance == dict(rated)[given]
            assert given in as_good or not any(wins(table, option) for option in as_good)
        assert not any(wins(table, option) for option in as_good if option.turns < given.turns)
        assert found.peeked == (not known and given not in as_good)
        saved[known] += usual.turns - given.turns
        line = found.line[len(given.moves) :]
    assert min(saved.values()) > 0


def test_a_hint_says_that_it_looked_only_if_the_best_rated_move_is_proven_to_lose(monkeypatch):
    table = unlucky_table()
    line = solve(table, 30).moves
    found = run_to_end(fairest_win(table, line))
    assert found.peeked
    assert found.chance < run_to_end(advise(table))[0].chance - AS_GOOD

    def undecided(*arguments, **options):
        yield
        return Answer("unknown", (), 1, 1.0)

    monkeypatch.setattr(hints, "solve_in_steps", undecided)
    found = run_to_end(fairest_win(table, line))
    assert (found.line, found.peeked) == (line, False)


@pytest.mark.slow
@pytest.mark.parametrize("name", RULE_SETS)
def test_hints_win_at_the_lowest_draw_and_never_come_back_to_a_table(name):
    rules = RULE_SETS[name]
    deals = (deal(f"hints {number}", rules.draws[0], rules) for number in range(99))
    opening, line = next((table, line) for table in deals if (line := solve_within(table, 200_000).moves))
    tables = [table for table, _ in islice(followed(opening, line), 500)]
    assert len(set(tables)) == len(tables) < 500
