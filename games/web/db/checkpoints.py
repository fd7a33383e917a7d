"""Copies SQLite's write-ahead log into the database file, in place of SQLite's automatic checkpoints.

Before SQLite 3.51.3, a checkpoint that starts while another connection commits can later skip committed pages (the
"WAL-reset bug"). Python uses whichever SQLite the system has, so every checkpoint here holds the write lock.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction

CHECK_SECONDS = 0.5


def checkpoint_if_due() -> float:
    """SQLite cuts the log back to its limit when it starts it again, so a longer file has pages to copy."""
    path = connection.settings_dict["NAME"]
    log = Path(f"{path}-wal")
    if log.exists() and log.stat().st_size > settings.SQLITE_LOG_BYTES:
        # A connection cannot checkpoint during its own transaction.
        with transaction.atomic(), connection.wrap_database_errors, closing(sqlite3.connect(path)) as other:
            other.executescript("PRAGMA fullfsync=ON; PRAGMA wal_checkpoint(PASSIVE)")
    return CHECK_SECONDS
