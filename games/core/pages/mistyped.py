"""Redirects a page address that has a stray full stop or slash, a capital letter, or `%23` in place of `#`."""

import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.urls import is_valid_path

from games.core.pages.rendering import PAGE

TOKEN = re.compile(r"(?:#|%23)([A-Za-z0-9]*)")
# An address is letters, digits, hyphens and slashes, and ends in a letter or a digit.
ADDRESS = re.compile(r"(?:[/-]*[A-Za-z0-9]+)*+")
LONGEST = 200


def page_meant(asked: str) -> str | None:
    address = ADDRESS.match(asked[:LONGEST])
    parts = [part for part in (address[0] if address else "").split("/") if part]
    if not parts:  # `/.` means the home page, but `/.env` does not
        return None if any(map(str.isalnum, asked)) else "/"
    lower = [part.lower() for part in parts]
    with_id = [lower[0], *parts[1:2], *lower[2:]]  # the second part may be an id, whose capitals matter
    paths = ("/" + "/".join(words) for words in (with_id, lower))
    return next((path for path in paths if (match := is_valid_path(path)) and match.url_name == PAGE), None)


class RedirectMistyped:
    """Logs record the matched route and not the path, so a token in a mistyped path is never logged."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.method in ("GET", "HEAD") and not request.path.startswith(("/api/", "/static/")):
            path = page_meant(request.path)
            if path and path != request.path:
                query, found = request.GET.urlencode(), TOKEN.search(request.path[:LONGEST])
                token = found[1] if found else ""
                return HttpResponseRedirect(path + (query and f"?{query}") + (token and f"#{token}"))
        return self.get_response(request)
