"""The pool of solver worker processes. Jobs are named by strings, so that the server never imports numba."""

import atexit
import logging
import multiprocessing
import threading
from concurrent.futures import Future
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from django.conf import settings
from django.core.cache.backends.locmem import LocMemCache
from django.utils.translation import gettext_lazy as _

from games.db.ids import digest
from games.db.threads import slot_released
from games.errors import Busy
from games.players.identity import Requester
from games.pool.admission import SATURATED, Admission, places_for
from games.pool.scheduler import JobRequest
from games.pool.worker import work

log = logging.getLogger(__name__)

WARM_UP_TIMEOUT = 4.0
TIMEOUT = 10.0
URGENT_TIMEOUT = 30.0
RESULTS_KEPT_SECONDS = 300

THE_SERVER = Requester(player_id=None, address="")
WARMING_UP = _("The solver is still warming up. Try again in a few seconds.")
CRASHED = _("The solver stopped and is starting again. Try again in a moment.")


class Worker:
    def __init__(self, process: BaseProcess, pipe: "Connection[JobRequest, Any]") -> None:
        self.process, self.pipe = process, pipe
        self.jobs: dict[str, Future[Any]] = {}
        self.can_wait: set[str] = set()  # the keys of the jobs that can wait

    def load(self, can_wait: bool) -> int:
        """How many jobs of this kind it has."""
        return len(self.can_wait) if can_wait else len(self.jobs) - len(self.can_wait)

    def send(self, request: JobRequest) -> None:
        with suppress(OSError):  # the worker died; the thread that reads its results will fail its jobs
            self.pipe.send(request)


class Pool:
    def __init__(self, size: int) -> None:
        self.size = size
        self.ready = threading.Event()  # set while any worker can take jobs
        self.processes: set[BaseProcess] = set()
        self._workers: list[Worker] = []
        self._results = LocMemCache(f"solver-{id(self)}", {"TIMEOUT": RESULTS_KEPT_SECONDS})
        self._admission = Admission()
        self._lock = threading.Lock()
        self._started = threading.Lock()
        self._stopping = threading.Event()

    def start(self) -> None:
        if self._started.acquire(blocking=False):
            for _number in range(self.size):
                threading.Thread(target=self._keep_one_alive, name="solver-results", daemon=True).start()
            atexit.register(self.stop)

    def stop(self) -> None:
        self._stopping.set()
        for process in list(self.processes):
            process.kill()

    def run(
        self,
        function: str,
        *arguments: object,
        requester: Requester = THE_SERVER,
        urgent: bool = False,
        can_wait: bool = False,
    ) -> Any:
        """Run `module:function` in a worker and return its result. Never call this inside a transaction.

        Raises Busy or RateLimited. Callers who ask for the same function and arguments share one job. The job continues
        if they stop waiting, and its result is cached, so asking again loses no work. An urgent job is accepted even
        when the queue is full for others. A job that `can_wait` gets only the time that no other job wants.
        """
        self.start()
        request = JobRequest(
            digest(repr((function, arguments))),
            requester.player_id or requester.address,
            function,
            arguments,
            can_wait,
        )
        with self._admission.admit(requester, request.key, urgent, can_wait), slot_released():
            self.ready.wait(WARM_UP_TIMEOUT)
            try:
                return self._job_for(request, urgent).result(URGENT_TIMEOUT if urgent else TIMEOUT)
            except TimeoutError:
                raise Busy(SATURATED) from None

    def _job_for(self, request: JobRequest, urgent: bool) -> Future[Any]:
        job: Future[Any] = Future()
        with self._lock:
            if (result := self._results.get(request.key)) is not None:
                job.set_result(result)
                return job
            for worker in self._workers:
                if request.key in worker.jobs:
                    worker.send(JobRequest(request.key, request.player))
                    return worker.jobs[request.key]
            if not self._workers:
                raise Busy(WARMING_UP)
            worker = min(self._workers, key=lambda worker: (worker.load(request.can_wait), len(worker.jobs)))
            if worker.load(request.can_wait) >= places_for(request.can_wait) and not urgent:
                raise Busy(SATURATED)
            worker.jobs[request.key] = job
            if request.can_wait:
                worker.can_wait.add(request.key)
            worker.send(request)
        return job

    def _keep_one_alive(self) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would copy the server's threads and sockets
        first = True
        while not self._stopping.is_set():
            ours, theirs = context.Pipe()
            process = context.Process(target=work, args=(theirs, first), name="canfield-solver", daemon=True)
            process.start()
            theirs.close()
            self.processes.add(process)
            with suppress(EOFError, OSError):
                ours.recv()  # it has warmed up
                self._deliver_results(Worker(process, ours))
            process.join()
            self.processes.discard(process)
            only_compiled, first = first and process.exitcode == 0, False
            if not only_compiled and not self._stopping.wait(1):
                log.error("A solver worker ended with code %s. Starting another.", process.exitcode)

    def _deliver_results(self, worker: Worker) -> None:
        """Pass the worker's results to the callers who wait for them, until the worker dies."""
        with self._lock:
            self._workers.append(worker)
            self.ready.set()
        try:
            while True:
                key, result = worker.pipe.recv()
                with self._lock:
                    worker.can_wait.discard(key)
                    if isinstance(result, Exception):
                        worker.jobs.pop(key).set_exception(result)
                    else:
                        self._results.set(key, result)
                        worker.jobs.pop(key).set_result(result)
        finally:
            with self._lock:
                self._workers.remove(worker)
                if not self._workers:
                    self.ready.clear()
            for job in worker.jobs.values():
                job.set_exception(Busy(CRASHED))


pool = Pool(settings.SOLVER_WORKERS)
