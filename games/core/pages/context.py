"""What every page's template is given."""

from functools import partial
from typing import Any, NamedTuple, cast

from django.conf import settings
from django.db.models import Exists, OuterRef
from django.http import HttpRequest
from django.utils import timezone

from games.core.pages import language
from games.core.pages.catalog import script_catalog
from games.core.pages.menu import navigation
from games.core.pages.questions import answers
from games.core.pages.rule_sets import rule_sets_json
from games.core.pages.search_engines import canonical_url, origin_of
from games.core.play import registry
from games.core.players.identity import cookie_state, visitor
from games.core.players.models import NameReset, Player, RescueNotice
from games.core.players.preferences import Preferences, with_defaults


class Reader(NamedTuple):
    preferences: Preferences
    has_notices: bool


def reader_of(request: HttpRequest) -> Reader:
    """One query for a request, and none for a newcomer."""
    if "reader" not in vars(request):
        row = None
        if who := visitor(request):
            reset = Exists(NameReset.objects.filter(player=OuterRef("pk"), told=False))
            rescue = Exists(RescueNotice.objects.filter(device=who.device_id))
            row = Player.objects.filter(pk=who.player_id).values_list("preferences", reset, rescue).first()
        chosen, *unread = row or ({}, False, False)
        vars(request)["reader"] = Reader(with_defaults(chosen), any(unread))
    return cast(Reader, vars(request)["reader"])


def boot_data(request: HttpRequest) -> dict[str, Any]:
    """Return the data that is embedded in every page for its scripts."""
    return {
        "known": visitor(request) is not None,
        "cookie": cookie_state(request),
        "private": settings.PRIVATE,
        "now": timezone.now().isoformat(),
        "preferences": reader_of(request).preferences,
        "has_notices": reader_of(request).has_notices,
        "limits": _limits(),
        "rule_sets": rule_sets_json(),
        "catalog": script_catalog(),
        "languages": language.offered(),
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
        "nav": navigation(request.path),
    }
