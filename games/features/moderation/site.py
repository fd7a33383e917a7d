"""The operator's front page and login."""

from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import path
from django.views.decorators.http import require_POST

from games.core.players import invitation
from games.features.links.qr import qr_data_url
from games.features.moderation.actions import replace_invitation
from games.features.moderation.reports import one_for_each_subject
from games.features.operations.daily_backups import daily_backups
from games.features.operations.usage import recent_usage
from games.web.api import proxy_faults
from games.web.api.addresses import is_local_only, site_url
from games.web.errors import RateLimited
from games.web.limits.rates import LOGINS, LOGINS_BY_ADDRESS, address_key

DAYS_OF_USAGE = 30
STALE_FORM = (
    "That form was out of date, or this browser refuses cookies. Go back, reload the page, and try again."
)


def shown_link(url: str) -> dict[str, object]:
    """What `link.html` needs."""
    return {"url": url, "qr": qr_data_url(url), "local_only": is_local_only(url)}


@require_POST
def _replace_invitation(request: HttpRequest) -> HttpResponse:
    replace_invitation(request.user.pk)
    messages.success(
        request, "The invitation link is new. The old one no longer works, and all players stay."
    )
    return redirect("admin:index")


class OperatorSite(admin.AdminSite):
    site_header = site_title = "Canfield"
    index_title = "Operator"
    index_template = "features/moderation/index.html"

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        context = {
            "usage": recent_usage(DAYS_OF_USAGE),
            "reported": one_for_each_subject().count(),
            "daily": daily_backups.status(),
            "invitation": shown_link(invitation.link(site_url(request))) if settings.PRIVATE else None,
        }
        return super().index(request, context)

    def get_urls(self) -> list[Any]:
        return [
            path("invitation/", self.admin_view(_replace_invitation), name="invitation"),
            *super().get_urls(),
        ]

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
