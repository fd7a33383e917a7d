"""Every shortcut behind a `lost`, against a search that takes none."""

import random
from collections import Counter

import numba
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules.deal import deal
from games.rules.moves import TURN, play, play_all
from games.solver.encoding import encode
from games.solver.plain_search import plain_search
from games.solver.relaxed_search import search_relaxed
from games.solver.search import empty_workspace
from games.solver.solve import _attempt, solve
from games.solver.stack import LOST, UNDECIDED, empty_stack
from games.solver.transpositions import LAST_SEARCH, TranspositionTable, empty_words
from tests.solver.tables import laid_out, off_a_winning_line

EXHAUSTIVE_NODES = 400


@pytest.fixture(scope="module")
def lost_generously():
    """Small tables are decided before the search would ask the generous game, so ask it directly, pooled and not."""
    search, words, stack = numba.njit(search_relaxed), empty_words(), empty_stack()
    searches = iter(range(1, LAST_SEARCH))

    def ask(table, pack_on_base=True, games=(False, True)):
        transpositions = TranspositionTable(words, next(searches))
        outcomes = [
            search(*encode(table, pack_on_base), transpositions, stack, 10**7, pooled)[0] for pooled in games
        ]
        assert UNDECIDED not in outcomes
        return LOST in outcomes

    return ask


@settings(max_examples=250)
@given(st.randoms(use_true_random=True))
@pytest.mark.slow
def test_small_tables_get_the_verdict_of_exhaustive_search(lost_generously, chance):
    table = laid_out(chance, 14)
    truth = plain_search(table, 10**6).verdict
    answer = solve(table, 60)
    assert answer.verdict == truth, table.text()
    assert play_all(table, answer.moves).won == (truth == "winnable")
    assert truth == "lost" or not lost_generously(table), table.text()


@pytest.mark.parametrize(
    ("make", "size", "tables"), [(laid_out, 26, 700), (laid_out, 38, 300), (off_a_winning_line, 20, 400)]
)
@pytest.mark.slow
def test_exhaustive_search_wins_no_table_that_is_called_lost(lost_generously, make, size, tables):
    chance, seen = random.Random(size), Counter()
    for _ in range(tables):
        table = make(chance, size)
        verdict = solve(table, 60).verdict
        if verdict == "winnable":
            assert not lost_generously(table), table.text()
        else:
            verdict = plain_search(table, EXHAUSTIVE_NODES).verdict
            assert verdict != "winnable", table.text()
        seen[verdict] += 1
    assert min(seen["winnable"], seen["lost"]) >= 20, seen


@pytest.mark.parametrize("draw", [1, 2, 3])
@pytest.mark.slow
def test_the_generous_game_wins_every_table_on_a_winning_line(lost_generously, draw):
    for number in range(150):
        table = deal(f"c{number}", draw)
        for move in solve(table, 0).moves:
            if move != TURN:
                assert not lost_generously(table), table.text()
            table = play(table, move)


@pytest.mark.slow
def test_the_generous_game_sees_a_card_that_the_stock_never_shows(lost_generously):
    assert solve(deal("c402", 1), 60).verdict == "winnable"
    assert lost_generously(deal("c402", 2), games=[False])
    assert lost_generously(deal("c402", 2), games=[True])


@pytest.mark.parametrize(("seed", "draw"), [("c11", 2), ("c25", 2), ("c13", 3), ("c26", 3), ("c44", 3)])
def test_a_remembered_loss_holds_only_for_the_cards_that_were_in_reach(seed, draw):
    tables = [deal(seed, draw)._replace(turned=turned) for turned in range(5)]
    alone = [solve(table, 60).verdict for table in tables]
    assert (alone[0], set(alone)) == ("lost", {"lost", "winnable"})
    transpositions, space = TranspositionTable(empty_words(), 1), empty_workspace()
    together = [_attempt(*encode(table), transpositions, space, 10**8, 0, False)[0] for table in tables]
    assert [outcome == LOST for outcome in together] == [verdict == "lost" for verdict in alone]


def test_the_variant_never_covers_a_base_card_and_never_wins_more(lost_generously):
    verdicts = Counter()
    for number in range(300):
        table = deal(f"c{number}", 1)
        answer = solve(table, 60, pack_on_base=False)
        verdicts[solve(table, 60).verdict, answer.verdict] += 1
        assert answer.verdict == "lost" or not lost_generously(table, pack_on_base=False)
        for move in answer.moves:
            table = play(table, move)
            assert all(card[0] != table.base for column in table.columns for card in column[:-1])
    assert set(verdicts) == {("winnable", "winnable"), ("winnable", "lost"), ("lost", "lost")}
