"""The site's menu."""

from django.utils.translation import gettext_lazy as _

from games.core.play import registry
from games.core.play.registry import MenuItem


def feature_items() -> list[MenuItem]:
    return [item for feature in registry.features() for item in feature.menu]


def menu_items() -> list[MenuItem]:
    return [
        MenuItem("/", "cards", _("Play")),
        *feature_items(),
        MenuItem("/games", "list", _("My games")),
        MenuItem("/stats", "chart", _("Statistics")),
        MenuItem("/help", "help", _("Help")),
        MenuItem("/settings", "settings", _("Settings")),
    ]


def section_of(path: str) -> str:
    """Return the path of the menu item that a page belongs to."""
    first, _slash, rest = path.lstrip("/").partition("/")
    return "/" if first == "games" and rest else f"/{first}"
