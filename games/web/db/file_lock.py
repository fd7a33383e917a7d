"""A lock among the processes that share the data folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings

LONGEST_WAIT_SECONDS = 3600


@contextmanager
def file_lock(name: str) -> Iterator[None]:
    """SQLite's own lock works on every system, and ends with the process that holds it."""
    with closing(sqlite3.connect(settings.DATA_DIR / name, timeout=LONGEST_WAIT_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
