"""Jobs that run inside a worker."""

from games.rules.deal import deal
from games.solver.solve import solve_in_steps
from games.solver.steps import Steps

SECONDS_A_DEAL = 0.05  # a deal that takes longer is skipped


def winnable_among(seeds: list[str], draw: int) -> Steps[list[str]]:
    winnable = []
    for seed in seeds:
        if (yield from solve_in_steps(deal(seed, draw), SECONDS_A_DEAL)).verdict == "winnable":
            winnable.append(seed)
        yield
    return winnable
