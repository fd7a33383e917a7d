from django.http import HttpRequest, HttpResponse

from games.core.pages.rendering import render_page


def race_page(request: HttpRequest, race_id: str) -> HttpResponse:
    return render_page(request, "features/races/race-page.html", {"race": race_id})


def demon_table(request: HttpRequest, race_id: str) -> HttpResponse:
    return render_page(request, "features/demon/page.html", {"race": race_id})
