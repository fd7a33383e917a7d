"""Long work is written as a generator that yields every few milliseconds, so that a worker can interleave it."""

from collections.abc import Generator
from time import perf_counter
from typing import TypeVar, cast

T = TypeVar("T")
Steps = Generator[None, None, T]


def run_to_end(steps: Steps[T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return cast(T, end.value)


def timed(steps: Steps[T]) -> Steps[tuple[T, float]]:
    """Return the result, and the seconds that these steps took. Other jobs' time does not count."""
    seconds = 0.0
    while True:
        began = perf_counter()
        try:
            next(steps)
        except StopIteration as end:
            return end.value, seconds + perf_counter() - began
        seconds += perf_counter() - began
        yield
