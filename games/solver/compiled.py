"""Compiles functions with numba. This is the only file that uses numba's private API."""

import hashlib
import inspect
import pickle
import sys
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, ParamSpec, TypeVar, cast

import numba
from numba.core import caching, compiler, serialize
from numba.extending import register_jitable

from games.solver.cache import NotCompiled, cache

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

SOLVER = Path(__file__).parent


def compiled(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """`numba.njit` with a disk cache. It may call compiled code of its own package and of the solver, and no other."""
    dispatcher: Any = numba.njit(nogil=True)(function)
    dispatcher._cache = _FunctionCache(function)
    return cast("Callable[Arguments, Result]", dispatcher)


def jitable(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Let compiled code call this plain Python function. It must not allocate, because reference counting is off."""
    wrap = cast("Callable[..., Callable[[object], object]]", register_jitable)
    wrap(_nrt=False, error_model="numpy", no_cfunc_wrapper=True, forceinline=True)(function)
    return function


def compile_wanted(wanted: bytes) -> None:
    """Compile the function that another process missed in the cache."""
    name, signature = pickle.loads(wanted)
    resolve_name(name).compile(signature)


@lru_cache
def cache_folder(package: Path) -> str:
    """Named by a hash of the package and the solver, because a function's code includes all that it calls."""
    digest = hashlib.sha256(numba.__version__.encode())
    for source in sorted(package.glob("*.py")) + sorted(SOLVER.glob("*.py")):
        digest.update(source.read_bytes())
    return f"numba-{package.name}-{digest.hexdigest()[:16]}"


class _FunctionCache(caching.NullCache):
    def __init__(self, function: Callable[..., object]) -> None:
        self.module, self.name = function.__module__, function.__name__
        self.folder = cache_folder(Path(inspect.getfile(function)).parent)

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        target_context.refresh()
        entry = self._entry(sig, target_context)
        if code := cache.load(entry):
            try:
                return compiler.CompileResult._rebuild(target_context, *pickle.loads(code))  # type: ignore[no-untyped-call]
            except Exception as error:
                cache.report_damage(entry, type(error).__name__)
        if not cache.may_compile:
            raise NotCompiled(pickle.dumps((f"{self.module}:{self.name}", sig)))
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        code = serialize.dumps(cres._reduce())  # type: ignore[no-untyped-call]
        cache.save(self._entry(sig, cres.target_context), code)

    def _entry(self, signature: Any, context: Any) -> str:
        """Machine code suits one kind of processor, one Python and one list of argument types."""
        purpose = self.module, signature, context.codegen().magic_tuple(), sys.implementation.cache_tag
        return f"{self.folder}/{self.name}-{hashlib.sha256(repr(purpose).encode()).hexdigest()[:16]}.bin"
