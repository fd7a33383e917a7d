"""What a feature needs in order to serve a page."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.core.pages import language
from games.core.pages.context import boot_data, reader_of
from games.core.pages.search_engines import PUBLIC_PATHS

PAGE = "page"  # the name of every page's route


def page(route: str, view: Callable[..., HttpResponse], public: bool = False, **arguments: str) -> URLPattern:
    """Build a page's route. Only a `public` page is in the sitemap, and open to search engines.

    Pages hold the player's data and the release's script URLs, so browsers must revalidate them.
    """

    @require_safe
    @cache_control(no_cache=True, private=True)
    def respond(request: HttpRequest, **given: str) -> HttpResponse:
        chosen = reader_of(request).preferences["language"]
        language.activate(request, chosen)
        response = view(request, **given)
        language.update_cookie(request, response, chosen)
        return response

    if public:
        PUBLIC_PATHS.append(f"/{route}")
    return path(route, respond, arguments, name=PAGE)


def render_page(
    request: HttpRequest, template: str, boot: dict[str, Any] | None = None, status: int = 200, **context: Any
) -> HttpResponse:
    """`boot` is added to the data that the page's scripts start with."""
    return render(request, template, {"boot": boot_data(request) | (boot or {}), **context}, status=status)
