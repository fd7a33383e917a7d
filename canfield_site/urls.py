"""The root URL configuration and the error handlers."""

import sys

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.urls import include, path

from canfield_site.database_errors import is_database_failure, unavailable
from games.core.pages import errors as pages
from games.web.errors import Invalid, NotFound, ServerError

urlpatterns = [path("", include("games.urls"))]


def handler400(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return Invalid(
            "This server does not answer to that host name. See CANFIELD_ALLOWED_HOSTS."
        ).response()
    return Invalid().response()


def handler404(request: HttpRequest, exception: Exception) -> HttpResponse:
    return NotFound().response() if request.path.startswith("/api/") else pages.not_found(request, exception)


def handler500(request: HttpRequest) -> HttpResponse:
    # The error may come from outside a view, as when the 404 page looks up its visitor.
    if is_database_failure(sys.exception()):
        return unavailable(request.path)
    return ServerError().response() if request.path.startswith("/api/") else pages.server_error(request)
