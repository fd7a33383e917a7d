"""Reads `DATABASE_URL`. libpq parses it, so it takes whatever `psql` takes."""

import getpass
import os
import re
from typing import Any
from urllib.parse import quote, unquote

from canfield_site import environment as env

EXAMPLE = "postgres://user:password@host:5432/canfield (leave it unset for SQLite)"
CREDENTIALS = re.compile(r"^(postgres(?:ql)?://)([^/]*)@")
# Guides for Django add these. Connections are pooled, so only the last still has an effect.
DJANGO_OPTIONS = re.compile(
    r"(?<=[?&])(conn_max_age|conn_health_checks|atomic_requests|autocommit|disable_server_side_cursors)=[^&]*(&|$)",
    re.IGNORECASE,
)
NO_SERVER_CURSORS = re.compile(r"[?&]disable_server_side_cursors=(true|1)", re.IGNORECASE)


def postgres(name: str) -> dict[str, Any] | None:
    """Django's settings for the database, or None if the variable is unset."""
    if not (value := env.text(name)):
        return None
    options = _parsed(name, value)
    host, database = options.pop("host", ""), options.pop("dbname", "")
    if "@" in database:
        raise env.BadSetting(name, "seems to have a / in its password. Write it as %2F.")
    if not re.fullmatch(r"[0-9,]*", options.get("port", "")):
        raise env.BadSetting(name, f"must have a number as its port, as in {EXAMPLE}.")
    if not host and "/" in database:  # a socket's folder, as in postgres://user@//run/postgresql/canfield
        host, _slash, database = f"/{database.lstrip('/')}".rpartition("/")
    user = options.pop("user", "")
    if not (database or "service" in options):
        database = os.environ.get("PGDATABASE") or user or os.environ.get("PGUSER") or getpass.getuser()
    return {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": database,
        "USER": user,
        "PASSWORD": options.pop("password", ""),
        "HOST": host,
        "PORT": options.pop("port", ""),
        "DISABLE_SERVER_SIDE_CURSORS": bool(NO_SERVER_CURSORS.search(value)),
        "OPTIONS": options,
    }


def _parsed(name: str, value: str) -> dict[str, str]:
    from psycopg import ProgrammingError  # slow to import, so only where it is used
    from psycopg.conninfo import conninfo_to_dict

    value = DJANGO_OPTIONS.sub("", CREDENTIALS.sub(_encoded, value)).rstrip("?&")
    try:
        return {key: str(each) for key, each in conninfo_to_dict(value).items()}
    except (ProgrammingError, UnicodeError) as error:
        if option := re.search(r'query parameter: "(\w+)"', str(error)):
            raise env.BadSetting(
                name, f"has the option {option[1]}, which PostgreSQL does not know."
            ) from None
        raise env.BadSetting(name, f"must look like {EXAMPLE}.") from None


def _encoded(credentials: re.Match[str]) -> str:
    """People paste passwords as they are, with @ and % in them."""
    user, colon, password = credentials[2].partition(":")
    return f"{credentials[1]}{quote(unquote(user), safe='')}{colon}{quote(unquote(password), safe='')}@"
