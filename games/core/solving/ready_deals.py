"""A supply of proven-winnable seeds, prepared in advance so that starting a game does not wait for a search."""

from collections import deque

from games.core.solving import jobs
from games.core.solving.pool import pool
from games.rules.deal import DRAWS, deal, random_seed
from games.rules.rule_sets import CLASSIC, RuleSet
from games.solver.greedy import quick_win
from games.web.limits.rates import Requester
from games.web.pool.workers import THE_SERVER

SEEDS_PER_DRAW = 100
BATCH = 10

_seeds: dict[int, deque[str]] = {draw: deque() for draw in DRAWS}


def winnable_seed(draw: int, rules: RuleSet = CLASSIC, requester: Requester = THE_SERVER) -> str:
    """A seed that nobody has been dealt before. Only classic has a supply; other deals take a few milliseconds."""
    while not rules.is_classic:
        candidates = [random_seed() for _ in range(BATCH)]
        if found := pool.run(
            jobs.winnable_among, candidates, draw, rules, 1, requester=requester, urgent=True
        ):
            return found[0]
    try:
        return _seeds[draw].popleft()
    except IndexError:  # none is ready, so find a deal that greedy play wins, without the solver
        return next(seed for seed in iter(random_seed, None) if quick_win(deal(seed, draw)))


def top_up() -> bool:
    """Add a batch of seeds for the draw that has the fewest. Return False if every draw has enough."""
    draw = min(DRAWS, key=lambda draw: len(_seeds[draw]))
    if len(_seeds[draw]) >= SEEDS_PER_DRAW:
        return False
    candidates = [random_seed() for _ in range(BATCH)]
    _seeds[draw].extend(pool.run(jobs.winnable_among, candidates, draw, CLASSIC, BATCH))
    return True
