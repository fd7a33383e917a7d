"""The site's navigation: five places, and a row of tabs for the pages of each."""

from typing import TypedDict

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.core.play import registry
from games.core.play.registry import Place, Tab

PLAY = Place("/", "cards", _("Play"))
LEARN = Place("/help", "help", _("Learn"))
YOU = Place("/you", "user", _("You"))


class Navigation(TypedDict):
    places: list[Place]
    place: str | None  # the path of the place that the page belongs to
    tabs: list[Tab]  # that place's tabs
    tab: str | None


def places() -> list[Place]:
    return [PLAY, *(place for feature in registry.features() for place in feature.places), LEARN, YOU]


def tabs() -> list[Tab]:
    return [
        Tab(LEARN.path, LEARN.path, _("How to play")),
        Tab(LEARN.path, "/learn", _("Guided tables")),
        Tab(YOU.path, YOU.path, YOU.name),
        *(tab for feature in registry.features() for tab in feature.tabs),
        Tab(PLAY.path, "/own-deal", _("Own deal")),
        Tab(LEARN.path, "/help/tips", _("Tips")),
        Tab(LEARN.path, "/help/questions", _("Questions")),
        Tab(LEARN.path, "/help/rule-sets", _("Rule sets")),
        Tab(YOU.path, "/games", pgettext_lazy("the page", "Games")),
        Tab(YOU.path, "/settings", _("Settings")),
    ]


def navigation(path: str) -> Navigation:
    """Return what the masthead needs for a page. It asks nothing of the database, so error pages have it too."""
    first, _slash, rest = path.lstrip("/").partition("/")
    section = PLAY.path if first == "games" and rest else f"/{first}"
    by_path = {tab.path: tab for tab in tabs()}
    tab = by_path.get(path) or by_path.get(section)
    place = tab.place if tab else next((each.path for each in places() if each.path == section), None)
    return {
        "places": places(),
        "place": place,
        "tabs": [each for each in by_path.values() if each.place == place],
        "tab": tab.path if tab else None,
    }
