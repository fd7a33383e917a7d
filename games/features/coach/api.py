"""Asking the coach."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.players.identity import caller_of
from games.core.players.retry import retry_if_player_gone
from games.features.coach import services
from games.features.coach.advice import AdviceJson
from games.features.coach.analysis import AnalysisJson
from games.features.coach.hint import HintJson
from games.features.coach.review import ReviewJson
from games.features.coach.side_lines import MOST_MOVES
from games.rules.moves import NOTATION
from games.web.api.fields import RequestBody, StrictBoolean, StrictInteger, StrictList, StrictString
from games.web.api.views import ApiView


class MoveField(StrictString):
    def to_internal_value(self, data: Any) -> str:
        if isinstance(data, str) and data in NOTATION:
            return data
        raise ValidationError(_("This must be a move, such as s, wf, r2, 13, 13:2 or H1."))


class AdviceRequest(RequestBody):
    line = StrictList(
        child=MoveField(),
        max_length=MOST_MOVES,
        required=False,
        help_text="Moves from the deal. The advice is for the table after them, and none is stored",
    )
    follow = StrictInteger(
        min_value=0,
        max_value=1000,
        required=False,
        help_text="How many options, from the best, get `then`. The default is all, and 0 is the quickest",
    )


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
        description="The answer never depends on the order of the face-down cards. It marks the game as a hint does. "
        "With `line`, it is allowed when a review is.",
        request=AdviceRequest,
        responses=AdviceJson,
    )
    @retry_if_player_gone
    def post(self, request: Request, id: str) -> Response:
        body = AdviceRequest.read(request.data)
        return Response(services.advice(caller_of(request), id, body.get("line"), body.get("follow")))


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
