"""The life of one worker process. It loads the compiled code, and never Django."""

import multiprocessing
import os
import signal
import threading
import traceback
from multiprocessing.connection import Connection
from pkgutil import resolve_name

WARM_UPS = ("games.solver.solve:warm_up", "games.bots.jobs:warm_up")


class JobFailed(Exception):
    """A job raised. This carries its traceback to the server, and the worker lives on."""


def warm_up() -> None:
    """Compile, or load what an earlier run compiled."""
    for name in WARM_UPS:
        resolve_name(name)()


def work(pipe: "Connection[object, tuple[str, tuple[object, ...]]]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_end_with_server, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)  # a move matters more than a search
    warm_up()
    try:
        pipe.send("ready")
        while True:
            name, arguments = pipe.recv()
            pipe.send(_outcome(name, arguments))
    except (EOFError, BrokenPipeError):
        return


def _outcome(name: str, arguments: tuple[object, ...]) -> object:
    try:
        return resolve_name(name)(*arguments)
    except Exception:
        return JobFailed(traceback.format_exc())


def _end_with_server() -> None:
    """Even after `kill -9`, and even in the middle of compiling."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
