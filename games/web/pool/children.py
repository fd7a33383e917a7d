"""What the workers and the compiler share as child processes of the server. They do not use Django."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from logging.handlers import QueueHandler
from math import inf
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from time import monotonic
from types import SimpleNamespace
from typing import Any, NamedTuple

from games.solver.cache import cache

KILLED = (-9, -15)  # by the operator, or for want of memory


class Code(NamedTuple):
    """Entries of the solver's cache. They pass through the server, in case no file can be written."""

    entries: dict[str, bytes]
    trusts_files: bool = True

    def adopt(self) -> None:
        cache.in_memory |= self.entries
        cache.trusts_files &= self.trusts_files


class Children:
    def __init__(self) -> None:
        self.processes: set[BaseProcess] = set()
        self.stopping = threading.Event()

    def run(
        self, main: Callable[..., None], arguments: tuple[object, ...], listen: "Callable[[Connection], None]"
    ) -> int | None:
        """Run `main` in a new process, and `listen` here, each with one end of a pipe. Return the exit code."""
        context = multiprocessing.get_context("spawn")  # a fork would copy the server's threads and sockets
        ours, theirs = context.Pipe()
        process = context.Process(target=main, args=(theirs, *arguments), name="canfield-solver", daemon=True)
        process.start()
        theirs.close()
        self.processes.add(process)
        if self.stopping.is_set():
            process.kill()
        try:
            listen(ours)
        except (EOFError, OSError):
            process.join()
        self.processes.discard(process)
        return process.exitcode

    def stop(self) -> None:
        self.stopping.set()
        for process in list(self.processes):
            process.kill()


def receive(pipe: Connection) -> Any:
    """Return a child's next message. Its log records go to the server's log."""
    while isinstance(message := pipe.recv(), logging.LogRecord):
        logging.getLogger(message.name).handle(message)
    return message


def begin(pipe: Connection, code: Code) -> "Watchdog":
    """A child calls this first."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server handles Ctrl-C, and then stops this process
    to_server: Any = SimpleNamespace(put_nowait=pipe.send)
    logging.getLogger("games").addHandler(QueueHandler(to_server))
    lower_priority()  # the server's requests come before searches
    code.adopt()
    watchdog = Watchdog()
    watchdog.start()
    return watchdog


def lower_priority() -> None:
    if hasattr(os, "nice"):  # not on Windows
        os.nice(5)


class Watchdog(threading.Thread):
    """Ends this process if the server ends, even by `kill -9`, or if a job hangs. The server then starts another."""

    daemon = True
    deadline = inf

    def run(self) -> None:
        if server := multiprocessing.parent_process():
            while server.is_alive() and monotonic() < self.deadline:
                server.join(1)
            os._exit(1 if server.is_alive() else 0)
