"""Responds with 503 when the database is unavailable: JSON for the API, and an HTML page for everything else."""

import logging

from django.db import Error as DatabaseError
from django.db import ProgrammingError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from games.core.pages.menu import navigation
from games.features.operations.database_health import database
from games.web.db.connections import error_code
from games.web.errors import ApiError, Busy

log = logging.getLogger(__name__)


def is_database_failure(error: BaseException | None) -> bool:
    return isinstance(error, DatabaseError) and not isinstance(error, ProgrammingError)


def unavailable(path: str, reason: ApiError | None = None) -> HttpResponse:
    response: HttpResponse = (reason or Busy()).response()
    if not path.startswith("/api/"):
        # Rendered without the request, and so without the database.
        page = render_to_string("503.html", {"nav": navigation(path), "reason": reason})
        response = HttpResponse(
            page, status=response.status_code, headers={"Retry-After": response["Retry-After"]}
        )
    add_never_cache_headers(response)
    return response


class DatabaseErrorMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not is_database_failure(error):
            return None
        database.note(error)
        # Log only the error's type and code, because its text may quote what a player sent.
        log.error(
            "Database error",
            extra={"error": type(error.__cause__ or error).__name__, "code": error_code(error)},
        )
        return unavailable(request.path)
