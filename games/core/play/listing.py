"""A player's games, a page at a time."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.core.play import registry, secrecy
from games.core.store.models import Game, Status
from games.core.store.modes import ModeName
from games.web.errors import Invalid

PAGE = 20
EPOCH = datetime.fromtimestamp(0, UTC)
MICROSECOND = timedelta(microseconds=1)
FILTERS: dict[str, dict[str, Q]] = {
    "status": {"playing": Q(status=Status.PLAYING), "finished": ~Q(status=Status.PLAYING)},
    "won": {"true": Q(status=Status.WON), "false": ~Q(status=Status.WON)},
    "mode": {mode: Q(mode=mode) for mode in ModeName.values},
    "put_away": {"true": Q(put_away_at__isnull=False), "false": Q(put_away_at=None)},
}


class Page(NamedTuple):
    games: list[Game]
    cursor: str | None  # of the next page


def page_of(player_id: int | None, query: Mapping[str, object], shared: bool) -> Page:
    """Last played first."""
    wanted = _after(query.get("cursor"))
    for name, choices in FILTERS.items():
        if name in query:
            if query[name] not in choices:
                values = {"name": name, "choices": ", ".join(choices)}
                raise Invalid(_("%(name)s: This must be one of: %(choices)s.") % values)
            wanted &= choices[str(query[name])]
    if player_id is None:
        return Page([], None)
    source = _shared_with(player_id) if shared else Game.objects.filter(player_id=player_id)
    games = list(source.filter(wanted).order_by("-played_at", "-id")[: PAGE + 1])
    for game in games:
        registry.mode_of(game).before_read(game)
    if len(games) <= PAGE:
        return Page(games, None)
    last = games[PAGE - 1]
    return Page(games[:PAGE], f"{(last.played_at - EPOCH) // MICROSECOND}-{last.id}")


def _shared_with(player_id: int) -> QuerySet[Game]:
    shared = Q(pk__in=[])
    for feature in registry.features():
        shared |= feature.shared_games(player_id)
    return secrecy.without_spoilers(player_id, Game.objects.filter(shared).exclude(player_id=player_id))


def _after(cursor: object) -> Q:
    if cursor is None:
        return Q()
    if not (parts := re.fullmatch(r"([0-9]{1,17})-([A-Za-z0-9]{16})", str(cursor))):
        raise Invalid(_("cursor: Use the URL in the previous page's next field."))
    played_at = EPOCH + int(parts[1]) * MICROSECOND
    return Q(played_at__lt=played_at) | Q(played_at=played_at, id__lt=parts[2])
