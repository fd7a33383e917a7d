"""The compiler: a process that fills the solver's cache and then ends, which frees its memory."""

import gc
from collections.abc import Iterable
from multiprocessing.connection import Connection
from pkgutil import resolve_name

from games.solver.cache import cache
from games.web.pool.children import Code, begin, lower_priority

# The simulated players choose the daily deal, and find most hints until the solver can.
FIRST = ("games.bots.jobs:warm_up", "games.solver.solve:warm_up", "games.solver.most_home:warm_up")
LATER = (
    "games.fair.advice:warm_up_classic",
    "games.solver.par.shortest:warm_up",
    "games.variants.solve:warm_up",
    "games.fair.advice:warm_up",
)


def warm_up(parts: Iterable[str] = FIRST + LATER) -> None:
    """Compile, or load what an earlier run compiled."""
    for name in parts:
        resolve_name(name)()


def compile_all(pipe: Connection, code: Code, wanted: bytes) -> None:
    """`wanted` is what a worker missed. Warming up covers it, unless a job used other types of argument."""
    begin(pipe, code)
    gc.set_threshold(200_000)  # numba makes many objects, and keeps most
    cache.on_save = lambda name, entry: pipe.send({name: entry})
    warm_up(FIRST)
    lower_priority()
    warm_up(LATER)
    if wanted:
        resolve_name("games.solver.compiled:compile_wanted")(wanted)
