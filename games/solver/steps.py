"""Long work is written as a generator that yields every few milliseconds, so that a worker can interleave it."""

from collections.abc import Generator
from typing import TypeVar, cast

T = TypeVar("T")
Steps = Generator[None, None, T]


def run_to_end(steps: Steps[T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return cast(T, end.value)
