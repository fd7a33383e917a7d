"""The HTML error pages. The API's errors are subclasses of `ApiError`."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers

from games.core.pages.menu import navigation
from games.core.players.identity import cookie_state


def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    context = {"is_game": request.path.startswith("/games/"), "cookie": cookie_state(request)}
    response = render(request, "404.html", context, status=404)
    add_never_cache_headers(response)
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    """Rendered without the request, and so without the database, which may be what failed."""
    response = HttpResponse(render_to_string("500.html", {"nav": navigation(request.path)}), status=500)
    add_never_cache_headers(response)
    return response
