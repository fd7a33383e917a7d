"""Compiles a script's function afresh on each run, since the cache does not notice changes in `games/fair`."""

from collections.abc import Callable
from typing import cast

import numba

from games.solver.compiled import Arguments, Result


def uncached(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    return cast("Callable[Arguments, Result]", numba.njit(function))
