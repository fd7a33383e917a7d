"""Turns the exceptions that a view raises into the API's JSON errors."""

import logging
from typing import Any

from django.core.exceptions import ObjectDoesNotExist, RequestDataTooBig
from django.http import HttpResponse
from rest_framework import exceptions

from games.web.errors import ApiError, Busy, Invalid, NotJson, TooLarge, WrongMethod

log = logging.getLogger(__name__)


def handle_exception(error: Exception, context: object) -> HttpResponse | None:
    """DRF's exception handler. Other exceptions are passed on to Django's middleware."""
    match error:
        case ApiError():
            return error.response()
        case exceptions.ValidationError():
            return Invalid(_first_error(error.detail)).response()
        case exceptions.MethodNotAllowed():
            return WrongMethod().response()
        case exceptions.UnsupportedMediaType():
            return NotJson().response()
        case RequestDataTooBig():
            return TooLarge().response()
        case ObjectDoesNotExist():  # a merge or a deletion took a row away after the request had read its id
            log.warning("A row went missing during a request", exc_info=error)
            return Busy().response()
    return None


def _first_error(detail: Any, field: str = "") -> str:
    """Name the first bad field, as in `moves[2]: …`."""
    if isinstance(detail, list):
        return _first_error(detail[0], field)
    if not isinstance(detail, dict):
        return f"{field}: {detail}" if field else str(detail)
    key, inner = next(iter(detail.items()))
    if isinstance(key, int):
        field = f"{field}[{key}]"
    elif key != "non_field_errors":
        field = f"{field}.{key}" if field else key
    return _first_error(inner, field)
