"""When storage is away, the answer is a 503: JSON for a program, and a page for a person."""

import logging

from django.db import Error as DatabaseError
from django.db import ProgrammingError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from games.pages.places import PLACES
from games.web.errors import Busy

log = logging.getLogger(__name__)


def is_storage_fault(error: BaseException | None) -> bool:
    return isinstance(error, DatabaseError) and not isinstance(error, ProgrammingError)


def unavailable(path: str, reason: Busy | None = None) -> HttpResponse:
    response: HttpResponse = (reason or Busy()).response()
    if not path.startswith("/api/"):
        # Rendered without the request, and so without the database.
        page = render_to_string("503.html", {"places": PLACES})
        response = HttpResponse(page, status=503, headers={"Retry-After": response["Retry-After"]})
    add_never_cache_headers(response)
    return response


class StorageFaults(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not is_storage_fault(error):
            return None
        # The error's text may quote what a player sent. Its code, such as SQLITE_FULL or 53100, never does.
        cause = error.__cause__
        code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None)
        log.error("Storage fault", extra={"error": type(cause or error).__name__, "code": code})
        return unavailable(request.path)
