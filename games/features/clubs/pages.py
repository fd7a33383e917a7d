from django.http import HttpRequest, HttpResponse

from games.core.pages.rendering import render_page
from games.features.daily.calendar import FIRST_DATE


def club_page(request: HttpRequest, club_id: str) -> HttpResponse:
    return render_page(
        request, "features/clubs/club-page.html", {"club": club_id, "first_date": FIRST_DATE.isoformat()}
    )
