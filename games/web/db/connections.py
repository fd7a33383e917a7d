"""Releasing a thread's database connection, and reading database error codes."""

from django.db import connections


def release_connection() -> None:
    """Call this after each piece of work. SQLite's connection is kept, and PostgreSQL's goes back to its pool."""
    database = connections["default"]
    broken = getattr(database.connection, "broken", False)
    database.close_if_unusable_or_obsolete()
    # If PostgreSQL restarted, the pool's other connections are dead too. Check them now, not on every request.
    if broken and (pool := getattr(database, "pool", None)):
        pool.check()


def error_code(error: Exception) -> str | None:
    """The database's code for an error, such as SQLITE_FULL or 53100."""
    return getattr(error.__cause__, "sqlite_errorname", None) or getattr(error.__cause__, "sqlstate", None)
