"""A hint is the start of a winning line, so no step of a line may look silly."""

from functools import cache
from itertools import pairwise

import pytest

from games.rules.deal import deal
from games.rules.moves import TURN, moving_cards, play, why_illegal
from games.rules.outlook import is_safe
from games.rules.stock import waste_sizes
from games.solver.solve import solve

pytestmark = pytest.mark.parametrize("draw", [1, 2, 3])


@cache
def games(draw):
    """For each win, its steps: the table before the stock is turned, the turns, the card move and its card."""
    wins = []
    for number in range(1, 58):
        table = before = deal(f"c{number}", draw)
        steps, taps = [], 0
        for move in solve(table, 60).moves:
            if move == TURN:
                table, taps = play(table, move), taps + 1
            else:
                steps.append((before, taps, move, moving_cards(table, move)[0]))
                table = before = play(table, move)
                taps = 0
        wins += [steps] if steps else []
    assert len(wins) > 25
    return wins


def test_the_stock_is_turned_only_for_a_waste_move_and_never_past_its_card(draw):
    for steps in games(draw):
        for table, taps, move, _ in steps:
            assert taps < len(waste_sizes(table))
            assert move[0] == "w" or not taps


def test_no_card_is_packed_only_to_go_home_next(draw):
    for steps in games(draw):
        for (_, _, move, card), (_, _, following, its_card) in pairwise(steps):
            assert not (card == its_card and following[1] == "f"), (move, following)


def test_a_safe_card_in_sight_goes_home_before_anything_is_packed_or_turned(draw):
    for steps in games(draw):
        for table, taps, move, _ in steps:
            homeward = [source + "f" for source in "r1234" if why_illegal(table, source + "f") is None]
            if any(is_safe(table, moving_cards(table, option)[0]) for option in homeward):
                assert (taps, move[1]) == (0, "f"), table.text()


def test_following_fresh_hints_wins(draw):
    table = deal("c1", draw)
    while not table.won:
        for move in solve(table, 60).moves or pytest.fail(table.text()):
            table = play(table, move)
            if move != TURN:
                break
