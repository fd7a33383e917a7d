"""Backs an SQLite database up once on each UTC date, and removes the oldest backups."""

import logging
import shutil
import sqlite3
from pathlib import Path
from typing import NamedTuple

from django.core.management import CommandError
from django.db import Error as DatabaseError
from django.db import connection
from django.template.defaultfilters import filesizeformat
from django.utils import timezone

from games.core.players.models import Player
from games.features.operations import backup_files
from games.features.operations.backups import back_up
from games.web.db.backup_folder import Backup, folder, kept, number_to_keep
from games.web.db.file_lock import file_lock

log = logging.getLogger(__name__)

CHECK_SECONDS = 300.0
RETRY_SECONDS = 3600.0
SPARE_BYTES = 256 * 2**20  # a backup leaves this much of the disk free, for new games


class Status(NamedTuple):
    wanted: int
    folder: Path
    backups: list[Backup]
    failure: str | None


class DailyBackups:
    """The processes take turns. After a success the others find nothing to do, and after a failure each tries.

    So every process knows of a failure, which could not be written down on a full disk.
    """

    failure: str | None = None

    def back_up_if_due(self) -> float:
        try:
            if _is_due() or _scratch().exists():
                with file_lock("backup-lock"):
                    _take_turn()
        except (CommandError, OSError, DatabaseError, sqlite3.Error) as error:
            self.failure = str(error)
            log.error("The daily backup failed: %s", self.failure)
            return RETRY_SECONDS
        self.failure = None
        return CHECK_SECONDS

    def status(self) -> Status:
        backups = kept()
        # Another process may have succeeded since.
        return Status(number_to_keep(), folder(), backups, None if _is_up_to_date(backups) else self.failure)


def _is_up_to_date(backups: list[Backup]) -> bool:
    return bool(backups) and backups[-1].day == timezone.now().date() and len(backups) <= number_to_keep()


def _is_due() -> bool:
    if not number_to_keep():
        return False
    backups = kept()
    return not _is_up_to_date(backups) if backups else Player.objects.exists()


def _scratch() -> Path:
    return folder() / ".unfinished"


def _take_turn() -> None:
    shutil.rmtree(_scratch(), ignore_errors=True)  # left by a process that was stopped halfway
    if not _is_due():
        return
    earlier, today = kept(), timezone.now().date()
    if not earlier or earlier[-1].day != today:
        folder().mkdir(mode=0o700, exist_ok=True)
        _make_room(earlier[:-1])
        _write(Backup(earlier[-1].number + 1 if earlier else 1, today))
    for old in kept()[: -number_to_keep()]:
        old.path.unlink()


def _make_room(older: list[Backup]) -> None:
    """The last backup is never among the `older` ones, and they go only if that is enough."""
    needed, free = _database_bytes() + SPARE_BYTES, shutil.disk_usage(folder()).free
    if free + sum(backup.path.stat().st_size for backup in older) >= needed:
        for backup in older:
            if free < needed:
                backup.path.unlink()
                free = shutil.disk_usage(folder()).free
    if free < needed:
        raise CommandError(
            f"It needs {filesizeformat(needed)} free, and the disk has {filesizeformat(free)}."
        )


def _database_bytes() -> int:
    """A backup leaves out unused pages, so it is no larger than this."""
    pages, unused, size = (
        int(connection.cursor().execute(f"PRAGMA {name}").fetchone()[0])
        for name in ("page_count", "freelist_count", "page_size")
    )
    return (pages - unused) * size


def _write(backup: Backup) -> None:
    """It gets its name only once it is whole, and has passed the checks of `restore`."""
    _scratch().mkdir(mode=0o700)
    try:
        draft = _scratch() / backup.path.name
        back_up(draft)
        backup_files.check(draft, "The copy")
        draft.rename(backup.path)
    finally:
        shutil.rmtree(_scratch(), ignore_errors=True)
    log.info("Backed up to %s", backup.path)


daily_backups = DailyBackups()
