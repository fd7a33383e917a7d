"""The solver on the seeds c0…c499, beside a plain depth-first search on the engine.

Run as `python -m benchmarks.solver`. Times are CPU time on one core, warm, from table to replayed line.
"""

import argparse
import os
import resource
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import median, quantiles

from games.rules.deal import DRAWS, deal
from games.rules.table import Table
from games.solver.answer import Answer
from games.solver.plain_search import plain_search
from games.solver.solve import solve, warm_up

SECONDS = 2.0
PLAIN_NODES = 10_000


def timed(search: Callable[[Table], Answer], tables: Sequence[Table]) -> list[Answer]:
    answers = []
    for table in tables:
        started = time.process_time()
        answer = search(table)
        answers.append(replace(answer, seconds=time.process_time() - started))
    return answers


def decided(answers: Sequence[Answer], seconds: float = float("inf")) -> str:
    count = sum(answer.verdict != "unknown" and answer.seconds <= seconds for answer in answers)
    return f"{count / len(answers):.1%}"


def solver_figures(answers: Sequence[Answer]) -> dict[str, str]:
    verdicts = [answer.verdict for answer in answers]
    nodes = quantiles((answer.nodes for answer in answers), n=100, method="inclusive")
    rate = sum(answer.nodes for answer in answers) / sum(answer.seconds for answer in answers)
    return {
        "Decided in 100 ms": decided(answers, 0.1),
        "Decided in 2 s": decided(answers, SECONDS),
        "Median time": f"{median(answer.seconds for answer in answers) * 1000:.2f} ms",
        "Winnable / lost / unknown": " / ".join(
            str(verdicts.count(v)) for v in ("winnable", "lost", "unknown")
        ),
        "Nodes, median": f"{nodes[49]:,.0f}",
        "Nodes, 92nd percentile": f"{nodes[91]:,.0f}",
        "Nodes, 98th percentile": f"{nodes[97]:,.0f}",
        "Nodes a second": f"{rate / 1e6:.1f} million",
    }


def plain_figures(plain: Sequence[Answer], ours: Sequence[Answer]) -> dict[str, str]:
    """The plain search stops at its node limit, so the ratios understate the difference."""
    pairs = list(zip(plain, ours, strict=False))
    for slow, fast in pairs:
        if "unknown" not in (slow.verdict, fast.verdict) and slow.verdict != fast.verdict:
            sys.exit("The two searches disagree.")
    return {
        f"Plain search: decided in {PLAIN_NODES:,} nodes": decided(plain),
        "Plain search: time ÷ ours, median": f"{median(a.seconds / b.seconds for a, b in pairs):,.0f}×",
        "Plain search: nodes ÷ ours, median": f"{median(a.nodes / b.nodes for a, b in pairs):,.0f}×",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--plain-deals", type=int, default=40, help="how many the plain search gets too")
    given = parser.parse_args()
    if given.deals < 2 or given.plain_deals < 1:
        parser.error("There must be at least 2 deals, and 1 for the plain search.")
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

    started = time.process_time()
    warm_up()
    warming = time.process_time() - started
    tables = [[deal(f"c{number}", draw) for number in range(given.deals)] for draw in DRAWS]
    ours = [timed(lambda table: solve(table, SECONDS), deals) for deals in tables]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    plain = [
        timed(lambda table: plain_search(table, PLAIN_NODES), deals[: given.plain_deals]) for deals in tables
    ]

    columns = [
        solver_figures(fast) | plain_figures(slow, fast) for fast, slow in zip(ours, plain, strict=True)
    ]
    print("| |", " | ".join(f"Draw {draw}" for draw in DRAWS), "|")
    print("| --- |" + " ---: |" * len(DRAWS))
    for name in columns[0]:
        print(f"| {name} |", " | ".join(column[name] for column in columns), "|")
    print(f"\nWarming up took {warming:.1f} s, and the process peaked at {peak / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
