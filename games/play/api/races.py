"""Creating, joining and starting races. Their games are played like any other."""

from typing import Any, TypedDict, get_args

from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.links import services as links
from games.play import access, challenges
from games.play.starting import DEFAULT_DRAW, dealing_to
from games.players.identity import Visitor, asker, enrol, visitor
from games.players.retry import retry_if_player_gone
from games.races import services as races
from games.races.room import Room, look_at
from games.races.view import RaceView, Strength, Viewer, personal
from games.store.models import Game
from games.web.address import qr_code, site_url
from games.web.errors import Forbidden, Invalid
from games.web.fields import Body, OneOf, Text, Whole
from games.web.routes import Route


class NewRace(Body):
    draw = Whole(min_value=1, max_value=3, required=False, help_text="3 if left out")
    time_limit = Whole(min_value=1, max_value=7200, default=900, help_text="Seconds")
    computer = OneOf(get_args(Strength), required=False, help_text="Seat a simulated player of this strength")
    challenge = Text(required=False, help_text="A challenge link's token: race the recording of its game")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "challenge" in attrs and attrs.keys() & {"draw", "computer"}:
            raise Invalid(_("A challenge comes with its own draw and its own rival."))
        return attrs


class RaceList(TypedDict):
    results: list[RaceView]


def viewer_of(race_id: str, who: Visitor | None, url: str) -> Viewer:
    if not who:
        return Viewer(url)
    lent = links.lent_games(who.player_id).filter(race=race_id).values_list("id", flat=True)
    return Viewer(url, who.player_id, who.device_id, tuple(lent))


def _view(request: Request, room: Room) -> RaceView:
    return personal(room.snapshot(), viewer_of(room.race.id, visitor(request), site_url(request)))


def _answer(request: Request, room: Room, status: int = 200) -> Response:
    return Response(_view(request, room), status=status)


def _recorded_game(who: Visitor | None, token: str) -> Game:
    link = links.find(token)
    if link.kind != "challenge" or not link.game:
        raise Invalid(_("challenge: That is not a challenge link."))
    if not challenges.can_be_raced(link.game):
        raise Forbidden(
            _("This daily deal is still being played. It can be raced once its board has closed.")
        )
    if who:
        access.refuse_spoiler(who.player_id, link.game)
    return link.game


class Races(Route):
    @extend_schema(
        summary="List your recent races, unfinished ones first",
        operation_id="races_list",
        responses=RaceList,
    )
    def get(self, request: Request) -> Response:
        who = visitor(request)
        rooms = races.recent_races(who.player_id) if who else []
        return Response(RaceList(results=[_view(request, room) for room in rooms]))

    @extend_schema(
        summary="Create a race, and take its first seat", request=NewRace, responses={201: RaceView}
    )
    @retry_if_player_gone
    def post(self, request: Request) -> Response:
        body = NewRace.read(request.data)
        recorded = _recorded_game(visitor(request), body["challenge"]) if "challenge" in body else None
        who = dealing_to(request)
        if recorded:
            race = races.create_against(who, recorded, body["time_limit"])
        else:
            draw = body.get("draw", DEFAULT_DRAW)
            race = races.create(who, draw, body["time_limit"], body.get("computer"), asker(request))
        return _answer(request, look_at(race.id), status=201)


class OneRace(Route):
    @extend_schema(summary="Read a race", responses=RaceView)
    def get(self, request: Request, id: str) -> Response:
        return _answer(request, races.visit(id, visitor(request)))


class Join(Route):
    @extend_schema(summary="Take a seat", request=None, responses=RaceView)
    @retry_if_player_gone
    def post(self, request: Request, id: str) -> Response:
        look_at(id)  # an unknown race creates no player
        return _answer(request, races.join(id, enrol(request)))


class Leave(Route):
    @extend_schema(summary="Give up your seat before the start", request=None, responses=RaceView)
    def post(self, request: Request, id: str) -> Response:
        return _answer(request, races.leave(id, visitor(request)))


class OneSeat(Route):
    @extend_schema(summary="As the host, remove a seat before the start", responses=RaceView)
    def delete(self, request: Request, id: str, seat: str) -> Response:
        return _answer(request, races.remove_seat(id, visitor(request), seat))


class Start(Route):
    @extend_schema(summary="Start the countdown", request=None, responses=RaceView)
    def post(self, request: Request, id: str) -> Response:
        return _answer(request, races.start(id, visitor(request)))


class Rematch(Route):
    @extend_schema(summary="Get the next race for the same room", request=None, responses=RaceView)
    @retry_if_player_gone
    def post(self, request: Request, id: str) -> Response:
        who = visitor(request)
        return _answer(request, races.rematch(id, who, viewer_of(id, who, "").lent_games, asker(request)))


class Invitation(Route):
    @extend_schema(
        summary="Get the race's link as a QR code", responses={(200, "image/svg+xml"): OpenApiTypes.STR}
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        url = f"{site_url(request)}/races/{look_at(id).race.id}"
        return HttpResponse(qr_code(url), content_type="image/svg+xml")
