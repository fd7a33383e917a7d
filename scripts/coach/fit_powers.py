"""Fits the power that turns a score into a chance, for each rule set but classic and each draw.

Run as `python -m scripts.coach.fit_powers`. The fair player's choices do not depend on the power.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
from rich.progress import track

from games.fair.autoplay import autoplay
from games.fair.chances import POWERS
from games.pool.worker import warm_up
from games.rules.deal import deal
from games.rules.rule_sets import RULE_SETS, RuleSet
from games.solver.steps import run_to_end

CANDIDATES = np.arange(0.2, 4, 0.05)


def outcomes(rules: RuleSet, draw: int, number: int) -> list[tuple[float, bool]]:
    played = run_to_end(autoplay(deal(f"powers {number}", draw, rules)))
    return [(chance, played.home == 52) for chance in played.chances if 0 < chance < 1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=150)
    deals, powers = parser.parse_args().deals, json.loads(POWERS.read_text())
    warm_up()
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as workers:
        for key in track(list(powers), "Fitting"):
            name, draw = key.split()
            games = workers.map(outcomes, [RULE_SETS[name]] * deals, [int(draw)] * deals, range(deals))
            chances, won = np.array([each for game in games for each in game]).T
            errors = [np.mean((chances**power - won) ** 2) for power in CANDIDATES]
            powers[key] = round(powers[key] * float(CANDIDATES[np.argmin(errors)]), 2)
    POWERS.write_text(json.dumps(powers, indent=2) + "\n")


if __name__ == "__main__":
    main()
