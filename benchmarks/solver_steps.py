"""How long each kind of solver job runs before it lets another in. Another player's job waits for one such step.

Run as `python -m benchmarks.solver_steps`. Times are CPU time, warm.
"""

from collections.abc import Iterator
from time import process_time

from benchmarks.load_tables import heading, row
from games.bots.jobs import daily_seed, recording_in_steps
from games.bots.rivals import RIVALS
from games.core.solving.jobs import par_of, warm_up, winnable_among
from games.fair.hints import fairest_win
from games.fair.jobs import explained_advice
from games.fair.judging import analyse
from games.fair.options import options_of
from games.features.puzzles.sequels import sequel_of
from games.rules.deal import deal
from games.rules.line import Line
from games.rules.moves import play_all
from games.rules.rule_sets import CLASSIC, RULE_SETS, RuleSet
from games.solver.greedy import greedy_line
from games.solver.steps import Steps
from games.variants.solve import most_home, solve, solve_in_steps

SEEDS = [f"steps-{number}" for number in range(4)]
HARD_SEEDS = ["survey-1816", "hard-169"]

Jobs = Iterator[tuple[str, Steps[object]]]


def coach_jobs(rules: RuleSet) -> Jobs:
    yield "Winnable deals", winnable_among(SEEDS, rules.draws[-1], rules, 1)
    for seed in HARD_SEEDS:
        yield "Search", solve_in_steps(deal(seed, rules.draws[-1], rules), 0.5)
    for seed in SEEDS:
        opening = deal(seed, rules.draws[-1], rules)
        line = solve(opening, 0.2).moves
        if line:
            yield "Hint", fairest_win(opening, line)
        line = line or greedy_line(opening) if rules.is_classic else line
        yield "Search", solve_in_steps(opening, 0.2)
        yield "Most cards home", most_home(opening)
        for third in range(3):
            yield "Advice", explained_advice(play_all(opening, line[: len(line) * third // 3]))
        if seed == SEEDS[0] or rules.is_classic:
            yield "Analysis", analyse(opening, Line.of(line))


def classic_jobs() -> Jobs:
    yield from coach_jobs(CLASSIC)
    yield "Winnable deals", winnable_among(SEEDS + HARD_SEEDS, 3, CLASSIC, len(SEEDS + HARD_SEEDS))
    yield "Daily deal", daily_seed(b"steps", 3, 0.1, 0.02)
    yield "Par", par_of(deal("c1", 3))
    for strength in RIVALS:
        yield "Recording", recording_in_steps("c1", 3, strength)
    for table in (deal(seed, 3) for seed in SEEDS):
        for option in options_of(table):
            yield "Puzzle", sequel_of(table, option)


def step_times(job: Steps[object]) -> Iterator[float]:
    began = process_time()
    for _step in job:
        yield 1000 * (process_time() - began)
        began = process_time()
    yield 1000 * (process_time() - began)


def main() -> None:
    warm_up()
    others = (job for rules in RULE_SETS.values() if not rules.is_classic for job in coach_jobs(rules))
    heading("Job", "Rules", "Steps", "Mean wait for a step to end", "Longest step")
    for rules, jobs in (("Classic", classic_jobs()), ("Others", others)):
        times: dict[str, list[float]] = {}
        for kind, job in jobs:
            times.setdefault(kind, []).extend(step_times(job))
        for kind, steps in times.items():
            wait = sum(step**2 for step in steps) / sum(steps) / 2
            row(kind, rules, f"{len(steps):,}", f"{wait:.1f} ms", f"{max(steps):.0f} ms")


if __name__ == "__main__":
    main()
