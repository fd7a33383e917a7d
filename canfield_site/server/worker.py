"""Runs one Daphne server process, including its start-up and graceful shutdown."""

import gc
import multiprocessing
import os
import signal
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

DRAIN_SECONDS = 10.0
EXIT_SECONDS = 5.0  # how long to wait for unfinished threads after the last response
STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)


def serve(listener: socket.socket) -> None:
    """Serve until SIGTERM or Ctrl-C, or until the supervisor exits."""
    gc.disable()
    import daphne.server  # noqa: F401 - first, since it chooses Twisted's reactor
    from django.urls import get_resolver

    from canfield_site.asgi import application
    from canfield_site.server.daphne_patches import Daphne
    from games.core.solving.pool import pool

    get_resolver().resolve("/healthz")  # loads every view now, rather than during the first request
    _tune_garbage_collector()
    _allow_many_sockets()
    server = Daphne(application, listener)
    stop = partial(server.loop.call_soon_threadsafe, server.drain, DRAIN_SECONDS)
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *details: stop())
    threading.Thread(target=_stop_with_supervisor, args=(stop,), daemon=True).start()
    server.run()
    pool.stop()
    forced_exit = threading.Timer(EXIT_SECONDS, os._exit, [0])
    forced_exit.daemon = True
    forced_exit.start()


def _tune_garbage_collector() -> None:
    """A full collection pauses every request. Exclude the objects made at start-up, and collect less often."""
    gc.freeze()
    gc.set_threshold(10_000, 10, 20)
    gc.enable()


def _allow_many_sockets() -> None:
    """The usual soft limit on open files is 1,024, and a player holds two."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _stop_with_supervisor(stop: Callable[[], object]) -> None:
    """Shut down when the supervisor exits, even if it was killed with `kill -9`."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        stop()
