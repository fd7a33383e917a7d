from django.http import Http404, HttpRequest, HttpResponse

from games.core.pages.rendering import render_page
from games.features.daily import calendar
from games.features.daily.deals import difficulty_of
from games.web.api.dates import parse_date


def daily_page(request: HttpRequest, day: str | None = None) -> HttpResponse:
    """Without a date in the URL, the script uses the player's local date. With one, link previews can show it."""
    if day is None:
        return render_page(request, "features/daily/page.html", {"date": None})
    try:
        date = parse_date(day)
    except ValueError as error:
        raise Http404 from error
    if not calendar.has_begun(date):
        raise Http404
    difficulty, draw = difficulty_of(date), calendar.plan_for(date).draw
    return render_page(
        request, "features/daily/page.html", {"date": day}, date=date, difficulty=difficulty, draw=draw
    )
