"""Shares one worker's time among its jobs. A job that can take long returns `Steps`."""

import traceback
from collections import Counter
from collections.abc import Generator, Hashable
from dataclasses import dataclass
from pkgutil import resolve_name
from time import perf_counter
from typing import NamedTuple

from games.solver.steps import Steps

SHORT_SECONDS = 0.1  # nearly every search needs less


class JobFailed(Exception):
    """A job raised an exception. The worker sends this to the server with the traceback, and keeps running."""


class JobRequest(NamedTuple):
    """Asks a worker to start a job for a player. Without `function`, it adds the player to a running job."""

    key: str
    player: Hashable
    function: str = ""
    arguments: tuple[object, ...] = ()
    can_wait: bool = False  # runs only while the worker has no other kind of job


@dataclass
class Job:
    steps: Steps[object]
    players: set[Hashable]
    can_wait: bool
    seconds: float = 0.0


class Scheduler:
    def __init__(self) -> None:
        self.jobs: dict[str, Job] = {}

    def add(self, request: JobRequest) -> None:
        if request.key in self.jobs:
            self.jobs[request.key].players.add(request.player)
        elif request.function:
            self.jobs[request.key] = Job(_steps(request), {request.player}, request.can_wait)

    def step(self) -> tuple[str, object] | None:
        """Run one step of the next job. If that finishes it, return its key and its result."""
        key = self._next()
        job, began = self.jobs[key], perf_counter()
        try:
            next(job.steps)
        except StopIteration as end:
            del self.jobs[key]
            return key, end.value
        job.seconds += perf_counter() - began
        return None

    def _next(self) -> str:
        """Short jobs first, then the player whose jobs have had the least time, then that player's oldest job.

        Jobs that can wait come after all others, oldest first.
        """
        live = {key: job for key, job in self.jobs.items() if not job.can_wait}
        used: Counter[Hashable] = Counter()
        for job in live.values():
            used.update(dict.fromkeys(job.players, job.seconds))

        def rank(key: str) -> tuple[bool, float]:
            job = self.jobs[key]
            return job.seconds >= SHORT_SECONDS, min(used[player] for player in job.players)

        return min(live, key=rank) if live else next(iter(self.jobs))


def _steps(request: JobRequest) -> Steps[object]:
    try:
        result = resolve_name(request.function)(*request.arguments)
        return (yield from result) if isinstance(result, Generator) else result
    except Exception:
        return JobFailed(traceback.format_exc())
