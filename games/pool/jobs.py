"""Jobs that run inside a worker."""

from games.rules.deal import deal, random_seed
from games.solver.solve import solve

SECONDS_A_DEAL = 0.05  # a slower deal is passed over: there are plenty


def winnable_seeds(draw: int, tries: int) -> list[str]:
    seeds = (random_seed() for _ in range(tries))
    return [seed for seed in seeds if solve(deal(seed, draw), SECONDS_A_DEAL).verdict == "winnable"]
