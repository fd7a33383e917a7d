"""Asking the coach."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.players.identity import caller_of
from games.core.players.retry import retry_if_player_gone
from games.features.coach import services
from games.features.coach.advice import AdviceJson
from games.features.coach.analysis import AnalysisJson
from games.features.coach.hint import HintJson
from games.features.coach.review import ReviewJson
from games.web.api.fields import RequestBody, StrictBoolean
from games.web.api.views import ApiView


class ReviewRequest(RequestBody):
    lines = StrictBoolean(default=True, help_text="false leaves out `better` and `finish`")


class Hint(ApiView):
    @extend_schema(summary="Ask for a move that keeps the win", request=None, responses=HintJson)
    @retry_if_player_gone
    def post(self, request: Request, id: str) -> Response:
        return Response(services.hint(caller_of(request), id))


class Advice(ApiView):
    @extend_schema(
        summary="Ask for the winning chance of each card move",
        description="The answer never depends on the order of the face-down cards. It marks the game as a hint does.",
        request=None,
        responses=AdviceJson,
    )
    @retry_if_player_gone
    def post(self, request: Request, id: str) -> Response:
        return Response(services.advice(caller_of(request), id))


class Analyse(ApiView):
    @extend_schema(
        summary="Grade each card move of a game",
        description="It is allowed when a review is, and marks the game as a review does.",
        request=None,
        responses=AnalysisJson,
    )
    @retry_if_player_gone
    def post(self, request: Request, id: str) -> Response:
        return Response(services.analysis(caller_of(request), id))


class Review(ApiView):
    @extend_schema(
        summary="Find the move that lost a game",
        description="Once you have been given a winning line, your games on that deal are assisted.",
        request=ReviewRequest,
        responses=ReviewJson,
    )
    @retry_if_player_gone
    def post(self, request: Request, id: str) -> Response:
        with_lines = ReviewRequest.read(request.data)["lines"]
        return Response(services.review(caller_of(request), id, with_lines))
