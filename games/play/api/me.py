"""The player's own record."""

from datetime import date
from typing import Any, TypedDict

from django.http import StreamingHttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.daily.services import read_date
from games.daily.streak import Streak, streak_of
from games.levels.api import LevelView, level_map
from games.links.api import LinkView
from games.play import accounts, export
from games.play.api.games import LogEntry
from games.play.statistics import Stats, stats_of
from games.players.api import DeviceView, devices_of
from games.players.identity import Visitor, enrol, visitor
from games.players.models import Player
from games.players.names import tidy_name
from games.players.preferences import PreferenceChanges, Preferences, with_defaults
from games.players.retry import retry_if_player_gone
from games.store.view import GameView
from games.web.fields import Body, Text
from games.web.routes import Route

TODAY = OpenApiParameter(
    "today", OpenApiTypes.DATE, description="The player's local date; the UTC date if left out"
)


class MeChanges(Body):
    name = Text(
        required=False, allow_blank=True, max_length=1000, help_text="1 to 24 characters, once tidied"
    )
    preferences = PreferenceChanges(required=False)


class MeView(TypedDict):
    name: str
    stats: Stats
    streak: Streak
    preferences: Preferences


class ExportedGame(GameView):
    log: list[LogEntry]


class ExportView(MeView):
    created_at: str | None
    devices: list[DeviceView]
    links: list[LinkView]
    levels: list[LevelView]
    games: list[ExportedGame]
    challenges: list[dict[str, Any]]
    guest_of: list[dict[str, Any]]
    daily_attempts: list[dict[str, Any]]
    race_seats: list[dict[str, Any]]
    seen_lines: list[dict[str, Any]]


def _player(who: Visitor | None) -> Player | None:
    return Player.objects.filter(pk=who.player_id).first() if who else None


def _today(request: Request) -> date:
    return read_date(request.GET["today"]) if "today" in request.GET else timezone.now().date()


def _me_view(player: Player | None, today: date) -> MeView:
    return MeView(
        name=player.name if player else _("Newcomer"),
        stats=stats_of(player.pk if player else None),
        streak=streak_of(player.pk, today) if player else Streak(current=0, best=0),
        preferences=with_defaults(player.preferences if player else {}),
    )


class Me(Route):
    @extend_schema(summary="Read your name, statistics and streak", parameters=[TODAY], responses=MeView)
    def get(self, request: Request) -> Response:
        return Response(_me_view(_player(visitor(request)), _today(request)))

    @extend_schema(
        summary="Change your name or preferences",
        parameters=[TODAY],
        request=MeChanges,
        responses=MeView,
    )
    @retry_if_player_gone
    def patch(self, request: Request) -> Response:
        body, today = MeChanges.read(request.data), _today(request)
        name = tidy_name(body["name"]) if "name" in body else None
        who = enrol(request)
        accounts.change(who.player_id, name, body.get("preferences"))
        return Response(_me_view(_player(who), today))

    @extend_schema(summary="Delete everything stored about you, on every device", responses={204: None})
    @retry_if_player_gone
    def delete(self, request: Request) -> Response:
        if who := visitor(request):
            accounts.delete(who.player_id)
            request.session.flush()
        return Response(status=204)


class Export(Route):
    work = "exports"

    @extend_schema(
        summary="Download everything stored about you",
        description="The answer is streamed. A second download while one is under way gets 429.",
        responses=ExportView,
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        who = visitor(request)
        player = _player(who)
        summary = {
            **_me_view(player, timezone.now().date()),
            "created_at": player.created_at.isoformat() if player else None,
            "devices": devices_of(who) if who else [],
            "levels": level_map(who),
        }
        return StreamingHttpResponse(
            () if request.method == "HEAD" else export.Export(summary, player),
            content_type="application/json",
            headers={"Content-Disposition": 'attachment; filename="canfield.json"'},
        )
