"""The privacy page. What it says of logs, cookies, backups and the operator comes from the running settings."""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.core.pages.rendering import render_page
from games.web.db import backup_folder


def privacy_page(request: HttpRequest) -> HttpResponse:
    return render_page(
        request,
        "privacy.html",
        operator=settings.OPERATOR_NAME,
        contact=settings.OPERATOR_CONTACT,
        contact_link=_link_to(settings.OPERATOR_CONTACT),
        cookie_days=settings.SESSION_COOKIE_AGE // (24 * 60 * 60),
        logs=settings.ACCESS_LOG and settings.LOG_ADDRESSES,
        rate_limits=settings.RATE_LIMITS,
        behind_proxy=bool(settings.TRUSTED_PROXIES),
        backups=backup_folder.number_to_keep(),
        oldest_backup=min((backup.day for backup in backup_folder.kept()), default=None),
        encrypted=request.is_secure(),
    )


def _link_to(contact: str) -> str | None:
    if re.fullmatch(r"(https?://|mailto:)\S+", contact):
        return contact
    return f"mailto:{contact}" if re.fullmatch(r"[^\s@]+@[^\s@]+", contact) else None
