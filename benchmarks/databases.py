"""Throw-away SQLite databases of different sizes, and requests timed against each in turn."""

import atexit
import os
import shutil
import statistics
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from time import perf_counter
from typing import Any

import django
from django.core.management import call_command
from django.db import connection
from django.db.models import Model

FOLDER = Path(tempfile.mkdtemp(prefix="canfield-benchmark-"))
atexit.register(shutil.rmtree, FOLDER, ignore_errors=True)
os.environ.setdefault("CANFIELD_CACHE_DIR", str(Path(__file__).parent.parent / ".numba_cache"))
os.environ.update(
    DJANGO_SETTINGS_MODULE="canfield_site.settings",
    CANFIELD_DATA_DIR=str(FOLDER),
    CANFIELD_RATE_LIMITS="off",
    DATABASE_URL="",
    REDIS_URL="",
)
django.setup()


def use_database(name: str) -> Path:
    """Switch to this database, creating it if need be."""
    path = FOLDER / f"{name}.sqlite3"
    connection.close()
    connection.settings_dict["NAME"] = path
    if not path.exists():
        call_command("migrate", verbosity=0)
    return path


def copy_row(row: Model, count: int, **expressions: str) -> None:
    """Store `count` copies of a row. Each expression is SQL for a column, in which `n` numbers the copy from 1."""
    meta = row._meta
    columns = [str(field.column) for field in meta.concrete_fields]
    values = ", ".join(expressions.get(column, f'original."{column}"') for column in columns)
    names = ", ".join(f'"{column}"' for column in columns)
    connection.cursor().execute(
        f"WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count}) "
        f"INSERT INTO {meta.db_table} ({names}) SELECT {values} FROM numbers, {meta.db_table} original "
        f'WHERE original."{meta.pk.column}" = %s',
        [row.pk],
    )


def median_ms(
    names: list[str], requests: Mapping[str, Callable[[], Any]], rounds: int
) -> dict[str, list[float]]:
    """Return each request's median time on each database. The databases alternate, so noise affects all equally."""
    times: dict[tuple[str, str], list[float]] = {}
    for _round in range(rounds):
        for name in names:
            use_database(name)
            for label, request in requests.items():
                began = perf_counter()
                request()
                times.setdefault((label, name), []).append(1000 * (perf_counter() - began))
    return {label: [statistics.median(times[label, name]) for name in names] for label in requests}
