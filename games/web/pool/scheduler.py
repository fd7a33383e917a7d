"""Shares one worker's time among its jobs. A job that can take long returns `Steps`."""

import traceback
from collections.abc import Callable, Generator
from dataclasses import dataclass
from time import perf_counter
from typing import NamedTuple

from games.solver.cache import NotCompiled
from games.solver.steps import Steps
from games.web.pool.shares import Asker, Shares

SHORT_SECONDS = 0.1  # nearly every search needs less
TURN_SECONDS = 0.001  # shorter steps are run together, so that choosing a job costs little


class JobFailed(Exception):
    """A job raised an exception. The worker sends this to the server with the traceback, and keeps running."""


class JobRequest(NamedTuple):
    """Asks a worker to start a job. Without `function`, it adds the asker to a running job."""

    key: str
    asker: Asker
    function: Callable[..., object] | None = None
    arguments: tuple[object, ...] = ()
    can_wait: bool = False  # comes after the same player's other jobs


@dataclass
class Job:
    steps: Steps[object]
    askers: list[Asker]
    can_wait: bool
    seconds: float = 0.0


class Scheduler:
    def __init__(self) -> None:
        self.jobs: dict[str, Job] = {}
        self.shares = Shares()

    def add(self, request: JobRequest) -> None:
        if job := self.jobs.get(request.key):
            if request.asker not in job.askers:
                job.askers.append(request.asker)
        elif request.function:
            steps = _steps(request.function, request.arguments)
            self.jobs[request.key] = Job(steps, [request.asker], request.can_wait)

    def step(self) -> tuple[str, object] | None:
        """Give the next job a turn. If that finishes it, return its key and its result."""
        key = self._next()
        job, began = self.jobs[key], perf_counter()
        try:
            while perf_counter() - began < TURN_SECONDS:
                next(job.steps)
        except StopIteration as end:
            del self.jobs[key]
            return key, end.value
        finally:
            now = perf_counter()
            job.seconds += now - began
            self.shares.charge(job.askers, now - began, now)
        return None

    def _next(self) -> str:
        """Choose the player first. Of their jobs, short ones come first, those that can wait last, and then by age."""
        now = perf_counter()
        askers = dict.fromkeys(asker for job in self.jobs.values() for asker in job.askers)
        asker = min(askers, key=lambda asker: self.shares.rank(asker, now))
        own = {key: job for key, job in self.jobs.items() if asker in job.askers}
        return min(own, key=lambda key: (own[key].can_wait, own[key].seconds >= SHORT_SECONDS))


def _steps(function: Callable[..., object], arguments: tuple[object, ...]) -> Steps[object]:
    try:
        result = function(*arguments)
        return (yield from result) if isinstance(result, Generator) else result
    except NotCompiled as missing:
        return missing
    except Exception:
        return JobFailed(traceback.format_exc())
