"""Jobs that run inside a worker."""

from games.bots.jobs import easy_win
from games.rules.deal import deal
from games.rules.rule_sets import RuleSet
from games.rules.table import Table
from games.solver.answer import Answer
from games.solver.cache import NotCompiled
from games.solver.steps import Steps
from games.variants.solve import solve_in_steps

SECONDS_A_DEAL = 0.05  # a deal that takes longer is skipped


def decide(table: Table, seconds: float) -> Steps[Answer]:
    """The solver's answer. While the solver is being compiled, a simulated player's win proves as much."""
    try:
        return (yield from solve_in_steps(table, seconds))
    except NotCompiled:
        if table.rules.is_classic and (moves := (yield from easy_win(table))):
            return Answer("winnable", moves, nodes=0, seconds=0.0)
        raise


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
