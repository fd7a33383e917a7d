"""Everything stored about a player, written as JSON a piece at a time."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import timedelta
from typing import Any, TypedDict

from django.db import Error as DatabaseError
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework.utils.encoders import JSONEncoder

from games.core.play import registry, secrecy
from games.core.play.profile import player_of, profile_of
from games.core.play.serializers import GameJson, LogEntry, game_json, log_entries
from games.core.players.api import DeviceJson, devices_of
from games.core.players.identity import Visitor
from games.core.players.models import Player
from games.core.players.services import PlayerGone
from games.core.store import log
from games.core.store.models import Game, SeenLine, ShownDeal
from games.web.errors import RateLimited

CHUNK_BYTES = 32 * 1024
ROWS_A_QUERY = 100
# The lease is renewed during the export, so it expires only if the download or the server stops.
LEASE = timedelta(seconds=60)
RETRY_SECONDS = 5


class ExportedGame(GameJson):
    log: list[LogEntry]


class CoreExport(TypedDict):
    created_at: str
    devices: list[DeviceJson]
    games: list[ExportedGame]
    seen_lines: list[dict[str, Any]]
    shown_deals: list[dict[str, Any]]


class Export:
    """The content of the streaming response. A player can have only one export open at a time."""

    def __init__(self, who: Visitor) -> None:
        if not (player := player_of(who)):
            raise PlayerGone
        self.player_id = player.pk
        self.summary = {
            **profile_of(player, timezone.now().date()),
            "created_at": player.created_at.isoformat(),
            "devices": devices_of(who),
        }
        self.row = Player.objects.filter(pk=self.player_id)
        self._require_player_intact()
        now = timezone.now()
        self.leased_until = now + LEASE
        free = self.row.filter(Q(exporting_until=None) | Q(exporting_until__lt=now))
        if not free.update(exporting_until=self.leased_until):
            raise RateLimited(
                _("Your data is already being downloaded. Wait for that to finish."), RETRY_SECONDS
            )

    def __iter__(self) -> Iterator[str]:
        chunk = ""
        for piece in self._pieces():
            chunk += piece
            if len(chunk) >= CHUNK_BYTES:
                self._renew_lease()
                yield chunk
                chunk = ""
        yield chunk

    def close(self) -> None:
        with suppress(DatabaseError):
            self.row.update(exporting_until=None)

    def _require_player_intact(self) -> None:
        if not self.row.filter(deleting=False, merging_into=None).exists():
            raise PlayerGone

    def _renew_lease(self) -> None:
        if self.leased_until - timezone.now() < LEASE * 0.75:
            self.leased_until = timezone.now() + LEASE
            self.row.update(exporting_until=self.leased_until)

    def _pieces(self) -> Iterator[str]:
        """Each row has a line of its own."""
        yield _json(self.summary).removesuffix("}")
        for name, rows in _lists(self.player_id).items():
            yield f',\n"{name}":['
            for number, row in enumerate(rows):
                yield (",\n" if number else "\n") + _json(row)
            yield "]"
        self._require_player_intact()  # cuts the connection, so that an incomplete export cannot look complete
        yield "}\n"


def _json(value: object) -> str:
    return json.dumps(value, cls=JSONEncoder, ensure_ascii=False, separators=(",", ":"))


def _lists(player_id: int) -> dict[str, Iterable[object]]:
    games = each(Game.objects.filter(player_id=player_id).order_by("started_at"))
    lists: dict[str, Iterable[object]] = {
        "games": (ExportedGame(**game_json(game), log=log_entries(log.read(game))) for game in games),
        "seen_lines": _seen_lines(player_id),
        "shown_deals": values(ShownDeal.objects.filter(player_id=player_id), "contest", "game", "at"),
    }
    for feature in registry.features():
        lists |= feature.export(player_id)
    return lists


def _seen_lines(player_id: int) -> Iterator[dict[str, Any]]:
    """`deck` is null while that deal is secret from the player."""
    secret = secrecy.secret_keys(player_id)
    for line in values(SeenLine.objects.filter(player_id=player_id), "deck", "draw", "key"):
        yield {"deck": None if line["key"] in secret else line["deck"], "draw": line["draw"]}


def values(rows: QuerySet[Any], *fields: str) -> Iterator[dict[str, Any]]:
    """These fields of each row. A field such as `link__kind` is named `kind`."""
    names = [field.rpartition("__")[2] for field in fields]
    return (dict(zip(names, row, strict=True)) for row in each(rows.order_by("pk").values_list(*fields)))


def each(rows: QuerySet[Any, Any]) -> Iterator[Any]:
    """Iterate in chunks. Unlike `iterator()`, this keeps no cursor open while a slow client downloads."""
    ids = list(rows.values_list("pk", flat=True))
    for at in range(0, len(ids), ROWS_A_QUERY):
        yield from rows.filter(pk__in=ids[at : at + ROWS_A_QUERY])
