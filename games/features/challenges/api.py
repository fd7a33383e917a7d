"""Reading a game's challenges. A challenge is made and opened like any other link."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.core.players.identity import visitor
from games.features.challenges.verdicts import RivalList, rivals_of
from games.web.api.views import ApiView


class Rivals(ApiView):
    @extend_schema(summary="Compare a game with the other games in its challenges", responses=RivalList)
    def get(self, request: Request, id: str) -> Response:
        return Response(rivals_of(visitor(request), id).view)
