"""How often the fair player wins, beside the careful player on the same deals, and whether its chances are true.

Run as `python -m benchmarks.fair`. A full run takes about 40 minutes of CPU, and redraws the plot.
"""

import argparse
import math
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from benchmarks.fair_plot import Fifth, plot
from games.bots.game import CAREFUL, games
from games.core.solving.jobs import warm_up
from games.fair.autoplay import autoplay
from games.rules.deal import DRAWS, deal
from games.rules.moves import play_all
from games.solver.solve import solve_within
from games.solver.steps import run_to_end
from games.solver.survey import SurveyResult

PLOT = Path(__file__).parent.parent / "docs" / "img" / "chances.svg"
DEALS = 2000
SOLVER_NODES = 2_000_000


class Result(NamedTuple):
    won: bool
    chances: list[float]
    seconds: float
    careful_won: bool
    careful_seconds: float
    winnable: bool
    peak_bytes: int


def play(draw: int, number: int) -> Result:
    table, started = deal(f"fair {number}", draw), time.process_time()
    played = run_to_end(autoplay(table))
    between = time.process_time()
    careful = next(games(CAREFUL, table, f"fair {number}"))
    ended = time.process_time()
    won = play_all(table, played.moves).won
    winnable = won or solve_within(table, SOLVER_NODES).verdict == "winnable"
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Result(won, played.chances, between - started, careful.won, ended - between, winnable, peak)


def share(wins: list[bool]) -> str:
    result = SurveyResult(sum(wins), len(wins) - sum(wins))
    low, high = result.interval
    return f"{result.proven:.1%} ({low * 100:.1f}–{high * 100:.1f})"


def figures(results: list[Result]) -> dict[str, str]:
    seconds, choices = sum(each.seconds for each in results), sum(len(each.chances) for each in results)
    return {
        "Deals": f"{len(results):,}",
        "Fair player wins": share([each.won for each in results]),
        "Careful player wins": share([each.careful_won for each in results]),
        "Proven winnable": share([each.winnable for each in results]),
        "CPU a card move": f"{seconds / choices * 1000:.1f} ms",
        "CPU a game": f"{seconds / len(results):.2f} s",
        "CPU ÷ the careful player's": f"{seconds / sum(each.careful_seconds for each in results):,.0f}×",
    }


def fifths(results: list[Result]) -> list[Fifth]:
    """The choices of one game share its outcome, so the interval treats each game as one observation."""
    found = []
    for fifth in range(5):
        by_game = [
            (each.won, stated)
            for each in results
            if (stated := [chance for chance in each.chances if min(int(chance * 5), 4) == fifth])
        ]
        if choices := sum(len(stated) for _, stated in by_game):
            won = sum(len(stated) * has_won for has_won, stated in by_game) / choices
            spread = math.hypot(*(len(stated) * (has_won - won) for has_won, stated in by_game))
            mean = sum(sum(stated) for _, stated in by_game) / choices
            found.append(Fifth(mean, won, 1.96 * spread / choices, len(by_game)))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, help="at each draw, for a shorter run that draws no plot")
    parser.add_argument("--processes", type=int, default=2)
    given = parser.parse_args()
    deals, context = given.deals or DEALS, get_context("spawn")
    # A child inherits its parent's peak memory, so the compiling is done in a process of its own.
    with ProcessPoolExecutor(1, context) as compiler:
        compiler.submit(warm_up).result()
    with ProcessPoolExecutor(given.processes, context, warm_up) as workers:
        results = {draw: list(workers.map(play, [draw] * deals, range(deals))) for draw in DRAWS}

    columns = [figures(each) for each in results.values()]
    print("| |", " | ".join(f"Draw {draw}" for draw in results), "|\n| --- |" + " ---: |" * len(results))
    for name in columns[0]:
        print(f"| {name} |", " | ".join(column[name] for column in columns), "|")
    peak = max(result.peak_bytes for each in results.values() for result in each)
    print(f"\nA process peaked at {peak / 1e6:.0f} MB.\n")
    calibration = {draw: fifths(each) for draw, each in results.items()}
    print("| Draw | Stated | Won | 95% interval | Games |\n| ---: | ---: | ---: | ---: | ---: |")
    for draw, points in calibration.items():
        for stated, won, margin, count in points:
            print(f"| {draw} | {stated:.1%} | {won:.1%} | ±{margin * 100:.1f} | {count:,} |")
    if not given.deals:
        PLOT.write_text(plot(calibration), encoding="utf-8")


if __name__ == "__main__":
    main()
