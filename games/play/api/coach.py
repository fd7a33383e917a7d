"""Asking the coach."""

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.coach.hint import HintView, hint_for
from games.coach.review import ReviewView, review_of
from games.play import access, changes
from games.players.identity import asker, visitor
from games.players.retry import retry_if_player_gone
from games.store.models import Game
from games.web.errors import Forbidden, GameOver
from games.web.fields import Body, Flag
from games.web.routes import Route


class ReviewRequest(Body):
    lines = Flag(default=True, help_text="false leaves out `better` and `finish`")


def _game_to_coach(request: Request, game_id: str) -> Game:
    game, right = access.to_read(visitor(request), game_id)
    if right == "watch" and game.playing:
        raise Forbidden(_("You are watching this game, so you cannot ask its coach."))
    if game.competing and game.race:
        raise Forbidden(_("The coach is off until the race is over."))
    if game.competing and not game.ranked:
        raise Forbidden(_("Finish your ranked attempt at this deal first."))
    return game


class Hint(Route):
    @extend_schema(summary="Ask for a move that keeps the win", request=None, responses=HintView)
    @retry_if_player_gone
    def post(self, request: Request, id: str) -> Response:
        game = _game_to_coach(request, id)
        if not game.playing:
            raise GameOver
        hint = hint_for(game, asker(request))
        changes.note_coaching(game)  # only now: a busy solver has helped nobody
        return Response(hint)


class Review(Route):
    @extend_schema(
        summary="Find the move that lost a game",
        description="Once you have been given a winning line, your games on that deal are assisted.",
        request=ReviewRequest,
        responses=ReviewView,
    )
    @retry_if_player_gone
    def post(self, request: Request, id: str) -> Response:
        game, who = _game_to_coach(request, id), visitor(request)
        # This route has always ignored other fields.
        with_lines = ReviewRequest.read({"lines": dict(request.data).get("lines", True)})["lines"]
        review = review_of(game, asker(request))
        changes.note_coaching(game)
        if not with_lines:
            review["better"] = review["finish"] = None
        if who and (review["better"] or review["finish"]):
            changes.note_line_seen(who.player_id, game)
        return Response(review)
