"""Middleware that refuses cross-site writes and compresses responses."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _

from games.web.api import proxy_faults
from games.web.api.encodings import accepts
from games.web.errors import Forbidden

PROBES = ("/healthz", "/metrics")  # monitors request these by IP address, so their Host header is not checked


def why_refused(origin: str | None, host: str, fetch_site: str | None) -> str | None:
    """Why a write or a socket with these `Origin`, `Host` and `Sec-Fetch-Site` headers is refused, if it is.

    A missing `Origin` is accepted. Browsers always send it on writes, and only browsers are open to CSRF.
    """
    page, host = (origin or "").partition("://")[2].lower(), host.lower()
    if fetch_site != "cross-site" and (origin is None or page == host != ""):
        return None
    # Over plain HTTP a browser does not say whether the page is this site's, so the addresses have to tell.
    looks_own = page.rpartition(":")[0] == host or origin == settings.PUBLIC_URL
    if page and (fetch_site == "same-origin" or (not fetch_site and looks_own)):
        proxy_faults.warn(proxy_faults.CHANGED_HOST)
        return _(
            "This site cannot save games, because its proxy changes the Host header or drops its port. "
            "Please tell whoever runs the site."
        )
    return _("This request came from another website, so it was refused.")


class RefuseCrossSite:
    """Refuses cross-site writes, and requests for another host."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        host = "" if request.path in PROBES else request.get_host()
        if request.method not in ("GET", "HEAD", "OPTIONS"):
            meta = request.META
            if reason := why_refused(meta.get("HTTP_ORIGIN"), host, meta.get("HTTP_SEC_FETCH_SITE")):
                return Forbidden(reason).response()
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
