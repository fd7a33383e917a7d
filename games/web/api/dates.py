"""Parsing dates in URLs and request bodies."""

import re
from datetime import date

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from games.web.errors import Invalid

TODAY = OpenApiParameter(
    "today", OpenApiTypes.DATE, description="The player's local date; the UTC date if left out"
)


def parse_date(text: str) -> date:
    """Raises ValueError. `fromisoformat` alone would also take week dates and dates without hyphens."""
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise ValueError(text)
    return date.fromisoformat(text)


def read_date(text: str) -> date:
    try:
        return parse_date(text)
    except ValueError:
        raise Invalid(_("That is not a date. Write it like 2027-01-05.")) from None


def read_month(text: str) -> date:
    """The month's first day."""
    try:
        return parse_date(f"{text}-01")
    except ValueError:
        raise Invalid(_("That is not a month. Write it like 2027-01.")) from None


def today_of(request: Request) -> date:
    return read_date(request.GET["today"]) if "today" in request.GET else timezone.now().date()
