"""The operator's front page and login."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from games.features.moderation.reports import one_for_each_subject
from games.features.operations.usage import recent_usage
from games.web.api import proxy_faults
from games.web.errors import RateLimited
from games.web.limits.rates import LOGINS, LOGINS_BY_ADDRESS, address_key

DAYS_OF_USAGE = 30
STALE_FORM = (
    "That form was out of date, or this browser refuses cookies. Go back, reload the page, and try again."
)


class OperatorSite(admin.AdminSite):
    site_header = site_title = "Canfield"
    index_title = "Operator"
    index_template = "features/moderation/index.html"

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        reported = one_for_each_subject().count()
        return super().index(request, {"usage": recent_usage(DAYS_OF_USAGE), "reported": reported})

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        """Checking a password takes a core for a moment, so all addresses together have a limit too."""
        try:
            if request.method == "POST":
                LOGINS_BY_ADDRESS.count_use(address_key(request.META.get("REMOTE_ADDR")))
                LOGINS.count_use("everyone")
        except RateLimited as error:
            headers = {"Retry-After": str(error.retry_after)}
            return HttpResponse(error.message, "text/plain", status=429, headers=headers)
        return super().login(request, extra_context)


site = OperatorSite()


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    cause = STALE_FORM
    if request.headers.get("Origin", "").startswith("https://") and not request.is_secure():
        cause = proxy_faults.UNTRUSTED
        proxy_faults.warn(cause)
    return HttpResponse(f"Nothing was done. {cause}", "text/plain; charset=utf-8", status=403)
