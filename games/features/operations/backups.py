"""Backup and restore. A backup is always an SQLite file, so it can also move data between SQLite and PostgreSQL."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.models import Model

from games.core.players.models import Player
from games.features.operations import backup_files, releases

BACKUP_ALIAS = "archive"
BATCH = 2000


def back_up(target: Path) -> None:
    """Write a consistent snapshot of the database. The server can keep running."""
    if target.exists():
        raise CommandError(f"{target} already exists. Choose a new name, so that no backup is lost.")
    if not target.parent.is_dir():
        raise CommandError(f"The folder {target.parent} does not exist.")
    if Player._meta.db_table not in connection.introspection.table_names():
        raise CommandError("This database has no games. Check CANFIELD_DATA_DIR and DATABASE_URL.")
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:  # a failure leaves no half-written backup
        draft = Path(scratch) / "backup.sqlite3"
        if connection.vendor == "sqlite":
            connection.cursor().execute("VACUUM INTO %s", [str(draft)])
            _drop_open_logins(draft)
        else:
            releases.require_current()  # the rows are copied through this release's models
            with _attached(draft), transaction.atomic():
                connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                _copy_rows(DEFAULT_DB_ALIAS, BACKUP_ALIAS)
        draft.chmod(0o600)
        with draft.open("r+b") as file:  # or a power cut could leave the name without the content
            os.fsync(file.fileno())
        draft.rename(target)


def _drop_open_logins(backup: Path) -> None:
    """Their keys would let a reader of the backup into the operator's pages."""
    if (table := Session._meta.db_table) in connection.introspection.table_names():
        with closing(sqlite3.connect(backup)) as copy:
            copy.executescript(f"PRAGMA secure_delete=on; DELETE FROM {table}")


def restore(source: Path) -> str | None:
    """Load a backup into a database that has no players, and return any warning. An older backup is migrated first."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch) / "backup.sqlite3"
        backup_files.unpack(source, copy)
        warning = backup_files.check(copy, backup_files.name_of(source))
        call_command("migrate", verbosity=0)
        if Player.objects.exists():
            raise CommandError(
                "This database already has players. Restore into an empty data folder or database."
            )
        with _attached(copy), transaction.atomic():
            _copy_rows(BACKUP_ALIAS, DEFAULT_DB_ALIAS)
    return warning


@contextmanager
def _attached(path: Path) -> Iterator[None]:
    """Register an SQLite file as the database alias BACKUP_ALIAS, and migrate it to the current schema."""
    file = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(path)}
    connections.settings[BACKUP_ALIAS] = connections.configure_settings({DEFAULT_DB_ALIAS: file})[
        DEFAULT_DB_ALIAS
    ]
    try:
        call_command("migrate", database=BACKUP_ALIAS, verbosity=0)
        yield
    finally:
        connections[BACKUP_ALIAS].close()
        del connections[BACKUP_ALIAS], connections.settings[BACKUP_ALIAS]


def _models() -> list[type[Model]]:
    """The game's tables, and the operator's passwords and log. Open logins are left out."""
    return [*apps.get_app_config("games").get_models(), ContentType, User, LogEntry]


def _copy_rows(source: str, target: str) -> None:
    with transaction.atomic(using=target):  # references are checked at the commit, so any order will do
        for model in _models():
            # A server that ran here has stored daily deals, and migrating has stored content types.
            model._default_manager.using(target).all().delete()
        for model in _models():
            rows = model._default_manager.using(source).order_by("pk").iterator(BATCH)
            while batch := list(islice(rows, BATCH)):
                model._default_manager.using(target).bulk_create(batch)
        for statement in connections[target].ops.sequence_reset_sql(no_style(), _models()):
            connections[target].cursor().execute(statement)
