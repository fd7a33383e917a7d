"""Reads or updates one row, with SQL that is built once from the model and then cached.

The ORM takes far longer to build these queries than the database takes to run them. Every move needs at least three: it
reads the session, reads the game and updates the game. A move in a race also locks and saves the race.
Use the ORM for other queries.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model
from django.db.models.expressions import Col

Row = TypeVar("Row", bound=Model)
Conversion = tuple[int, Callable[..., Any], Col]


def fetch_one(model: type[Row], lock: bool = False, /, **where: str | int) -> Row | None:
    """Like `model.objects.filter(**where).first()`, for plain values that identify one row.

    `lock` is like `select_for_update(no_key=True)`.
    """
    database = connections[DEFAULT_DB_ALIAS]
    sql, conversions = _select(cast("type[Model]", model), tuple(where))
    if lock and database.features.has_select_for_update:
        sql += " FOR NO KEY UPDATE"
    with database.cursor() as cursor:
        cursor.execute(sql, list(where.values()))
        row = cursor.fetchone()
    if row is None:
        return None
    values = list(row)
    for index, convert, column in conversions:
        values[index] = convert(values[index], column, database)
    return model.from_db(DEFAULT_DB_ALIAS, (), values)


def update_one(model: type[Model], changes: dict[str, Any], **where: str | int) -> bool:
    """Like `model.objects.filter(**where).update(**changes)`, for plain values. Return False if no row matched."""
    database = connections[DEFAULT_DB_ALIAS]
    values = [_field(model, name).get_db_prep_save(value, database) for name, value in changes.items()]
    with database.cursor() as cursor:
        cursor.execute(_update(model, tuple(changes), tuple(where)), [*values, *where.values()])
        return bool(cursor.rowcount)


def save_one(row: Model) -> None:
    """Like `row.save()`, for a row that exists and has an `id`."""
    changes = {
        field.attname: getattr(row, field.attname) for field in row._meta.fields if not field.primary_key
    }
    update_one(type(row), changes, id=row.pk)


@cache
def _select(model: type[Model], where: tuple[str, ...]) -> tuple[str, list[Conversion]]:
    database, table, fields = connections[DEFAULT_DB_ALIAS], model._meta.db_table, model._meta.fields
    conversions = [
        (index, convert, column)
        for index, column in enumerate(field.get_col(table) for field in fields)
        for convert in (*database.ops.get_db_converters(column), *column.get_db_converters(database))
    ]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    return f'SELECT {columns} FROM "{table}" WHERE {_equal(model, where, " AND ")}', conversions


@cache
def _update(model: type[Model], names: tuple[str, ...], where: tuple[str, ...]) -> str:
    return f'UPDATE "{model._meta.db_table}" SET {_equal(model, names, ", ")} WHERE {_equal(model, where, " AND ")}'


def _equal(model: type[Model], names: tuple[str, ...], separator: str) -> str:
    return separator.join(f'"{_field(model, name).column}" = %s' for name in names)


def _field(model: type[Model], name: str) -> "Field[Any, Any]":
    return cast("Field[Any, Any]", model._meta.get_field(name))
