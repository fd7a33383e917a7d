"""Whether a database has the tables of this release of Canfield, of an earlier one, or of a later one."""

from functools import cache

from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

LATER = (
    "This database was migrated by a later release of Canfield, so this release cannot save games in it. "
    "Install the later release again, or restore a backup from before the upgrade into an empty database."
)
EARLIER = (
    "This database is not ready for this release of Canfield. Start the server once, which migrates it. "
    "If you have, check CANFIELD_DATA_DIR and DATABASE_URL."
)


@cache
def _known() -> set[tuple[str, str]]:
    return set(MigrationLoader(None).graph.nodes)


def is_later(applied: set[tuple[str, str]]) -> bool:
    return any(app == "games" for app, _name in applied - _known())


def _applied(using: str) -> set[tuple[str, str]]:
    return set(MigrationRecorder(connections[using]).applied_migrations())


def why_not_current() -> str | None:
    applied = _applied(DEFAULT_DB_ALIAS)
    return LATER if is_later(applied) else EARLIER if _known() - applied else None


def require_current() -> None:
    """Each command that changes rows calls this first."""
    if reason := why_not_current():
        raise CommandError(reason)


def refuse_later(using: str, **signal: object) -> None:
    """Django calls this before it migrates, and so before `serve` and `restore` do anything."""
    if is_later(_applied(using)):
        raise CommandError(LATER)
