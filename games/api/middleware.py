"""Middleware that refuses cross-site writes and compresses responses."""

from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _

from games.api.encodings import accepts
from games.errors import Forbidden

PROBES = ("/healthz", "/metrics")  # monitors request these by IP address, so their Host header is not checked


def is_own_origin(origin: str | None, host: str) -> bool:
    """A missing `Origin` is accepted. Browsers always send it on writes, and only browsers are open to CSRF."""
    if origin is None:
        return True
    try:
        return urlsplit(origin).netloc.lower() == host.lower()
    except ValueError:
        return False


class RefuseCrossSite:
    """Refuses cross-site writes, and requests for another host."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        host = "" if request.path in PROBES else request.get_host()
        if request.method not in ("GET", "HEAD", "OPTIONS"):
            meta = request.META
            if meta.get("HTTP_SEC_FETCH_SITE") == "cross-site" or not is_own_origin(
                meta.get("HTTP_ORIGIN"), host
            ):
                return Forbidden(_("This request came from another website, so it was refused.")).response()
        return self.get_response(request)


class PageCompression(GZipMiddleware):
    """Compresses only responses to GET. The response to a move is too small to be worth the time."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if request.method != "GET" or request.path.startswith(str(settings.STATIC_URL)):
            return response
        # Django only searches for "gzip", so it would compress for `gzip;q=0`.
        if not accepts(request, "gzip"):
            patch_vary_headers(response, ["Accept-Encoding"])
            return response
        return super().process_response(request, response)
