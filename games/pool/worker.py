"""The main loop of a solver worker process. It loads the compiled code, and does not use Django."""

import multiprocessing
import os
import signal
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from pkgutil import resolve_name

from games.pool.scheduler import JobRequest, Scheduler

LONGEST_STEP_SECONDS = 60
WARM_UPS = (
    "games.solver.solve:warm_up",
    "games.solver.most_home:warm_up",
    "games.fair.advice:warm_up",
    "games.bots.jobs:warm_up",
    "games.par.shortest:warm_up",
)


def warm_up() -> None:
    """Compile, or load what an earlier run compiled."""
    for name in WARM_UPS:
        resolve_name(name)()


def work(pipe: "Connection[object, JobRequest]", restart_after_compiling: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server handles Ctrl-C, and then stops this process
    threading.Thread(target=_end_with_server, daemon=True).start()
    os.nice(5)  # give the server's requests priority over searches
    warm_up()
    if restart_after_compiling and resolve_name("games.solver.compiled:has_compiled")():
        return  # the compiler keeps about 100 MB, which a process that loads the cache does not need
    scheduler = Scheduler()
    with suppress(EOFError, ConnectionError):
        pipe.send("ready")
        while True:
            while not scheduler.jobs or pipe.poll():
                scheduler.add(pipe.recv())
            signal.alarm(LONGEST_STEP_SECONDS)  # ends this process if a job hangs; the server starts another
            finished = scheduler.step()
            signal.alarm(0)
            if finished:
                pipe.send(finished)


def _end_with_server() -> None:
    """Exit when the server does, even if it was killed with `kill -9` or this process is still compiling."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
