"""Page addresses as chats and fingers leave them: with a full stop, a slash, a capital, or `%23` for `#`."""

import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.urls import is_valid_path

from games.pages.places import PLACES

SECTIONS = {"link", "challenge", *(place.path.strip("/") for place in PLACES)}
HAVE_IDS = ("games", "races")
TOKEN = re.compile(r"(?:#|%23)([A-Za-z0-9]*)")
# An address is letters, digits, hyphens and slashes, and ends in a letter or a digit.
ADDRESS = re.compile(r"(?:[/-]*[A-Za-z0-9]+)*+")
LONGEST = 200


def tidied(path: str) -> tuple[str, str]:
    """The path, and the token that should have been its fragment."""
    address = ADDRESS.match(path[:LONGEST])
    parts = [part for part in (address[0] if address else "").split("/") if part]
    has_id = bool(parts) and parts[0].lower() in HAVE_IDS
    words = [part if has_id and place == 1 else part.lower() for place, part in enumerate(parts)]
    token = TOKEN.search(path[:LONGEST])
    return "/" + "/".join(words), token[1] if token else ""


class TidyAddresses:
    """Redirects to the page that was meant. Logs name only the route that matched, so the token is in none."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.method in ("GET", "HEAD") and not request.path.startswith(("/api/", "/static/")):
            path, token = tidied(request.path)
            if path != request.path and _is_page(path, request.path):
                query = request.GET.urlencode()
                return HttpResponseRedirect(path + (query and f"?{query}") + (token and f"#{token}"))
        return self.get_response(request)


def _is_page(path: str, asked: str) -> bool:
    if path == "/":  # only punctuation was added to it: `/.env` is not a slip for the home page
        return not any(map(str.isalnum, asked))
    return path.split("/")[1] in SECTIONS and bool(is_valid_path(path))
