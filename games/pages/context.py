"""What every page's template is given."""

from functools import partial
from typing import Any

from django.http import HttpRequest
from django.utils import timezone

from games.pages.catalog import script_catalog
from games.pages.places import PLACES, section_of
from games.players.identity import cookie_state, visitor
from games.players.preferences import preferences_for


def boot_data(request: HttpRequest) -> dict[str, Any]:
    """What a page's scripts know before they ask the API anything."""
    return {
        "known": visitor(request) is not None,
        "cookie": cookie_state(request),
        "now": timezone.now().isoformat(),
        "preferences": preferences_for(request),
        "catalog": script_catalog(),
    }


def site(request: HttpRequest) -> dict[str, Any]:
    return {
        # Left for the template to call, so that a view which brings its own pays nothing for this one.
        "boot": partial(boot_data, request),
        "origin": f"{request.scheme}://{request.get_host()}",
        "places": PLACES,
        "section": section_of(request.path),
    }
