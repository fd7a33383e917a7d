from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.players.identity import caller_of
from games.core.players.retry import retry_if_player_gone
from games.features.races.models import RaceKind
from games.features.races.quick import seating
from games.features.races.serializers import RaceJson, Viewer, race_json_for
from games.web.api.addresses import site_url
from games.web.api.fields import RequestBody, StrictBoolean, StrictChoice
from games.web.api.views import ApiView


class QuickRequest(RequestBody):
    kind = StrictChoice(RaceKind.values, default=RaceKind.RACE.value)
    live = StrictBoolean(
        default=False, help_text="Count me as gone unless I hold the race's socket open, or read it every 5 s"
    )


class QuickMatch(ApiView):
    work = "matching"

    @extend_schema(
        summary="Take a seat in a race that starts by itself within 10 s",
        request=QuickRequest,
        responses=RaceJson,
    )
    @retry_if_player_gone
    def post(self, request: Request) -> Response:
        body, caller = QuickRequest.read(request.data), caller_of(request)
        room = seating.ask(caller, body["kind"], body["live"])
        return Response(race_json_for(room.snapshot(), Viewer(site_url(request), *caller.ensure_player())))
