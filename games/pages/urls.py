from collections.abc import Callable

from django.http import HttpResponse
from django.urls import URLPattern, path
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.pages import files, views


def page(route: str, view: Callable[..., HttpResponse], **arguments: str) -> URLPattern:
    """A page names the release's scripts and holds the player's own data, so it is always fetched afresh."""
    return path(route, require_safe(cache_control(no_cache=True, private=True)(view)), arguments)


urlpatterns = [
    page("", views.table),
    page("games", views.plain, template="games.html"),
    page("games/<slug:game_id>", views.table),
    page("games/<slug:game_id>/review", views.review),
    page("levels", views.plain, template="levels.html"),
    page("stats", views.plain, template="stats.html"),
    page("settings", views.plain, template="settings.html"),
    page("link", views.plain, template="link.html"),
    page("challenge", views.plain, template="challenge.html"),
    page("daily", views.daily),
    page("daily/<slug:day>", views.daily),
    page("races", views.plain, template="races.html"),
    page("races/<slug:race_id>", views.race),
    page("help", views.help_page, template="help/rules.html"),
    page("help/tips", views.help_page, template="help/tips.html"),
    page("help/questions", views.help_page, template="help/questions.html"),
    page("sw.js", files.service_worker),
    page("manifest.webmanifest", files.manifest),
    page("robots.txt", files.robots),
    page("favicon.ico", files.favicon),
]
