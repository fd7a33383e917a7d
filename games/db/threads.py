"""Each kind of work has its own threads, so that one kind cannot hold up another."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from time import monotonic
from typing import Any, Literal, TypeVar

from django.conf import settings
from django.db import connection
from django.utils.translation import gettext_lazy as _

from games.db.connections import release_connection
from games.errors import Busy

T = TypeVar("T")
Work = Literal["moves", "writes", "reads", "exports", "sockets"]

LONGEST_QUEUE_SECONDS = 5.0
MOST_WAITING = 128  # how many writes can be inside `slot_released()` at once

_current = threading.local()


class Overloaded(Busy):
    """No thread became free in time. The work did not start, so it changed nothing."""

    message = _("The server is very busy just now. Try again in a moment.")


class ThreadGroup:
    """A thread pool with a fixed number of slots. A function must hold a slot while it runs.

    `extra_threads` lets other functions run while some are inside `slot_released()`. With `block_seconds`, the event
    loop blocks for up to that long on each function, unless the previous one is still running.
    """

    def __init__(self, work: Work, extra_threads: int = 0, block_seconds: float = 0) -> None:
        self.block_seconds = block_seconds
        self._latest: Future[Any] | None = None
        self._threads = ThreadPoolExecutor(settings.THREADS[work] + extra_threads, thread_name_prefix=work)
        self._slots = threading.Semaphore(settings.THREADS[work])

    async def run(self, function: Callable[[], T], timeout: float = LONGEST_QUEUE_SECONDS) -> T:
        """Raises Overloaded if the function cannot begin within `timeout` seconds."""
        job = self._threads.submit(self._run, function, monotonic() + timeout)
        earlier, self._latest = self._latest, job
        if self.block_seconds and (earlier is None or earlier.done()):
            with suppress(TimeoutError):
                return job.result(self.block_seconds)
        timer = asyncio.get_running_loop().call_later(timeout, job.cancel)  # no effect once it has begun
        try:
            return await asyncio.wrap_future(job)
        except asyncio.CancelledError:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            raise Overloaded from None
        finally:
            timer.cancel()

    def _run(self, function: Callable[[], T], deadline: float) -> T:
        if not self._slots.acquire(timeout=max(0, deadline - monotonic())):
            raise Overloaded
        _current.slots = self._slots
        try:
            return function()
        finally:
            self._slots.release()


GROUPS: dict[Work, ThreadGroup] = {
    # On SQLite a move is CPU-bound. Blocking the event loop stops it from competing for the GIL at every query.
    "moves": ThreadGroup("moves", block_seconds=0.01 if connection.vendor == "sqlite" else 0),
    "writes": ThreadGroup("writes", extra_threads=MOST_WAITING),
    "reads": ThreadGroup("reads"),
    "exports": ThreadGroup("exports"),
    "sockets": ThreadGroup("sockets"),
}


@contextmanager
def slot_released() -> Iterator[None]:
    """Give up this thread's slot and database connection during a wait. Never use this inside a transaction."""
    slots = getattr(_current, "slots", None)
    if slots is None:  # a management command or a background task
        yield
        return
    release_connection()
    slots.release()
    try:
        yield
    finally:
        slots.acquire()
