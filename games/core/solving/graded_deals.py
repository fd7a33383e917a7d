"""A supply of easy, medium and hard seeds, because the rarest kind takes a noticeable time to find."""

from collections import deque
from time import monotonic
from typing import NamedTuple

from games.core.solving import jobs
from games.core.solving.difficulty import Difficulty
from games.core.solving.pool import pool
from games.rules.deal import DRAWS, random_seed
from games.web.errors import Busy
from games.web.limits.rates import Requester
from games.web.pool.workers import THE_SERVER, URGENT_TIMEOUT

# A kind's supply grows once somebody asks for it, so a server does little work for deals that nobody wants.
SEEDS_AT_FIRST = 1
SEEDS_IN_DEMAND = 20
BATCH = 500


class Kind(NamedTuple):
    draw: int
    difficulty: str


_seeds: dict[Kind, deque[str]] = {Kind(draw, each): deque() for draw in DRAWS for each in Difficulty}
_in_demand: set[Kind] = set()


def graded_seed(draw: int, difficulty: str, requester: Requester = THE_SERVER) -> str:
    """A random seed that nobody has been dealt before. Never call this in a transaction: it may wait for a worker."""
    kind = Kind(draw, difficulty)
    _in_demand.add(kind)
    try:
        return _seeds[kind].popleft()
    except IndexError:
        return _find_now(kind, requester)


def _find_now(kind: Kind, requester: Requester) -> str:
    deadline = monotonic() + URGENT_TIMEOUT
    while True:
        try:
            if found := pool.run(jobs.graded_among, _batch(), *kind, 1, requester=requester, urgent=True):
                return found[0]
        except Busy:  # a worker that is still starting is worth waiting for, but a full queue is not
            if pool.running.is_set() or monotonic() > deadline:
                raise
            pool.running.wait(0.1)


def top_up() -> bool:
    """Search one batch for the kind that has the fewest seeds. Return False if there is nothing to do for now."""
    short = [kind for kind in _seeds if _missing(kind) > 0]
    if not short or not pool.ready.is_set():  # the compiler needs the processor more
        return False
    kind = min(short, key=lambda kind: (kind not in _in_demand, len(_seeds[kind])))
    _seeds[kind].extend(pool.run(jobs.graded_among, _batch(), *kind, _missing(kind)))
    return True


def _missing(kind: Kind) -> int:
    return (SEEDS_IN_DEMAND if kind in _in_demand else SEEDS_AT_FIRST) - len(_seeds[kind])


def _batch() -> list[str]:
    return [random_seed() for _ in range(BATCH)]
