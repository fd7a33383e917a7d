"""Reads `DATABASE_URL`. libpq parses it, so it takes whatever `psql` takes."""

import getpass
import os
import re
from typing import Any

from canfield_site import environment as env

EXAMPLE = "postgres://user:password@host:5432/canfield (leave it unset for SQLite)"
IGNORED = re.compile(r"(?<=[?&])conn_max_age=\w*(&|$)")  # connections are pooled


def postgres(name: str) -> dict[str, Any] | None:
    """Django's settings for the database, or None if the variable is unset."""
    if not (value := env.text(name)):
        return None
    from psycopg import ProgrammingError  # slow to import, so only where it is used
    from psycopg.conninfo import conninfo_to_dict

    try:
        options: dict[str, Any] = conninfo_to_dict(IGNORED.sub("", value))
    except (ProgrammingError, UnicodeError):  # libpq's message may quote the password
        raise env.BadSetting(
            name, f"must look like {EXAMPLE}, with only options that psql takes. Write a % as %25."
        ) from None
    parts = {key.upper(): options.pop(key, "") for key in ("user", "password", "host", "port")}
    database = options.pop("dbname", "")
    if (
        "@" in parts["HOST"][1:] + parts["PORT"] + database
    ):  # a failure to connect would print the password's end
        raise env.BadSetting(name, "seems to have a / or an @ in its password. Write them as %2F and %40.")
    if not re.fullmatch(r"[0-9,]*", parts["PORT"]):
        raise env.BadSetting(name, f"must have a number as its port, as in {EXAMPLE}.")
    if not (database or "service" in options):  # Django needs a name, so give it the one that psql would use
        database = (
            os.environ.get("PGDATABASE") or parts["USER"] or os.environ.get("PGUSER") or getpass.getuser()
        )
    return {"ENGINE": "django.db.backends.postgresql", "NAME": database, **parts, "OPTIONS": options}
