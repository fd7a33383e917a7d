"""Jobs that run inside a worker."""

from games.rules.deal import deal
from games.rules.rule_sets import RuleSet
from games.solver.steps import Steps
from games.variants.solve import solve_in_steps

SECONDS_A_DEAL = 0.05  # a deal that takes longer is skipped


def winnable_among(seeds: list[str], draw: int) -> Steps[list[str]]:
    winnable = []
    for seed in seeds:
        if (yield from solve_in_steps(deal(seed, draw), SECONDS_A_DEAL)).verdict == "winnable":
            winnable.append(seed)
        yield
    return winnable


def first_winnable(seeds: list[str], draw: int, rules: RuleSet) -> Steps[str]:
    """Empty if there is none."""
    for seed in seeds:
        if (yield from solve_in_steps(deal(seed, draw, rules), SECONDS_A_DEAL)).verdict == "winnable":
            return seed
        yield
    return ""
