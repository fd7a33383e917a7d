"""Asking the coach."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.fields import RequestBody, StrictBoolean
from games.api.views import ApiView
from games.coach import services
from games.coach.hint import HintJson
from games.coach.review import ReviewJson
from games.players.identity import caller_of
from games.players.retry import retry_if_player_gone


class ReviewRequest(RequestBody):
    lines = StrictBoolean(default=True, help_text="false leaves out `better` and `finish`")


class Hint(ApiView):
    @extend_schema(summary="Ask for a move that keeps the win", request=None, responses=HintJson)
    @retry_if_player_gone
    def post(self, request: Request, id: str) -> Response:
        return Response(services.hint(caller_of(request), id))


class Review(ApiView):
    @extend_schema(
        summary="Find the move that lost a game",
        description="Once you have been given a winning line, your games on that deal are assisted.",
        request=ReviewRequest,
        responses=ReviewJson,
    )
    @retry_if_player_gone
    def post(self, request: Request, id: str) -> Response:
        # Unlike other routes, this one ignores unknown fields. Existing clients may rely on that.
        with_lines = ReviewRequest.read({"lines": dict(request.data).get("lines", True)})["lines"]
        return Response(services.review(caller_of(request), id, with_lines))
