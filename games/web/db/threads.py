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

from games.web.db.connections import release_connection
from games.web.errors import Busy

T = TypeVar("T")
Work = Literal["moves", "writes", "reads", "exports", "matching", "sockets"]

LONGEST_QUEUE_SECONDS = 5.0
PLAYERS_SHARE = 0.2  # of a process's time may go to one player's work while others are being served
MOST_WAITING = 128  # how many of a group's functions can be inside `slot_released()` at once
MAY_WAIT: tuple[Work, ...] = ("writes", "reads")  # a daily's par is worked out when it is first read

_current = threading.local()


class Overloaded(Busy):
    """No thread became free in time. The work did not start, so it changed nothing."""

    message = _("The server is very busy just now. Try again in a moment.")


class ThreadGroup:
    """A thread pool with a fixed number of slots. A function must hold a slot while it runs.

    A group in MAY_WAIT has more threads than slots, so that others run while some are inside `slot_released()`.
    With `block_seconds`, the event loop blocks for up to that long on each function, unless the previous one is still
    running.
    """

    def __init__(self, work: Work, block_seconds: float = 0) -> None:
        self.block_seconds = block_seconds
        self._latest: Future[Any] | None = None
        waiting = MOST_WAITING if work in MAY_WAIT else 0
        self._threads = ThreadPoolExecutor(settings.THREADS[work] + waiting, thread_name_prefix=work)
        self._slots = threading.Semaphore(settings.THREADS[work])

    async def run(
        self,
        function: Callable[[], T],
        timeout: float = LONGEST_QUEUE_SECONDS,
        on_wait: Callable[[], object] = lambda: None,
    ) -> T:
        """Raises Overloaded if the function cannot begin within `timeout` seconds.

        `on_wait` is called in the function's thread each time that it enters `slot_released()`.
        """
        job = self._threads.submit(self._run, function, monotonic() + timeout, on_wait)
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

    def _run(self, function: Callable[[], T], deadline: float, on_wait: Callable[[], object]) -> T:
        if not self._slots.acquire(timeout=max(0, deadline - monotonic())):
            raise Overloaded
        _current.slots, _current.on_wait = self._slots, on_wait
        try:
            return function()
        finally:
            self._slots.release()


GROUPS: dict[Work, ThreadGroup] = {
    # On SQLite a move is CPU-bound. Blocking the event loop stops it from competing for the GIL at every query.
    "moves": ThreadGroup("moves", block_seconds=0.01 if connection.vendor == "sqlite" else 0),
    "writes": ThreadGroup("writes"),
    "reads": ThreadGroup("reads"),
    "exports": ThreadGroup("exports"),
    "matching": ThreadGroup("matching"),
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
    _current.on_wait()
    try:
        yield
    finally:
        slots.acquire()
