"""The shipped puzzles are sound, and the command that finds them is repeatable."""

from collections import Counter
from io import StringIO
from itertools import count, islice, pairwise
from random import Random

import pytest
from django.core.management import CommandError, call_command

from games.fair.faults import Flaw
from games.fair.options import options_of
from games.fair.themes import Theme
from games.fair.view import as_seen
from games.features.puzzles.burials import tables_with_a_burial
from games.features.puzzles.catalogue import CATALOGUE, shipped, text_of
from games.features.puzzles.finding import burying_puzzle, obvious_option, puzzle_in_game, solution_of
from games.features.puzzles.ideas import refutation_of
from games.features.puzzles.solution import LEAST_GAP, Solution
from games.rules.cards import ALL_CARDS, SUITS, packs_on
from games.rules.moves import play_all
from games.rules.outlook import has_dead_column
from games.rules.table import Table

SAMPLE = Random(15).sample(shipped(), 30) + shipped()[-5:]  # the last are on made-up tables


def test_it_is_large_varied_and_small():
    themes = Counter(entry.theme for entry in shipped())
    assert len({entry.id for entry in shipped()}) == len(shipped()) >= 1000
    assert set(themes) == set(Theme)
    assert min(themes.values()) >= 30
    assert CATALOGUE.stat().st_size < 300_000


def test_each_puzzle_rates_every_move_and_has_words_for_each_wrong_one():
    for entry in shipped():
        table, solution = Table.from_text(entry.table), Solution(entry.outcomes)
        assert table == as_seen(table)
        assert {each.option.effect(table) for each in entry.outcomes} == {
            option.effect(table) for option in options_of(table)
        }
        assert solution.wrong
        for wrong in solution.wrong:
            refutation = refutation_of(table, wrong.option, solution.right)
            assert refutation.is_convincing
            if wrong.option.card(table) in [each.option.card(table) for each in solution.right]:
                assert not refutation.cause or refutation.cause.flaw != Flaw.OUT_OF_REACH
        for right in solution.right:
            moves = [move for option in (right.option, *right.sequel) for move in option.moves]
            assert play_all(table, moves) != right.option.after(table)


@pytest.mark.parametrize("entry", SAMPLE, ids=lambda entry: entry.id)
def test_a_sample_holds_with_fresh_luck(entry):
    table, stored = Table.from_text(entry.table), Solution(entry.outcomes)
    fresh = solution_of(table, 600, "luck that the catalogue never saw")
    assert {each.option for each in fresh.right} == {each.option for each in stored.right}
    assert fresh.is_clear(within=0.1, gap=LEAST_GAP)
    assert stored.outcome_of(table, obvious_option(table)) in stored.wrong


@pytest.mark.parametrize("draw", [1, 2, 3])
def test_a_made_up_table_has_every_card_and_legal_columns(draw):
    for table in islice(tables_with_a_burial("made up", draw), 30):
        piles = (*map(table.foundation, SUITS), *table.columns, table.reserve, table.talon)
        assert sorted(card for pile in piles for card in pile) == sorted(ALL_CARDS)
        assert all(table.columns)
        assert all(packs_on(upper, lower) for column in table.columns for lower, upper in pairwise(column))
        assert not has_dead_column(table)


def test_a_burying_puzzle_is_made_on_purpose_and_is_the_same_each_time():
    entry = burying_puzzle("puzzles", 0)
    assert (entry.theme, entry) == (Theme.BURYING, burying_puzzle("puzzles", 0))


@pytest.mark.slow
def test_the_command_finds_the_same_puzzle_in_other_processes(tmp_path):
    output, said = tmp_path / "one.jsonl", StringIO()
    call_command("build_puzzles", puzzles=1, processes=2, output=output, stdout=said)
    first = next(filter(None, (puzzle_in_game("puzzles", number, {Theme.STOCK}) for number in count())))
    assert output.read_text() == text_of([first])
    assert str(output) in said.getvalue()


def test_the_command_refuses_bad_arguments_before_it_works(tmp_path):
    with pytest.raises(CommandError, match="at least 1"):
        call_command("build_puzzles", puzzles=0, output=tmp_path / "none.jsonl")
    with pytest.raises(CommandError, match="missing"):
        call_command("build_puzzles", output=tmp_path / "missing" / "puzzles.jsonl")
