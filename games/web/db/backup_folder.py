"""Which daily backups the server has, and how many it is to keep."""

import re
from datetime import date
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import connection

# The number gives the order, because a wrong clock can spoil a date.
NAME = re.compile(r"automatic-([0-9]{5,})-([0-9]{4}-[0-9]{2}-[0-9]{2})\.sqlite3")


class Backup(NamedTuple):
    number: int
    day: date

    @property
    def path(self) -> Path:
        return folder() / f"automatic-{self.number:05}-{self.day}.sqlite3"


def folder() -> Path:
    return Path(settings.DATA_DIR) / "daily-backups"


def number_to_keep() -> int:
    """0 if the server makes none."""
    return settings.BACKUPS if connection.vendor == "sqlite" else 0


def kept() -> list[Backup]:
    """Oldest first. A file with any other name is the operator's."""
    found = (_backup_at(path) for path in folder().glob("*") if path.is_file())
    return sorted(filter(None, found))


def _backup_at(path: Path) -> Backup | None:
    try:
        backup = (
            Backup(int(name[1]), date.fromisoformat(name[2])) if (name := NAME.fullmatch(path.name)) else None
        )
    except ValueError:  # no such date
        return None
    return backup if backup and backup.path == path else None
