"""What every page's template is given."""

from functools import partial
from typing import Any, cast

from django.http import HttpRequest
from django.utils import timezone

from games.pages import language
from games.pages.catalog import script_catalog
from games.pages.menu import menu_items, section_of
from games.pages.questions import answers
from games.pages.rule_sets import rule_sets_json
from games.pages.search_engines import canonical_url, origin_of
from games.play import registry
from games.players.identity import cookie_state, visitor
from games.players.preferences import Preferences, preferences_of


def preferences_for(request: HttpRequest) -> Preferences:
    """They are read once for a request."""
    if "preferences" not in vars(request):
        vars(request)["preferences"] = preferences_of(visitor(request))
    return cast(Preferences, vars(request)["preferences"])


def boot_data(request: HttpRequest) -> dict[str, Any]:
    """Return the data that is embedded in every page for its scripts."""
    return {
        "known": visitor(request) is not None,
        "cookie": cookie_state(request),
        "now": timezone.now().isoformat(),
        "preferences": preferences_for(request),
        "limits": _limits(),
        "rule_sets": rule_sets_json(),
        "catalog": script_catalog(),
    }


def _limits() -> dict[str, int]:
    limits: dict[str, int] = {}
    for feature in registry.features():
        limits |= feature.limits
    return limits


def site(request: HttpRequest) -> dict[str, Any]:
    return {
        # A callable, so that it is not computed for a view that supplies its own `boot`.
        "boot": partial(boot_data, request),
        "origin": origin_of(request),
        "canonical": canonical_url(request),
        "answers": answers,
        "languages": language.offered,
        "places": menu_items(),
        "section": section_of(request.path),
    }
