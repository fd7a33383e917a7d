"""The files that browsers and crawlers look for at the root of the site."""

import json

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.translation import gettext as _

from games.core.pages.menu import navigation, places, tabs
from games.core.pages.static import release, static_files

FELT = "#0b2e21"
# The sheets are the table's two and the offline page's, each of which comes with all that it imports.
NEEDED_OFFLINE = (".js", ".svg", "js/table/page.css", "js/table/deferred-parts.css", "css/page.css")


def service_worker(request: HttpRequest) -> HttpResponse:
    files = [static(name) for name in static_files() if name.endswith(NEEDED_OFFLINE)]
    # The offline page stands in for any page, and takes that page's masthead.
    paths = dict.fromkeys([*(place.path for place in places()), *(tab.path for tab in tabs())])
    mastheads = {path: render_to_string("parts/masthead.html", {"nav": navigation(path)}) for path in paths}
    script = render_to_string(
        "sw.js", {"release": release(), "files": json.dumps(files), "mastheads": json.dumps(mastheads)}
    )
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


def manifest(request: HttpRequest) -> HttpResponse:
    def icon(name: str, size: int, purpose: str) -> dict[str, str]:
        return {
            "src": static(f"img/{name}"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }

    app = {
        "id": "/",
        "name": _("Canfield solitaire"),
        "short_name": "Canfield",
        "description": _("Twelve levels, a daily deal and live races. Free, with no account."),
        "start_url": "/",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "categories": ["games"],
        "icons": [
            icon("icon-192.png", 192, "any"),
            icon("icon-512.png", 512, "any"),
            icon("icon-maskable.png", 512, "maskable"),
        ],
        "shortcuts": [{"name": place.name, "url": place.path} for place in places() if place.path != "/"],
    }
    return JsonResponse(app, content_type="application/manifest+json")


def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("img/icon-192.png"))
