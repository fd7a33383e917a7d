"""The solver under the rule sets other than classic."""

import random
from collections import Counter

import numpy as np
import pytest

from games.rules.deal import deal
from games.rules.moves import TURN, legal_moves, play, play_all
from games.rules.outlook import is_safe, is_shuffle
from games.rules.rule_sets import RULE_SETS
from games.solver.moves import MOST_MOVES
from games.solver.plain_search import plain_search
from games.solver.steps import run_to_end
from games.variants.real_moves import aims_of, moves_for
from games.variants.sampling import moves_of
from games.variants.solve import most_home, solve, solve_within
from games.variants.state import setup_of, state_of
from tests.reference import FAMILY_VERDICTS, opening_of
from tests.solver.tables import laid_out

OTHERS = [name for name, rules in RULE_SETS.items() if not rules.is_classic]


def small_table(chance, name, most_cards):
    """A few random moves give it columns and gaps that only these rules allow."""
    rules = RULE_SETS[name]
    table = laid_out(chance, most_cards)
    redeals = None if rules.redeals is None else chance.randint(0, rules.redeals)
    table = table._replace(rules=rules, draw=chance.choice(rules.draws), redeals=redeals)
    for _ in range(chance.randint(0, 8)):
        if moves := [move for move in legal_moves(table) if move[1:] != "f"]:
            table = play(table, chance.choice(moves))
    return table


@pytest.mark.slow
@pytest.mark.parametrize("name", OTHERS)
def test_no_reference_verdict_is_contradicted(name):
    rows = [row for row in FAMILY_VERDICTS if row["rules"] == name and row["verdict"] != "unknown"]
    decided = 0
    for row in rows:
        answer = solve_within(opening_of(row), 300_000)
        assert answer.verdict in (row["verdict"], "unknown"), row
        assert play_all(opening_of(row), answer.moves).won == (answer.verdict == "winnable")
        decided += answer.verdict != "unknown"
    assert decided >= 0.75 * len(rows) > 0


@pytest.mark.slow
@pytest.mark.parametrize("name", OTHERS)
def test_a_search_with_no_shortcut_wins_no_table_that_is_called_lost(name):
    """A win needs no second opinion, since its line is played on the engine."""
    chance, seen = random.Random(name), Counter()
    while seen["lost"] < 25 and seen.total() < 5000:
        table = small_table(chance, name, chance.choice((16, 24, 34)))
        verdict = solve_within(table, 100_000).verdict
        if verdict == "lost":
            verdict = plain_search(table, 300).verdict
            assert verdict != "winnable", table.text()
        seen[verdict] += 1
    assert min(seen["winnable"], seen["lost"]) >= 20, seen


@pytest.mark.parametrize("name", OTHERS)
def test_a_card_that_is_called_safe_never_loses_a_game(name):
    chance, tried = random.Random(name), 0
    while tried < 40:
        table = small_table(chance, name, 30)
        safe = [
            after
            for move in legal_moves(table)
            if move[1:] == "f" and move[0] != "w" and (after := play(table, move))
            for card in set(sum(map(after.foundation, "CDHS"), ()))
            - set(sum(map(table.foundation, "CDHS"), ()))
            if is_safe(table, card)
        ]
        if safe and solve_within(table, 50_000).verdict == "winnable":
            assert solve_within(safe[0], 500_000).verdict == "winnable", table.text()
            tried += 1


@pytest.mark.parametrize("name", [name for name in OTHERS if RULE_SETS[name].runs])
def test_a_winning_line_has_no_idle_shuffle(name):
    """Leaving out any one shuffle makes the next card move that is no shuffle illegal."""
    shuffles = 0
    for number in range(30):
        table = deal(f"c{number}", 1, RULE_SETS[name])
        line, seen = solve_within(table, 200_000).moves, {table}
        for index, move in enumerate(line):
            if is_shuffle(table, move):
                shuffles += 1
                assert not _reaches_the_same_move(table, line[index:]), (table.text(), move)
            table = play(table, move)
            assert table not in seen
            seen.add(table)
    assert shuffles > 5


@pytest.mark.parametrize("name", [name for name in OTHERS if RULE_SETS[name].runs])
@pytest.mark.slow
def test_every_move_of_the_search_can_be_played(name):
    """Random play builds long columns, and some of them fit only on their own last card."""
    chance, shuffles = random.Random(name), Counter()
    for number in range(40):
        table = deal(f"c{number}", 1, RULE_SETS[name])._replace(redeals=None)
        for _ in range(60):
            listed = np.zeros(2 * MOST_MOVES, np.int64)
            count = moves_of(setup_of(table), state_of(table), listed)
            lines = {aim: moves_for(table, aim) for aim in aims_of(table, listed[:count].tolist())}
            assert all(lines.values()), table.text()
            shuffles.update(sum(move != TURN for move in line) - 1 for line in lines.values())
            packs = [line for aim, line in lines.items() if not aim.home]
            if not lines:
                break
            table = play_all(table, chance.choice(packs or list(lines.values())))
    assert shuffles[2]


def _reaches_the_same_move(table, line):
    with_it, without = play(table, line[0]), table
    for move in line[1:]:
        if move not in legal_moves(without):
            return False
        if move != TURN and not is_shuffle(with_it, move):
            after = [play(each, move) for each in (with_it, without)]
            return len({(each.foundations, each.reserve, each.talon) for each in after}) == 1
        with_it, without = play(with_it, move), play(without, move)
    return True


@pytest.mark.parametrize("name", OTHERS)
def test_a_lost_deal_still_gets_a_line_that_brings_cards_home(name):
    chance, gained = random.Random(name), []
    while len(gained) < 10:
        table = small_table(chance, name, 34)
        if solve_within(table, 50_000).verdict == "lost" and any(
            move[1:] == "f" for move in legal_moves(table)
        ):
            gained.append(play_all(table, run_to_end(most_home(table))).home - table.home)
    assert min(gained) > 0


@pytest.mark.parametrize("name", [name for name in OTHERS if RULE_SETS[name].redeals is not None])
def test_the_depth_first_search_agrees_with_the_beams(name, monkeypatch):
    chance = random.Random(name)
    tables = [small_table(chance, name, 34) for _ in range(150)]
    verdicts = [solve_within(table, 100_000).verdict for table in tables]
    monkeypatch.setattr("games.variants.solve.WIDTHS", ())
    pairs = {
        (solve_within(table, 300_000).verdict, verdict)
        for table, verdict in zip(tables, verdicts, strict=True)
    }
    assert {pair for pair in pairs if "unknown" not in pair} == {("winnable", "winnable"), ("lost", "lost")}


def test_with_no_time_a_hard_deal_is_unknown():
    tables = [deal(f"c{number}", 3, RULE_SETS["relaxed"]) for number in range(30)]
    assert "unknown" in {solve(table, 0).verdict for table in tables}
