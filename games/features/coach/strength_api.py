"""Reading a player's strength and accuracy, and going through the games that they still lack."""

from typing import TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.players.identity import caller_of
from games.core.players.retry import retry_if_player_gone
from games.features.coach import idle_analysis
from games.features.coach.accuracy import AccuracyJson, accuracy_of
from games.features.coach.rated_games import rate_next
from games.features.coach.strength import ProgressJson, progress_of
from games.web.api.views import ApiView


class Strength(ApiView):
    @extend_schema(summary="See your strength and its trend", responses=ProgressJson)
    def get(self, request: Request) -> Response:
        return Response(progress_of(caller_of(request).player_id or 0))

    @extend_schema(
        summary="Rate one more of your finished games",
        description="It rates none while the solver has other work. Repeat it until `waiting` is 0. It marks no game.",
        request=None,
        responses=ProgressJson,
    )
    @retry_if_player_gone
    def post(self, request: Request) -> Response:
        caller = caller_of(request)
        rate_next(caller.requester)
        return Response(progress_of(caller.player_id or 0))


class AccuracyProgressJson(TypedDict):
    """`waiting` is how many of your last 10 games that count have not been analysed."""

    accuracy: AccuracyJson
    waiting: int


class Accuracy(ApiView):
    @extend_schema(summary="See your accuracy and your costliest mistake", responses=AccuracyProgressJson)
    def get(self, request: Request) -> Response:
        player_id = caller_of(request).player_id or 0
        waiting = len(idle_analysis.waiting_games(player_id))
        return Response(AccuracyProgressJson(accuracy=accuracy_of(player_id), waiting=waiting))

    @extend_schema(
        summary="Analyse one more of your finished games",
        description="It works like `POST /me/strength`.",
        request=None,
        responses=AccuracyProgressJson,
    )
    @retry_if_player_gone
    def post(self, request: Request) -> Response:
        idle_analysis.analyse_next(caller_of(request).requester)
        return self.get(request)
