"""Checks that every request passes through."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from csp.middleware import CSPMiddleware
from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.translation import gettext as _

from games.web.errors import Forbidden, TooLarge

PROBES = ("/healthz", "/metrics")  # monitors call these by a machine's address, not by the site's name


def is_own_origin(origin: str | None, host: str) -> bool:
    """True without an `Origin` too: only browsers send one, and only browsers lend cookies to other sites."""
    if origin is None:
        return True
    try:
        return urlsplit(origin).netloc.lower() == host.lower()
    except ValueError:
        return False


class Guard:
    """Refuses cross-site and oversized writes, and requests for another host."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        host = "" if request.path in PROBES else request.get_host()
        if request.method not in ("GET", "HEAD", "OPTIONS"):
            meta = request.META
            if meta.get("HTTP_SEC_FETCH_SITE") == "cross-site" or not is_own_origin(
                meta.get("HTTP_ORIGIN"), host
            ):
                return Forbidden(_("Another site cannot play for you.")).response()
            if int(meta.get("CONTENT_LENGTH") or 0) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
                return TooLarge().response()
        return self.get_response(request)


class PagePolicy(CSPMiddleware):
    """The content security policy. No browser shows the answer to a move as a page, so none is built for it."""

    def __call__(self, request: HttpRequest) -> Any:
        is_move = (
            request.method == "POST" and request.path.startswith("/api/") and request.path.endswith("/moves")
        )
        return self.get_response(request) if is_move else super().__call__(request)


class PageCompression(GZipMiddleware):
    """Compresses what is read. The answer to a move is too small to repay the time."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if request.method != "GET" or request.path.startswith(str(settings.STATIC_URL)):
            return response
        return super().process_response(request, response)
