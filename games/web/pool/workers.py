"""The pool of solver worker processes."""

import atexit
import logging
import pickle
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from django.core.cache.backends.locmem import LocMemCache
from django.utils.translation import gettext_lazy as _

from games.solver.cache import NotCompiled
from games.solver.steps import Steps
from games.web.db.threads import slot_released
from games.web.errors import Busy
from games.web.ids import digest
from games.web.limits.rates import Requester
from games.web.pool.admission import SATURATED, Admission
from games.web.pool.children import KILLED, Children, Code, receive
from games.web.pool.compiling import WarmUp, compile_all
from games.web.pool.scheduler import JobRequest
from games.web.pool.shares import Asker
from games.web.pool.worker import work

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

WARM_UP_TIMEOUT = 4.0
TIMEOUT = 10.0
URGENT_TIMEOUT = 30.0
RESULTS_KEPT_SECONDS = 300
RESTART_SECONDS = 1.0

THE_SERVER = Requester(player_id=None, address="")
# Gets as little time as the server does beside a player, but does not queue behind the server's long jobs.
SPARE_TIME = Requester(player_id=0, address="")
WARMING_UP = _("The solver is still warming up. Try again in a few seconds.")
CRASHED = _("The solver stopped and is starting again. Try again in a moment.")


class Job(NamedTuple):
    result: Future[Any]
    place: ExitStack  # in the queue, which it keeps even if nobody waits for it any more


class Worker:
    def __init__(self, pipe: Connection) -> None:
        self.jobs: dict[str, Job] = {}
        self._outbox: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._send_all, args=(pipe,), name="solver-requests", daemon=True).start()

    def send(self, message: JobRequest | Code) -> None:
        """Never blocks, even while the worker does not read."""
        self._outbox.put(pickle.dumps(message))

    def close(self) -> None:
        self._outbox.put(b"")

    def _send_all(self, pipe: Connection) -> None:
        with suppress(OSError):  # the worker died; the thread that reads its results will fail its jobs
            while message := self._outbox.get():
                pipe.send_bytes(message)


class Pool:
    def __init__(self, size: int, warm_up: WarmUp) -> None:
        self.size, self.warm_up = size, warm_up
        self.running = threading.Event()  # set while any worker takes jobs
        self.ready = threading.Event()  # set while, besides, nothing is being compiled
        self.children = Children()
        self._workers: list[Worker] = []
        self._code = Code({})
        self._compiling = False
        self._results = LocMemCache(f"solver-{id(self)}", {"TIMEOUT": RESULTS_KEPT_SECONDS})
        self._waiting, self._unfinished = Admission(), Admission()
        self._lock = threading.Lock()
        self._started = threading.Lock()

    def start(self) -> None:
        if self._started.acquire(blocking=False):
            for _number in range(self.size):
                threading.Thread(target=self._keep_one_alive, name="solver-results", daemon=True).start()
            atexit.register(self.stop)

    def stop(self) -> None:
        self.children.stop()

    @property
    def is_idle(self) -> bool:
        """Whether some worker has nothing to do but the server's own preparations."""
        return self.running.is_set() and self._unfinished.count_except(THE_SERVER) < self.size

    def run(
        self,
        function: Callable[[*Arguments], Steps[Result]],
        *arguments: *Arguments,
        requester: Requester = THE_SERVER,
        urgent: bool = False,
        can_wait: bool = False,
    ) -> Result:
        """Run a module-level function in a worker, and return its result. Never call this inside a transaction.

        Raises Busy or RateLimited. Callers who ask for the same function and arguments share one job. The job continues
        if they stop waiting, and its result is cached, so asking again loses no work. An urgent job is accepted even
        when the queue is full for others. A job that `can_wait` comes after the same player's other jobs.
        """
        self.start()
        request = JobRequest(
            digest(repr((function, arguments))), Asker(*requester), function, arguments, can_wait
        )
        with self._waiting.admit(requester, request.key, urgent, can_wait), slot_released():
            self.running.wait(WARM_UP_TIMEOUT)
            try:
                job: Future[Result] = self._job_for(request, requester, urgent)
                return job.result(URGENT_TIMEOUT if urgent else TIMEOUT)
            except TimeoutError:
                raise Busy(SATURATED) from None

    def _job_for(self, request: JobRequest, requester: Requester, urgent: bool) -> Future[Any]:
        job = Job(Future(), ExitStack())
        with self._lock:
            if (result := self._results.get(request.key)) is not None:
                job.result.set_result(result)
                return job.result
            for worker in self._workers:
                if request.key in worker.jobs:
                    worker.send(JobRequest(request.key, request.asker))
                    return worker.jobs[request.key].result
            if not self._workers:
                raise Busy(WARMING_UP)
            worker = min(self._workers, key=lambda worker: len(worker.jobs))
            job.place.enter_context(self._unfinished.admit(requester, request.key, urgent, request.can_wait))
            worker.send(request)
            worker.jobs[request.key] = job
        return job.result

    def _keep_one_alive(self) -> None:
        while not self.children.stopping.is_set():
            self._run_worker()

    def _run_worker(self) -> None:
        code, loaded = self._code, threading.Event()

        def listen(pipe: Connection) -> None:
            missing = receive(pipe)
            loaded.set()
            self._deliver_results(pipe, code, missing)

        exit_code = self.children.run(work, (code, self.warm_up), listen)
        self._after_crash("A solver worker", exit_code, while_loading=not loaded.is_set())

    def _deliver_results(self, pipe: Connection, code: Code, missing: NotCompiled | None) -> None:
        """Pass a worker's results to the callers who wait for them, until it dies. It was started with `code`."""
        worker = Worker(pipe)
        with self._lock:
            if self._code is not code:
                worker.send(self._code)
            if missing:
                self._start_compiler(missing)
            self._workers.append(worker)
            self._update_events()
        try:
            while True:
                key, result = receive(pipe)
                with self._lock:
                    if isinstance(result, NotCompiled):
                        self._start_compiler(result)
                        result = Busy(WARMING_UP)
                    elif not isinstance(result, Exception):
                        self._results.set(key, result)
                    _finish(worker.jobs.pop(key), result)
        finally:
            with self._lock:
                self._workers.remove(worker)
                self._update_events()
            worker.close()
            for job in worker.jobs.values():
                _finish(job, Busy(CRASHED))

    def _start_compiler(self, missing: NotCompiled) -> None:
        if not self._compiling:
            self._compiling = True
            self._update_events()
            threading.Thread(
                target=self._compile, args=missing.args, name="solver-compiler", daemon=True
            ).start()

    def _compile(self, wanted: bytes) -> None:
        log.info("Compiling the solver. The daily deal and hints come first.")
        while not self.children.stopping.is_set():
            arguments = (self._code, self.warm_up, wanted)
            if not (exit_code := self.children.run(compile_all, arguments, self._pass_on_code)):
                log.info("The solver is compiled.")
                break
            self._after_crash("The solver's compiler", exit_code, while_loading=True)
            wanted = b""  # it may be what cannot be compiled
        with self._lock:
            self._compiling = False
            self._update_events()

    def _pass_on_code(self, pipe: Connection) -> None:
        while True:
            entries = receive(pipe)
            with self._lock:
                self._code = self._code._replace(entries=self._code.entries | entries)
                for worker in self._workers:
                    worker.send(Code(entries))

    def _after_crash(self, who: str, exit_code: int | None, while_loading: bool) -> None:
        if self.children.stopping.wait(RESTART_SECONDS):
            return
        log.error("%s ended with code %s. Starting another.", who, exit_code)
        with self._lock:
            if while_loading and exit_code not in KILLED and self._code.trusts_files:
                log.warning("The solver's cache may be what crashed it. Rebuilding it.")
                self._code = self._code._replace(trusts_files=False)

    def _update_events(self) -> None:
        for event, holds in (
            (self.running, self._workers),
            (self.ready, self._workers and not self._compiling),
        ):
            (event.set if holds else event.clear)()


def _finish(job: Job, result: object) -> None:
    job.place.close()
    if isinstance(result, Exception):
        job.result.set_exception(result)
    else:
        job.result.set_result(result)
