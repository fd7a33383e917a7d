"""The life of one worker process. It loads the compiled code, and never Django."""

import multiprocessing
import os
import signal
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from pkgutil import resolve_name

from games.pool.scheduler import Order, Scheduler

LONGEST_STEP_SECONDS = 60
WARM_UPS = ("games.solver.solve:warm_up", "games.bots.jobs:warm_up")


def warm_up() -> None:
    """Compile, or load what an earlier run compiled."""
    for name in WARM_UPS:
        resolve_name(name)()


def work(pipe: "Connection[object, Order]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_end_with_server, daemon=True).start()
    os.nice(5)  # a move matters more than a search
    warm_up()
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
    """Even after `kill -9`, and even in the middle of compiling."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
