from django.http import HttpRequest, HttpResponse

from games.daily.calendar import FIRST_DATE
from games.pages.rendering import render_page


def club_page(request: HttpRequest, club_id: str) -> HttpResponse:
    return render_page(request, "club.html", {"club": club_id, "first_date": FIRST_DATE.isoformat()})
