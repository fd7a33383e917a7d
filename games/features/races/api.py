"""Creating, joining and starting races. Their games are played like any other."""

from typing import Any, TypedDict, get_args

from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.play.starting import DEFAULT_DRAW
from games.core.players.identity import caller_of, visitor
from games.core.players.retry import retry_if_player_gone
from games.core.solving.difficulty import Difficulty
from games.features.links.qr import qr_code
from games.features.races import creating, head_starts, history, hosting, lobby, presence, rematches
from games.features.races.demon.kind import Demon
from games.features.races.kinds import KINDS
from games.features.races.models import RaceKind
from games.features.races.room import Room, read_room
from games.features.races.serializers import RaceJson, Strength, race_json_for
from games.rules.demon import RESERVE_SIZES, ROUND_COUNTS
from games.web.api.addresses import site_url
from games.web.api.fields import RequestBody, StrictChoice, StrictInteger, StrictString
from games.web.api.views import ApiView
from games.web.errors import Invalid

LONGEST_TIME_LIMIT = 7200


class NewRace(RequestBody):
    kind = StrictChoice(RaceKind.values, default=RaceKind.RACE.value, help_text="`demon` is Racing Demon")
    rounds = StrictInteger(
        min_value=ROUND_COUNTS[0],
        max_value=ROUND_COUNTS[-1],
        required=False,
        help_text=f"Of Racing Demon; {Demon.default_rounds} if left out",
    )
    draw = StrictInteger(min_value=1, max_value=3, required=False, help_text="3 if left out")
    difficulty = StrictChoice(
        [each.value for each in Difficulty], required=False, help_text="Of the deal, as for a game"
    )
    time_limit = StrictInteger(
        min_value=1,
        max_value=LONGEST_TIME_LIMIT,
        required=False,
        help_text=f"Seconds; {creating.DEFAULT_TIME_LIMIT} if left out",
    )
    computer = StrictChoice(
        get_args(Strength), required=False, help_text="Seat a simulated player of this strength"
    )
    challenge = StrictString(
        required=False, help_text="A challenge link's token: race the recording of its game"
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        KINDS[attrs["kind"]].check_terms(attrs)
        if "challenge" in attrs and attrs.keys() & {"draw", "computer"}:
            raise Invalid(_("challenge cannot be given together with draw or computer."))
        if attrs.keys() >= {"challenge", "difficulty"}:
            message = _("difficulty is for a random deal, so it cannot be given together with %(field)s.")
            raise Invalid(message % {"field": "challenge"})
        return {"time_limit": creating.DEFAULT_TIME_LIMIT, **attrs}


class Terms(RequestBody):
    draw = StrictInteger(min_value=1, max_value=3, required=False)
    difficulty = StrictChoice(
        [each.value for each in Difficulty], required=False, allow_null=True, help_text="Null for any"
    )
    time_limit = StrictInteger(min_value=1, max_value=LONGEST_TIME_LIMIT, required=False, help_text="Seconds")
    rounds = StrictInteger(
        min_value=ROUND_COUNTS[0], max_value=ROUND_COUNTS[-1], required=False, help_text="In Racing Demon"
    )

    def validate_difficulty(self, difficulty: str | None) -> str:
        return difficulty or ""


class NewSeat(RequestBody):
    computer = StrictChoice(get_args(Strength))


class Handicap(RequestBody):
    head_start = StrictInteger(
        min_value=0, max_value=head_starts.LONGEST, required=False, help_text="Seconds"
    )
    reserve_size = StrictInteger(
        min_value=RESERVE_SIZES[0], max_value=RESERVE_SIZES[-1], required=False, help_text="In Racing Demon"
    )


class RaceList(TypedDict):
    results: list[RaceJson]


def _race_json(request: Request, room: Room) -> RaceJson:
    return race_json_for(
        room.snapshot(), presence.viewer_of(room.race.id, visitor(request), site_url(request))
    )


def _answer(request: Request, room: Room, status: int = 200) -> Response:
    return Response(_race_json(request, room), status=status)


class Races(ApiView):
    @extend_schema(
        summary="List your recent races, unfinished ones first",
        operation_id="races_list",
        responses=RaceList,
    )
    def get(self, request: Request) -> Response:
        who = visitor(request)
        rooms = history.recent_races(who.player_id) if who else []
        return Response(RaceList(results=[_race_json(request, room) for room in rooms]))

    @extend_schema(
        summary="Create a race, and take its first seat", request=NewRace, responses={201: RaceJson}
    )
    @retry_if_player_gone
    def post(self, request: Request) -> Response:
        body = NewRace.read(request.data)
        if "challenge" in body:
            race = creating.create_against(caller_of(request), body["challenge"], body["time_limit"])
        else:
            draw = body.get("draw", DEFAULT_DRAW)
            race = creating.create(
                caller_of(request),
                draw,
                body["time_limit"],
                body.get("computer"),
                difficulty=body.get("difficulty", ""),
                kind=body["kind"],
                rounds=body.get("rounds"),
            )
        return _answer(request, read_room(race.id), status=201)


class OneRace(ApiView):
    @extend_schema(summary="Read a race", responses=RaceJson)
    def get(self, request: Request, id: str) -> Response:
        return _answer(request, presence.visit(id, visitor(request), caller_of(request).session.by_token))

    @extend_schema(
        summary="As the host, change the terms before the start", request=Terms, responses=RaceJson
    )
    def patch(self, request: Request, id: str) -> Response:
        return _answer(request, hosting.set_terms(id, caller_of(request), Terms.read(request.data)))


class Join(ApiView):
    @extend_schema(summary="Take a seat", request=None, responses=RaceJson)
    @retry_if_player_gone
    def post(self, request: Request, id: str) -> Response:
        read_room(id)  # an unknown race creates no player
        return _answer(request, lobby.join(id, caller_of(request).ensure_player()))


class Leave(ApiView):
    @extend_schema(
        summary="Give up your seat",
        description="After the start, only in Racing Demon. The others play on, and you are placed last.",
        request=None,
        responses=RaceJson,
    )
    def post(self, request: Request, id: str) -> Response:
        return _answer(request, lobby.leave(id, visitor(request)))


class Seats(ApiView):
    @extend_schema(summary="As the host, seat a computer", request=NewSeat, responses=RaceJson)
    def post(self, request: Request, id: str) -> Response:
        strength = NewSeat.read(request.data)["computer"]
        return _answer(request, hosting.add_computer(id, caller_of(request), strength))


class TakeSuggestion(ApiView):
    @extend_schema(summary="As the host, take the rematch's suggestion", request=None, responses=RaceJson)
    def post(self, request: Request, id: str) -> Response:
        return _answer(request, hosting.take_suggestion(id, caller_of(request)))


class OneSeat(ApiView):
    @extend_schema(summary="As the host, set a seat's handicap", request=Handicap, responses=RaceJson)
    def patch(self, request: Request, id: str, seat: str) -> Response:
        return _answer(request, hosting.set_handicap(id, visitor(request), seat, Handicap.read(request.data)))

    @extend_schema(summary="As the host, remove a seat before the start", responses=RaceJson)
    def delete(self, request: Request, id: str, seat: str) -> Response:
        return _answer(request, lobby.remove_seat(id, visitor(request), seat))


class Start(ApiView):
    @extend_schema(summary="Start the countdown", request=None, responses=RaceJson)
    def post(self, request: Request, id: str) -> Response:
        return _answer(request, lobby.start(id, visitor(request)))


class Rematch(ApiView):
    @extend_schema(summary="Get or create the rematch of a finished race", request=None, responses=RaceJson)
    @retry_if_player_gone
    def post(self, request: Request, id: str) -> Response:
        return _answer(request, rematches.rematch(id, caller_of(request)))


class Invitation(ApiView):
    @extend_schema(
        summary="Get the race's link as a QR code", responses={(200, "image/svg+xml"): OpenApiTypes.STR}
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        url = f"{site_url(request)}/races/{read_room(id).race.id}"
        return HttpResponse(qr_code(url), content_type="image/svg+xml")
