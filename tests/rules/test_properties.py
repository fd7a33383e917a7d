import random
import re
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import games.rules
from games.rules.cards import ALL_CARDS, SUITS
from games.rules.deal import deal
from games.rules.errors import IllegalMove
from games.rules.history import History
from games.rules.line import Line
from games.rules.moves import NOTATION, legal_moves, play, play_all, why_illegal
from games.rules.outlook import is_stuck
from games.rules.rule_sets import RULE_SETS
from games.rules.stock import turn
from games.rules.table import Table


def for_every_rule_set(test):
    return pytest.mark.parametrize("rules", RULE_SETS)(settings(max_examples=12)(given(data=st.data())(test)))


@st.composite
def walks(draw, name):
    """A deal, and up to 250 random legal moves that prefer cards to the stock, and other moves to runs."""
    rules = RULE_SETS[name]
    opening = table = deal(str(draw(st.integers(0, 10**6))), draw(st.sampled_from(rules.draws)), rules)
    dice, moves = random.Random(draw(st.integers(0, 10**6))), []
    while len(moves) < 250 and (legal := legal_moves(table)):
        moves.append(dice.choices(legal, [1 if move == "s" or ":" in move else 9 for move in legal])[0])
        table = play(table, moves[-1])
    return opening, moves


def tables_of(walk):
    table, moves = walk
    return [table] + [table := play(table, move) for move in moves]


def turned_again_and_again(table):
    tables = [table]
    while len(tables) < 110 and not why_illegal(tables[-1], "s"):
        tables.append(play(tables[-1], "s"))
    return tables


@for_every_rule_set
def test_there_are_always_52_different_cards(rules, data):
    walk = data.draw(walks(rules))
    for table in tables_of(walk):
        piles = [*table.columns, table.reserve, table.stock, table.waste, *map(table.foundation, SUITS)]
        assert sorted(card for pile in piles for card in pile) == sorted(ALL_CARDS)
        assert Table.from_text(table.text()) == table


@for_every_rule_set
def test_a_move_applies_if_and_only_if_it_is_listed(rules, data):
    walk = data.draw(walks(rules))
    for table in tables_of(walk)[::9]:
        applied = []
        for move in sorted(NOTATION):
            try:
                play(table, move)
            except IllegalMove:
                continue
            applied.append(move)
        assert applied == legal_moves(table)


@for_every_rule_set
def test_undo_restores_the_table_and_redo_repeats_the_move(rules, data):
    walk = data.draw(walks(rules))
    opening, moves = walk
    moves = moves[:-1]  # a win is final
    tables, history = tables_of((opening, moves)), History(opening)
    for move in moves:
        history = history.after(move)
    for table in reversed(tables[:-1]):
        history = history.after("undo")
        assert history.table == table
    for table in tables[1:]:
        history = history.after("redo")
        assert history.table == table
    assert history.card_moves == 2 * sum(move != "s" for move in moves)


@for_every_rule_set
def test_stuck_means_no_card_move_however_long_the_stock_is_turned(rules, data):
    walk = data.draw(walks(rules))
    for table in tables_of(walk)[::10]:
        turned = turned_again_and_again(table)
        assert is_stuck(table) == (not table.won and all(set(legal_moves(each)) <= {"s"} for each in turned))


@for_every_rule_set
def test_many_turns_at_once_equal_one_at_a_time(rules, data):
    walk = data.draw(walks(rules))
    table = tables_of(walk)[len(walk[1]) // 2]
    for times, turned in enumerate(turned_again_and_again(table)):
        assert turn(table, times) == turned


@for_every_rule_set
def test_a_line_keeps_its_moves(rules, data):
    walk = data.draw(walks(rules))
    opening, moves = walk
    line = Line.from_text(Line.of(moves).text())
    assert list(line) == moves
    assert line.played_from(opening) == play_all(opening, moves)


def test_a_new_move_forgets_what_was_undone():
    history = History(deal("c2", 3)).after("s").after("undo").after("s")
    with pytest.raises(IllegalMove, match="nothing to redo"):
        history.after("redo")


def test_the_rules_import_only_the_standard_library():
    lines = [
        line
        for file in Path(games.rules.__file__).parent.glob("*.py")
        for line in file.read_text().splitlines()
    ]
    modules = {line.split()[1] for line in lines if line.startswith(("import ", "from "))}
    outside = {module.split(".")[0] for module in modules if not module.startswith("games.rules")}
    assert outside <= sys.stdlib_module_names


def test_no_source_asks_for_a_rule_set_by_name():
    root = Path(games.rules.__file__).parents[2]
    files = [
        *(root / "games").rglob("*.py"),
        *(root / "frontend").rglob("*.js"),
        *(root / "frontend").rglob("*.html"),
    ]
    name = re.compile(r"""(?<!id=)["'](relaxed|casino|rainbow|superior)["']""")
    naming = {file.name for file in files if "migrations" not in file.parts and name.search(file.read_text())}
    assert naming == {"rule_sets.py"}
