"""Whether the database can save a game just now, and if not, why."""

import shutil
import threading
from math import inf
from pathlib import Path
from time import monotonic

from django.contrib.sessions.models import Session
from django.db import Error as DatabaseError
from django.db import connection, transaction
from django.utils import timezone

from games.features.operations import releases
from games.web.db.connections import error_code
from games.web.ids import new_id

# However many ask, a process tries one write in this time, since a write may sync the disk.
TRIAL_SECONDS = 2.0
FULL_SECONDS = 10.0  # a small write may fit where a game did not, so a refusal counts for this long
LEAST_FREE_BYTES = 2**20

FULL = "The database's disk is full."
REASONS = {
    "SQLITE_FULL": FULL,
    "53100": FULL,
    "SQLITE_IOERR_WRITE": "The database's disk refuses writes. It may be full, or over its quota.",
    "SQLITE_BUSY": "Another program has locked the database.",
    **dict.fromkeys(("SQLITE_READONLY", "25006"), "The database is read-only."),
}


class DatabaseHealth:
    def __init__(self) -> None:
        self.trying = threading.Lock()
        self.tried_at = self.full_at = -inf
        self.write_fault: str | None = None

    def note(self, error: Exception) -> None:
        """Call this with each database error that a request meets."""
        if _reason(error) == FULL:
            self.full_at = monotonic()

    def fault(self) -> str | None:
        try:
            if _sqlite_disk_is_full() or monotonic() - self.full_at < FULL_SECONDS:
                return FULL
            return releases.why_not_current() or self._latest_trial()
        except (DatabaseError, OSError) as error:
            return _reason(error)

    def _latest_trial(self) -> str | None:
        if monotonic() - self.tried_at >= TRIAL_SECONDS and self.trying.acquire(blocking=False):
            try:
                self.write_fault, self.tried_at = _try_a_write(), monotonic()
            finally:
                self.trying.release()
        return self.write_fault


def _sqlite_disk_is_full() -> bool:
    """SQLite can write for a while in space that it already has, so a trial alone would notice late."""
    folder = Path(connection.settings_dict["NAME"]).parent
    return connection.vendor == "sqlite" and shutil.disk_usage(folder).free < LEAST_FREE_BYTES


def _try_a_write() -> str | None:
    """The commit has to reach the disk, though it leaves no row."""
    try:
        with transaction.atomic():
            Session.objects.create(pk=new_id(), expire_date=timezone.now()).delete()
    except DatabaseError as error:
        return _reason(error)
    return None


def _reason(error: Exception) -> str:
    code = error_code(error)
    return REASONS.get(code or "", f"The database does not work: {code or type(error).__name__}.")


database = DatabaseHealth()
