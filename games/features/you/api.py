"""Reading what a player has collected."""

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.play import access
from games.core.players.identity import caller_of, visitor
from games.features.you.serializers import CollectionJson, EarnedJson, collection_json, earned_json
from games.web.api.dates import TODAY, today_of
from games.web.api.views import ApiView
from games.web.errors import Forbidden


class Collection(ApiView):
    @extend_schema(
        summary="See your stars, trophies and achievements", parameters=[TODAY], responses=CollectionJson
    )
    def get(self, request: Request) -> Response:
        return Response(collection_json(caller_of(request).player_id or 0, today_of(request)))


class Earned(ApiView):
    @extend_schema(summary="See what one of your games was the first to earn", responses=EarnedJson)
    def get(self, request: Request, id: str) -> Response:
        game, level = access.find(visitor(request), id)
        if level != "own":
            raise Forbidden(_("Only a game's owner can see what it earned."))
        return Response(earned_json(game))
