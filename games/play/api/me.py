"""The player's own record."""

from datetime import date
from typing import Any, TypedDict

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.daily.services import read_date
from games.daily.streak import Streak, streak_of
from games.levels.api import LevelView, level_map
from games.links.api import LinkView, links_of
from games.links.models import Challenge
from games.play import accounts
from games.play.api.games import LogEntry, entries_of
from games.play.statistics import Stats, stats_of
from games.players.api import DeviceView, devices_of
from games.players.identity import Visitor, enrol, visitor
from games.players.models import Player
from games.players.names import tidy_name
from games.players.preferences import PreferenceChanges, Preferences, with_defaults
from games.store import seen_lines
from games.store.view import GameView, game_view
from games.web.fields import Body, Text
from games.web.routes import Route
from games.web.schema import answers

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
    @extend_schema(
        summary="Read your name, statistics and streak", parameters=[TODAY], responses=answers(MeView)
    )
    def get(self, request: Request) -> Response:
        return Response(_me_view(_player(visitor(request)), _today(request)))

    @extend_schema(
        summary="Change your name or preferences",
        parameters=[TODAY],
        request=MeChanges,
        responses=answers(MeView),
    )
    def patch(self, request: Request) -> Response:
        body, today = MeChanges.read(request.data), _today(request)
        name = tidy_name(body["name"]) if "name" in body else None
        who = enrol(request)
        accounts.change(who.player_id, name, body.get("preferences"))
        return Response(_me_view(_player(who), today))

    @extend_schema(summary="Delete everything stored about you, on every device", responses={204: None})
    def delete(self, request: Request) -> Response:
        if who := visitor(request):
            accounts.delete(who.player_id)
            request.session.flush()
        return Response(status=204)


class Export(Route):
    @extend_schema(summary="Download everything stored about you", responses=answers(ExportView))
    def get(self, request: Request) -> Response:
        who = visitor(request)
        player = _player(who)
        export = ExportView(
            **_me_view(player, timezone.now().date()),
            created_at=None,
            devices=[],
            links=[],
            levels=level_map(who),
            games=[],
            challenges=[],
            guest_of=[],
            daily_attempts=[],
            race_seats=[],
            seen_lines=[],
        )
        if who and player:
            games = player.games.order_by("started_at")
            export["created_at"] = player.created_at.isoformat()
            export["devices"], export["links"] = devices_of(who), links_of(player.pk)
            export["games"] = [ExportedGame(**game_view(game), log=entries_of(game)) for game in games]
            export["challenges"] = _rows(
                Challenge.objects.filter(answer__player=player), "challenger", "answer"
            )
            export["guest_of"] = _rows(player.grants, "link__kind", "link__game")
            export["daily_attempts"] = _rows(
                player.attempts, "date", "game", "home", "card_moves", "seconds", "assisted", "first_move_at"
            )
            export["race_seats"] = _rows(
                player.seats, "race", "kind", "game", "status", "home", "course", "joined_at"
            )
            export["seen_lines"] = seen_lines.export(player)
        return Response(export, headers={"Content-Disposition": 'attachment; filename="canfield.json"'})


def _rows(related: Any, *fields: str) -> list[dict[str, Any]]:
    names = [field.removeprefix("link__") for field in fields]
    return [dict(zip(names, row, strict=True)) for row in related.values_list(*fields)]
