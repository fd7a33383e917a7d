"""The solver and the fair player under each rule set, as a ratio to classic on the same seeds.

Run as `python -m benchmarks.rule_sets [SECTION…]`. Times are CPU time, warm.
"""

import argparse
import resource
import sys
import time
from concurrent.futures import Executor, ProcessPoolExecutor
from multiprocessing import get_context
from statistics import mean, median

from benchmarks.fair import Result, fifths, share
from benchmarks.solver import SECONDS, decided, timed
from games.core.solving.jobs import warm_up
from games.fair.autoplay import autoplay
from games.rules.deal import deal
from games.rules.rule_sets import CLASSIC, RULE_SETS, RuleSet
from games.solver.answer import Answer
from games.solver.steps import run_to_end
from games.variants.solve import solve

KINDS = [(rules, draw) for rules in RULE_SETS.values() for draw in rules.draws]


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (
        1e-6 if sys.platform == "darwin" else 1024e-6
    )


def solve_one(rules: RuleSet, draw: int, number: int) -> tuple[Answer, float]:
    [answer] = timed(lambda table: solve(table, SECONDS), [deal(f"c{number}", draw, rules)])
    return answer, peak_megabytes()


def play_one(rules: RuleSet, draw: int, seed: str) -> Result:
    started = time.process_time()
    played = run_to_end(autoplay(deal(seed, draw, rules)))
    return Result(played.home == 52, played.chances, time.process_time() - started, False, 0.0, False, 0)


def solver(workers: Executor, deals: int) -> None:
    print(
        "| Rules | Draw | Decided in 2 s | Proven winnable | Proven lost | Median time | Mean time ÷ classic |"
    )
    print("| --- |" + " ---: |" * 6)
    means, peak = {}, 0.0
    for rules, draw in KINDS:
        found = list(workers.map(solve_one, [rules] * deals, [draw] * deals, range(deals)))
        answers, peak = [answer for answer, _ in found], max(peak, *(size for _, size in found))
        means[rules, draw] = mean(answer.seconds for answer in answers)
        cells = (
            decided(answers, SECONDS),
            share([answer.verdict == "winnable" for answer in answers]),
            f"{mean(answer.verdict == 'lost' for answer in answers):.1%}",
            f"{median(answer.seconds for answer in answers) * 1000:.1f} ms",
            f"{means[rules, draw] / means[CLASSIC, draw]:.1f}×",
        )
        print(f"| {rules.title} | {draw} |", " | ".join(cells), "|", flush=True)
    print(f"\nA process peaked at {peak:.0f} MB.")


def coach(workers: Executor, deals: int) -> None:
    """Each rule set is played at its draws in turn. A gap is the stated chance less the share won, in points."""
    print("| Rules | Fair player wins | CPU a card move | ÷ classic | Gap in each fifth of the scale |")
    print("| --- | ---: | ---: | ---: | --- |")
    costs = {}
    for rules in RULE_SETS.values():
        draws = [rules.draws[number % len(rules.draws)] for number in range(deals)]
        results = list(
            workers.map(play_one, [rules] * deals, draws, [f"fair {number}" for number in range(deals)])
        )
        costs[rules] = sum(each.seconds for each in results) / sum(len(each.chances) for each in results)
        gaps = ", ".join(
            f"{(each.stated - each.won) * 100:+.0f} (±{each.margin * 100:.0f})" for each in fifths(results)
        )
        wins, ratio = share([each.won for each in results]), costs[rules] / costs[CLASSIC]
        print(
            f"| {rules.title} | {wins} | {costs[rules] * 1000:.0f} ms | {ratio:.1f}× | {gaps} |", flush=True
        )


def main() -> None:
    sections = {"solver": solver, "coach": coach}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", choices=[[], *sections], help="default: all")
    parser.add_argument("--deals", type=int, default=300)
    given, context = parser.parse_args(), get_context("spawn")
    # A child inherits its parent's peak memory, so the compiling is done in a process of its own.
    with ProcessPoolExecutor(1, context) as compiler:
        compiler.submit(warm_up).result()
    with ProcessPoolExecutor(2, context, warm_up) as workers:
        for name in given.sections or sections:
            sections[name](workers, given.deals)


if __name__ == "__main__":
    main()
