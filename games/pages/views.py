"""The pages that need more than their template."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from games.daily import calendar
from games.pages.context import boot_data
from games.pages.examples import EXAMPLES, OPENING, ORDER
from games.play.opening import table_boot
from games.web.errors import Forbidden, NotFound


def plain(request: HttpRequest, template: str) -> HttpResponse:
    return render(request, template)


def help_page(request: HttpRequest, template: str) -> HttpResponse:
    return render(request, template, {"examples": EXAMPLES, "opening": OPENING, "order": ORDER})


def table(request: HttpRequest, game_id: str | None = None) -> HttpResponse:
    return _game_screen(request, "table.html", game_id)


def review(request: HttpRequest, game_id: str) -> HttpResponse:
    return _game_screen(request, "review.html", game_id)


def _game_screen(request: HttpRequest, template: str, game_id: str | None) -> HttpResponse:
    try:
        return _screen(request, template, table_boot(request, game_id))
    except Forbidden as refusal:
        return render(request, "403.html", {"reason": refusal.message}, status=403)
    except NotFound:
        raise Http404 from None


def daily(request: HttpRequest, day: str | None = None) -> HttpResponse:
    """Without a date, the script picks the player's own. With one, the page can name it in a chat preview."""
    if day is None:
        return _screen(request, "daily.html", {"date": None})
    try:
        date = calendar.parse_date(day)
    except ValueError as error:
        raise Http404 from error
    if not calendar.has_begun(date):
        raise Http404
    return _screen(request, "daily.html", {"date": date.isoformat()}, date=date, plan=calendar.plan_for(date))


def race(request: HttpRequest, race_id: str) -> HttpResponse:
    return _screen(request, "race.html", {"race": race_id})


def _screen(request: HttpRequest, template: str, boot: dict[str, Any], **context: Any) -> HttpResponse:
    return render(request, template, {"boot": boot_data(request) | boot, **context})
