"""The compiler: a process that fills the solver's cache and then ends, which frees its memory."""

import gc
from collections.abc import Callable
from multiprocessing.connection import Connection

from games.solver.cache import cache
from games.web.pool.children import Code, begin, lower_priority

# Compiles or loads all that jobs need. It calls its argument once the most urgent part is done.
WarmUp = Callable[[Callable[[], None]], None]


def compile_all(pipe: Connection, code: Code, warm_up: WarmUp, wanted: bytes) -> None:
    """`wanted` is what a worker missed. Warming up covers it, unless a job used other types of argument."""
    begin(pipe, code)
    gc.set_threshold(200_000)  # numba makes many objects, and keeps most
    cache.on_save = lambda name, entry: pipe.send({name: entry})
    warm_up(lower_priority)
    if wanted:
        from games.solver.compiled import compile_wanted  # here, because the server must not load numba

        compile_wanted(wanted)
