"""The turns of the stock in a game that follows every hint, beside hints that always take the best-rated win.

Run as `python -m benchmarks.hints`. The figures are counts, so they are the same on any machine.
"""

import argparse
from collections.abc import Callable, Iterator
from itertools import count, islice
from statistics import mean

from games.fair.advice import advise
from games.fair.hints import fairest_win, first_win, opening_of
from games.fair.view import is_fully_known
from games.rules.deal import deal
from games.rules.moves import TURN, Move
from games.rules.rule_sets import RULE_SETS, RuleSet
from games.rules.table import Table
from games.solver.steps import run_to_end
from games.variants.solve import solve_within

NODES_A_DEAL = 200_000
MOST_HINTS = 1000  # a game that needs more is going round in a circle

Moves = tuple[Move, ...]
Hinter = Callable[[Table, Moves], Moves]


def best_rated(table: Table, line: Moves) -> Moves:
    if is_fully_known(table):
        return line
    return run_to_end(first_win(table, [option for option, _ in run_to_end(advise(table))], line))


def nearest(table: Table, line: Moves) -> Moves:
    return run_to_end(fairest_win(table, line)).line


def winnable_deals(rules: RuleSet, draw: int) -> Iterator[tuple[Table, Moves]]:
    tables = (deal(f"hints {number}", draw, rules) for number in count())
    return ((table, line) for table in tables if (line := solve_within(table, NODES_A_DEAL).moves))


def hinted_win(hinter: Hinter, table: Table, line: Moves) -> list[Move]:
    played: list[Move] = []
    for _ in range(MOST_HINTS):
        line = hinter(table, line)
        option = opening_of(table, line)
        table, line = option.after(table), line[len(option.moves) :]
        played += option.moves
        if table.won:
            return played
    raise AssertionError(f"The hints do not win. They reach {table.text()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=30, help="winnable ones at each draw")
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=["classic"])
    given = parser.parse_args()
    print("| Rules | Draw | Turns, best-rated | Turns, nearest | Ratio | Card moves, best-rated | Nearest |")
    print("| --- |" + " ---: |" * 6)
    for rules in (RULE_SETS[name] for name in given.rules):
        for draw in rules.draws:
            deals = list(islice(winnable_deals(rules, draw), given.deals))
            games = [[hinted_win(hinter, *each) for each in deals] for hinter in (best_rated, nearest)]
            far, near = (mean(moves.count(TURN) for moves in each) for each in games)
            cards = " | ".join(f"{mean(len(m) - m.count(TURN) for m in each):.0f}" for each in games)
            print(
                f"| {rules.title} | {draw} | {far:.0f} | {near:.0f} | {near / far:.2f} | {cards} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
