"""The site's menu."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrPromise


class Place(NamedTuple):
    path: str
    icon: str
    name: "StrPromise"


PLACES = (
    Place("/", "cards", _("Play")),
    Place("/levels", "levels", _("Levels")),
    Place("/daily", "calendar", _("Daily")),
    Place("/races", "flag", _("Races")),
    Place("/games", "list", _("My games")),
    Place("/stats", "chart", _("Statistics")),
    Place("/help", "help", _("Help")),
    Place("/settings", "settings", _("Settings")),
)


def section_of(path: str) -> str:
    """The place in the menu that a page belongs to."""
    first, _slash, rest = path.lstrip("/").partition("/")
    return "/" if first == "games" and rest else f"/{first}"
