"""Reads `DATABASE_URL`. libpq parses it, so it takes whatever `psql` takes."""

import getpass
import os
import re
from typing import Any
from urllib.parse import parse_qsl, quote, unquote

from canfield_site import environment as env

EXAMPLE = "postgres://user:password@host:5432/canfield (leave it unset for SQLite)"
URL = re.compile(r"(?i:postgres(?:ql)?)://(?:([^/]*?)@(?=[^@/?]*(?:/|\?\w+=|$)))?([^?]*)\??(.*)", re.DOTALL)
# Guides for Django add these options, which libpq does not know. Connections are pooled, so the first four do nothing.
IGNORED = ("conn_max_age", "conn_health_checks", "atomic_requests", "autocommit")
NO_SERVER_CURSORS = "disable_server_side_cursors"
FOR_DJANGO = ("assume_role", "isolation_level", "prepare_threshold", "server_side_binding", NO_SERVER_CURSORS)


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
        "DISABLE_SERVER_SIDE_CURSORS": str(options.pop(NO_SERVER_CURSORS, "")).lower() in env.ON,
        "OPTIONS": options,
    }


def _parsed(name: str, value: str) -> dict[str, Any]:
    from psycopg import ProgrammingError  # slow to import, so only where it is used
    from psycopg.conninfo import conninfo_to_dict, make_conninfo

    given: dict[str, Any] = {}
    if url := URL.fullmatch(value):
        value = f"postgres://{_encoded(url[1])}{url[2]}"
        given = _query(url[3])
    for_django = {key: given.pop(key) for key in FOR_DJANGO if key in given}
    try:
        options = conninfo_to_dict(make_conninfo(value, **given))
    except (ProgrammingError, UnicodeError, TypeError) as error:
        if url and (option := re.search(r'invalid connection option "(\w+)"', str(error))):
            raise env.BadSetting(
                name, f"has the option {option[1]}, which PostgreSQL does not know."
            ) from None
        raise env.BadSetting(name, f"must look like {EXAMPLE}.") from None
    return options | {key: int(text) if text.isdecimal() else text for key, text in for_django.items()}


def _query(query: str) -> dict[str, str]:
    """A + is itself, as it is to psql. Only `options` may have it for every space, as in `-c+search_path=x`."""
    given = {key.lower(): text for key, text in parse_qsl(query.replace("+", "%2B"))}
    if given.get("options", "").startswith("-c+"):
        given["options"] = given["options"].replace("+", " ")
    return {key: text for key, text in given.items() if key not in IGNORED}


def _encoded(credentials: str | None) -> str:
    """People paste passwords as they are, with @ and % in them."""
    parts = (quote(unquote(part), safe="") for part in (credentials or "").split(":", 1))
    return ":".join(parts) + "@" if credentials else ""
