"""Keeps several Daphne processes serving one port."""

import logging
import multiprocessing
import os
import signal
import socket
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path

from django.conf import settings
from prometheus_client.multiprocess import mark_process_dead

from canfield_site.server import worker

log = logging.getLogger(__name__)

RESTART_SECONDS = 0.5  # avoids a busy loop if a worker cannot start
SHARED_MEMORY = Path("/dev/shm")


class Supervisor:
    def __init__(self, listener: socket.socket, size: int) -> None:
        self.listener, self.size = listener, size
        self.workers: list[BaseProcess] = []
        self.stopping = False

    def run(self) -> None:
        for number in worker.STOP_SIGNALS:
            signal.signal(number, self._note_stop)
        with _shared_metrics():
            try:
                while not self.stopping:
                    while len(self.workers) < self.size:
                        self._start_one()
                    if wait([each.sentinel for each in self.workers], timeout=0.1):
                        time.sleep(RESTART_SECONDS)
                    self._remove_exited_workers()
            finally:
                self._stop_all()

    def _note_stop(self, *signal_details: object) -> None:
        self.stopping = True

    def _start_one(self) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would share database connections and threads
        process = context.Process(target=worker.serve, args=(self.listener,), name="canfield-worker")
        process.start()
        self.workers.append(process)
        log.info("Worker started", extra={"worker": process.pid})

    def _remove_exited_workers(self) -> None:
        for process in [each for each in self.workers if not (self.stopping or each.is_alive())]:
            log.error("Worker ended", extra={"worker": process.pid, "exit_code": process.exitcode})
            if settings.METRICS_TOKEN:
                mark_process_dead(process.pid)  # type: ignore[no-untyped-call]
            self.workers.remove(process)
            process.close()

    def _stop_all(self) -> None:
        self.listener.close()
        for process in self.workers:
            process.terminate()
        deadline = time.monotonic() + worker.DRAIN_SECONDS + 2 * worker.EXIT_SECONDS
        for process in self.workers:
            process.join(max(0, deadline - time.monotonic()))
            process.kill()


@contextmanager
def _shared_metrics() -> Iterator[None]:
    """Create the folder where workers share their metrics. Prefer memory, because a full disk would crash them."""
    if not settings.METRICS_TOKEN:
        yield
        return
    parent = SHARED_MEMORY if os.access(SHARED_MEMORY, os.W_OK) else None
    with tempfile.TemporaryDirectory(prefix="canfield-metrics-", dir=parent) as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        yield
