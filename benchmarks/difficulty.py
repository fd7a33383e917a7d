"""Whether deals of a difficulty keep their promise, and what finding one costs. `python -m benchmarks.difficulty`.

Each chosen deal is played again with other luck, so the win rates have no selection bias.
"""

from math import sqrt
from time import process_time

from benchmarks.load_tables import heading, row
from games.bots.game import CASUAL, win_rate
from games.bots.jobs import warm_up
from games.core.solving.difficulty import WIN_RATES
from games.core.solving.grading import graded_among
from games.rules.deal import DRAWS, deal
from games.solver.steps import run_to_end

DEALS = 40
PLAYS = 4000
CANDIDATES = [f"difficulty-{number}" for number in range(500_000)]


def seconds_a_game(draw: int) -> float:
    """The baseline: one play of a random deal."""
    began = process_time()
    for seed in CANDIDATES[:500]:
        win_rate(CASUAL, deal(seed, draw), "baseline", 100)
    return (process_time() - began) / 50_000


def main() -> None:
    warm_up()
    heading("Difficulty", "Draw", "Deals tried for one", "CPU for one", "In plays", "Win rates", "Outside")
    baselines = {draw: seconds_a_game(draw) for draw in DRAWS}
    for difficulty, (lowest, highest) in WIN_RATES.items():
        for draw in DRAWS:
            began = process_time()
            seeds = run_to_end(graded_among(CANDIDATES, draw, difficulty, DEALS))
            seconds = (process_time() - began) / DEALS
            rates = [win_rate(CASUAL, deal(seed, draw), "other luck", PLAYS) for seed in seeds]
            row(
                difficulty,
                str(draw),
                f"{(CANDIDATES.index(seeds[-1]) + 1) / DEALS:.0f}",
                f"{1000 * seconds:.0f} ms",
                f"{seconds / baselines[draw]:,.0f}×",
                f"{min(rates):.1%} to {max(rates):.1%}",
                f"{sum(not lowest <= rate <= highest for rate in rates)} of {len(rates)}",
            )
    print(f"\nA win rate's standard error is at most {sqrt(0.25 / PLAYS):.1%}.")


if __name__ == "__main__":
    main()
