"""The CPU that advice takes with the moves that follow its options, beside advice without them.

Run as `python -m benchmarks.advice`. The tables are from the coach's own games.
"""

import argparse
from collections.abc import Iterator
from itertools import accumulate, count, islice
from time import process_time

from games.fair.advice import warm_up_for
from games.fair.autoplay import autoplay
from games.fair.following import following_each
from games.fair.jobs import explained_advice
from games.fair.view import as_seen
from games.rules.deal import deal
from games.rules.moves import TURN, play
from games.rules.rule_sets import RULE_SETS, RuleSet
from games.rules.table import Table
from games.solver.steps import run_to_end

EVERY = 5  # card moves between two of the tables


def tables(rules: RuleSet) -> Iterator[Table]:
    for number in count():
        opening = deal(f"advice {number}", rules.default_draw, rules)
        moves = run_to_end(autoplay(opening)).moves
        before = zip(accumulate(moves, play, initial=opening), moves, strict=False)
        yield from [as_seen(table) for table, move in before if move != TURN][::EVERY]


def seconds_at(table: Table) -> list[float]:
    """With `follow` at 0, at 1, and left out."""
    began = process_time()
    options = [each.option for each in run_to_end(explained_advice(table))]
    seconds = [process_time() - began]
    for followed in (options[:1], options):
        began = process_time()
        run_to_end(following_each(table, followed))
        seconds.append(seconds[0] + process_time() - began)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=40)
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=["classic"])
    given = parser.parse_args()
    print("| Rules | No `then` | For the best option | For all | Slowest table |")
    print("| --- |" + " ---: |" * 4)
    for rules in (RULE_SETS[name] for name in given.rules):
        warm_up_for(rules)
        rows = [seconds_at(table) for table in islice(tables(rules), given.tables)]
        none, best, every = (1000 * sum(column) / len(rows) for column in zip(*rows, strict=True))
        ratios = " | ".join(f"{each:.0f} ms ({each / none:.1f}×)" for each in (best, every))
        print(
            f"| {rules.title} | {none:.0f} ms | {ratios} | {1000 * max(row[2] for row in rows):.0f} ms |",
            flush=True,
        )


if __name__ == "__main__":
    main()
