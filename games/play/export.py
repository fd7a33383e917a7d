"""Everything stored about a player, written as JSON a piece at a time."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db import Error as DatabaseError
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework.utils.encoders import JSONEncoder

from games.links.api import link_view
from games.links.models import Challenge
from games.players.models import Player
from games.store import log
from games.store.models import Game
from games.store.view import game_view
from games.web.errors import RateLimited

CHUNK_BYTES = 32 * 1024
ROWS_A_QUERY = 100
CLAIM = timedelta(seconds=60)  # renewed as the export goes, so it runs out only if the server stops
RETRY_SECONDS = 5
LISTS = ("links", "games", "challenges", "guest_of", "daily_attempts", "race_seats", "seen_lines")


class Export:
    """The content of a streaming response. A player has one at a time, until the response closes it."""

    def __init__(self, summary: Mapping[str, Any], player: Player | None) -> None:
        self.summary, self.player = summary, player
        self.row = Player.objects.filter(pk=player.pk) if player else Player.objects.none()
        now = timezone.now()
        self.claimed_until = now + CLAIM
        free = self.row.filter(Q(exporting_until=None) | Q(exporting_until__lt=now))
        if player and not free.update(exporting_until=self.claimed_until):
            raise RateLimited(
                _("Your data is already being downloaded. Wait for that to finish."), RETRY_SECONDS
            )

    def __iter__(self) -> Iterator[str]:
        chunk = ""
        for piece in self._pieces():
            chunk += piece
            if len(chunk) >= CHUNK_BYTES:
                self._renew_claim()
                yield chunk
                chunk = ""
        yield chunk

    def close(self) -> None:
        with suppress(DatabaseError):
            self.row.update(exporting_until=None)

    def _renew_claim(self) -> None:
        if self.claimed_until - timezone.now() < CLAIM * 0.75:
            self.claimed_until = timezone.now() + CLAIM
            self.row.update(exporting_until=self.claimed_until)

    def _pieces(self) -> Iterator[str]:
        """Each row has a line of its own."""
        yield _json(self.summary).removesuffix("}")
        for name, rows in (_lists(self.player) if self.player else dict.fromkeys(LISTS, ())).items():
            yield f',\n"{name}":['
            for number, row in enumerate(rows):
                yield (",\n" if number else "\n") + _json(row)
            yield "]"
        yield "}\n"


def _json(value: object) -> str:
    return json.dumps(value, cls=JSONEncoder, ensure_ascii=False, separators=(",", ":"))


def _lists(player: Player) -> dict[str, Iterable[object]]:
    return {
        "links": map(link_view, _each(player.links.select_related("game").order_by("-created_at"))),
        "games": map(_game, _each(player.games.order_by("started_at"))),
        "challenges": _values(Challenge.objects.filter(answer__player=player), "challenger", "answer"),
        "guest_of": _values(player.grants.all(), "link__kind", "link__game"),
        "daily_attempts": _values(
            player.attempts.all(),
            "date",
            "game",
            "home",
            "card_moves",
            "seconds",
            "assisted",
            "first_move_at",
        ),
        "race_seats": _values(
            player.seats.all(), "race", "kind", "game", "status", "home", "course", "line", "joined_at"
        ),
        "seen_lines": _seen_lines(player),
    }


def _game(game: Game) -> dict[str, Any]:
    return {**game_view(game), "log": [entry._asdict() for entry in log.read(game)]}


def _seen_lines(player: Player) -> Iterator[dict[str, Any]]:
    """`deck` is null while the player is competing on it."""
    secret = set(player.games.filter(competing=True).values_list("deck", flat=True))
    for line in _values(player.seen_lines.all(), "deck", "draw"):
        yield {**line, "deck": None} if line["deck"] in secret else line


def _values(rows: QuerySet[Any], *fields: str) -> Iterator[dict[str, Any]]:
    names = [field.removeprefix("link__") for field in fields]
    return (dict(zip(names, row, strict=True)) for row in _each(rows.order_by("pk").values_list(*fields)))


def _each(rows: QuerySet[Any, Any]) -> Iterator[Any]:
    """Unlike `iterator()`, this keeps no cursor open while the reader is slow."""
    ids = list(rows.values_list("pk", flat=True))
    for at in range(0, len(ids), ROWS_A_QUERY):
        yield from rows.filter(pk__in=ids[at : at + ROWS_A_QUERY])
