"""How much the search for par improves on the solver's first win, and how near it comes to its lower bound.

Run as `python -m benchmarks.par`.
"""

import argparse
import resource
import time
from collections.abc import Iterator
from itertools import count, islice
from statistics import mean
from typing import NamedTuple

from games.rules.deal import DRAWS, deal
from games.rules.moves import TURN
from games.solver import solve
from games.solver.par.shortest import Shortest, shortest_win, warm_up
from games.solver.steps import run_to_end


class Result(NamedTuple):
    first: int
    par: Shortest
    seconds: float


def results(draw: int) -> Iterator[Result]:
    for table in (deal(f"par {number}", draw) for number in count()):
        first = solve.solve_within(table, 2_000_000)
        if first.verdict == "winnable":
            began = time.process_time()
            par = run_to_end(shortest_win(table, first.moves))
            yield Result(sum(move != TURN for move in first.moves), par, time.process_time() - began)


def figures(found: list[Result]) -> dict[str, str]:
    first, par = mean(each.first for each in found), mean(each.par.card_moves for each in found)
    gaps = [each.par.card_moves - each.par.lower_bound for each in found]
    return {
        "The solver's first win": f"{first:.1f}",
        "Par": f"{par:.1f}",
        "Par ÷ the first win": f"{par / first:.2f}",
        "Lower bound": f"{par - mean(gaps):.1f}",
        "Par is proven": f"{gaps.count(0) / len(gaps):.0%}",
        "Positions searched": f"{mean(each.par.nodes for each in found) / 1e6:.1f} M",
        "CPU": f"{mean(each.seconds for each in found):.1f} s",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="winnable ones, at each draw")
    deals = parser.parse_args().deals
    solve.warm_up()
    warm_up()
    columns = [figures(list(islice(results(draw), deals))) for draw in DRAWS]
    print("| |", " | ".join(f"Draw {draw}" for draw in DRAWS), "|\n| --- |" + " ---: |" * len(DRAWS))
    for name in columns[0]:
        print(f"| {name} |", " | ".join(column[name] for column in columns), "|")
    print(f"\nThe process peaked at {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB.")


if __name__ == "__main__":
    main()
