from django.http import HttpRequest, HttpResponse

from games.core.pages.menu import YOU, navigation
from games.core.pages.rendering import render_page


def you_page(request: HttpRequest) -> HttpResponse:
    """`/stats` is this page too, and its script goes straight to the statistics."""
    return render_page(request, "features/you/page.html", nav=navigation(YOU.path))
