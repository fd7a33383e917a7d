"""What every page's template is given."""

from functools import partial
from typing import Any

from django.http import HttpRequest
from django.utils import timezone

from games.pages.catalog import script_catalog
from games.pages.menu import menu_items, section_of
from games.pages.rule_sets import rule_sets_json
from games.play import registry
from games.players.identity import cookie_state, visitor
from games.players.names import LONGEST_NAME
from games.players.preferences import preferences_of
from games.rules.deal import LONGEST_SEED


def boot_data(request: HttpRequest) -> dict[str, Any]:
    """Return the data that is embedded in every page for its scripts."""
    return {
        "known": visitor(request) is not None,
        "cookie": cookie_state(request),
        "now": timezone.now().isoformat(),
        "preferences": preferences_of(visitor(request)),
        "limits": _limits(),
        "rule_sets": rule_sets_json(),
        "catalog": script_catalog(),
    }


def _limits() -> dict[str, int]:
    limits = {"name_length": LONGEST_NAME, "seed_length": LONGEST_SEED}
    for feature in registry.features():
        limits |= feature.limits
    return limits


def site(request: HttpRequest) -> dict[str, Any]:
    return {
        # A callable, so that it is not computed for a view that supplies its own `boot`.
        "boot": partial(boot_data, request),
        "origin": f"{request.scheme}://{request.get_host()}",
        "places": menu_items(),
        "section": section_of(request.path),
    }
