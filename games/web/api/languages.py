"""Reading `Accept-Language`."""

import re

from django.http import HttpRequest
from django.middleware.locale import LocaleMiddleware

REFUSED = re.compile(r";\s*q\s*=\s*0(\.0*)?\s*$", re.IGNORECASE)


def without_refused(header: str) -> str:
    """A quality of 0 means "not this one", but Django would take it as a last choice."""
    return ",".join(item.strip() for item in header.split(",") if not REFUSED.search(item))


class Languages(LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.META["HTTP_ACCEPT_LANGUAGE"] = without_refused(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
        super().process_request(request)
