"""A bounded pool of worker processes. Jobs go by name, so that the server never imports numba."""

import atexit
import logging
import multiprocessing
import queue
import threading
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from games.pool.worker import JobFailed, work
from games.web.errors import Busy

log = logging.getLogger(__name__)

WAITING_ROOM = 6  # requests that may wait for a worker; each holds one of the server's threads
PATIENCE = 4.0
URGENT_PATIENCE = 30.0
LONGEST_JOB = 60.0

WARMING_UP = _("The solver is still warming up. Try again in a few seconds.")
SATURATED = _("The solver is busy with other games. Try again in a moment.")
CRASHED = _("The solver stopped and is starting again. Try again in a moment.")


class Worker(NamedTuple):
    process: BaseProcess
    pipe: "Connection[Any, Any]"


class Pool:
    def __init__(self, size: int) -> None:
        self.size = size
        self.ready = threading.Event()
        self.processes: set[BaseProcess] = set()
        self._idle: queue.Queue[Worker] = queue.Queue()
        self._places = threading.BoundedSemaphore(size + WAITING_ROOM)
        self._started = threading.Lock()
        self._stopping = threading.Event()

    def start(self) -> None:
        if self._started.acquire(blocking=False):
            for _number in range(self.size):
                threading.Thread(target=self._keep_one_alive, name="solver-keeper", daemon=True).start()
            atexit.register(self.stop)

    def stop(self) -> None:
        self._stopping.set()
        for process in list(self.processes):
            process.kill()

    def run(self, job: str, *arguments: object, urgent: bool = False) -> Any:
        """The result of `module:function`, or Busy. An urgent job waits its turn even when the pool is saturated."""
        self.start()
        if urgent:
            return self._run(job, arguments, URGENT_PATIENCE if self.ready.is_set() else PATIENCE)
        if not self._places.acquire(blocking=False):
            raise Busy(SATURATED if self.ready.is_set() else WARMING_UP)
        try:
            return self._run(job, arguments, PATIENCE)
        finally:
            self._places.release()

    def _run(self, job: str, arguments: tuple[object, ...], patience: float) -> Any:
        worker = self._free_worker(time.monotonic() + patience)
        with suppress(EOFError, OSError):
            worker.pipe.send((job, arguments))
            if worker.pipe.poll(LONGEST_JOB):
                result = worker.pipe.recv()
                self._idle.put(worker)
                if isinstance(result, JobFailed):
                    raise result
                return result
        worker.process.kill()
        raise Busy(CRASHED)

    def _free_worker(self, deadline: float) -> Worker:
        while True:
            try:
                worker = self._idle.get(timeout=max(0, deadline - time.monotonic()))
            except queue.Empty:
                raise Busy(SATURATED if self.ready.is_set() else WARMING_UP) from None
            if worker.process in self.processes:
                return worker

    def _keep_one_alive(self) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would copy the server's threads and sockets
        while not self._stopping.is_set():
            ours, theirs = context.Pipe()
            process = context.Process(target=work, args=(theirs,), name="canfield-solver", daemon=True)
            process.start()
            theirs.close()
            self.processes.add(process)
            with suppress(EOFError, OSError):
                ours.recv()
                self._idle.put(Worker(process, ours))
                self.ready.set()
            process.join()
            self.processes.discard(process)
            if not self._stopping.wait(1):
                log.error("A solver worker ended with code %s. Starting another.", process.exitcode)


pool = Pool(settings.SOLVER_WORKERS)
