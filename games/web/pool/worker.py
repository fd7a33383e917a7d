"""The main loop of a solver worker process. It only loads compiled code, so no job ever waits behind the compiler."""

from contextlib import suppress
from math import inf
from multiprocessing.connection import Connection
from time import monotonic

from games.solver.cache import NotCompiled, cache
from games.web.pool.children import Code, begin
from games.web.pool.compiling import WarmUp
from games.web.pool.scheduler import Scheduler

LONGEST_STEP_SECONDS = 60


def work(pipe: Connection, code: Code, warm_up: WarmUp) -> None:
    watchdog, scheduler = begin(pipe, code), Scheduler()
    cache.may_compile = False
    with suppress(EOFError, ConnectionError):
        pipe.send(_load(warm_up))
        while True:
            while not scheduler.jobs or pipe.poll():
                if isinstance(message := pipe.recv(), Code):
                    message.adopt()
                else:
                    scheduler.add(message)
            watchdog.deadline = monotonic() + LONGEST_STEP_SECONDS
            finished = scheduler.step()
            watchdog.deadline = inf
            if finished:
                pipe.send(finished)


def _load(warm_up: WarmUp) -> NotCompiled | None:
    """Whatever is missing now is loaded by the first job that finds it compiled."""
    try:
        warm_up(lambda: None)
    except NotCompiled as missing:
        return missing
    return None
