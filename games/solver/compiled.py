"""Compile a function with numba, and keep the machine code between runs."""

import hashlib
import inspect
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

import numba
import platformdirs
from numba.extending import register_jitable

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

SOLVER = Path(__file__).parent

_dispatchers: list[Any] = []


def compiled(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """`numba.njit` with a disk cache. It may call compiled code of its own package and of the solver, and no other."""
    # Numba reads this setting (NUMBA_CACHE_DIR) as it wraps each function, so each package gets a folder.
    vars(numba.config)["CACHE_DIR"] = str(cache_folder(Path(inspect.getfile(function)).parent))
    _dispatchers.append(numba.njit(cache=True, nogil=True)(function))
    return cast("Callable[Arguments, Result]", _dispatchers[-1])


def has_compiled() -> bool:
    """Whether this process had to compile anything, rather than load it from the cache."""
    return any(dispatcher.stats.cache_misses for dispatcher in _dispatchers)


def jitable(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Let compiled code call this plain Python function. It must not allocate, because reference counting is off."""
    wrap = cast("Callable[..., Callable[[object], object]]", register_jitable)
    wrap(_nrt=False, error_model="numpy", no_cfunc_wrapper=True, forceinline=True)(function)
    return function


@cache
def cache_folder(package: Path) -> Path:
    """Hash the package and the solver: numba notices changes only in a function's own file, not in what it calls."""
    digest = hashlib.sha256(numba.__version__.encode())
    for source in sorted({*package.glob("*.py"), *SOLVER.glob("*.py")}):
        digest.update(source.read_bytes())
    data = Path(os.environ.get("CANFIELD_DATA_DIR") or platformdirs.user_data_dir("canfield"))
    caches = Path(os.environ.get("CANFIELD_CACHE_DIR") or data / "cache")
    return caches.expanduser() / f"numba-{package.name}-{digest.hexdigest()[:16]}"
